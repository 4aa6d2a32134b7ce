"""Prints what the engine makes of the pinned tables and records. Any interpreter can run it."""

from rollcall import calendar, protocol
from rollcall.bots import game_of, ranked_moves, record_of
from rollcall.play.sheet import Scored
from rollcall.play.sheet_standings import Ledger
from rollcall.sheet import LINES, Game, daily_table, points
from rollcall.sheet.parsing import parse
from rollcall.sheet.table import code_from, practice_table
from rollcall.words import sheet as narration


def first_words(name):
    with open("tests/fixtures/" + name) as file:
        return [line.split()[0] for line in file.readlines()[1:]]


for name in first_words("tables-v1.txt"):
    table = daily_table(*calendar.parse(name)) if "-" in name else practice_table(name)
    rolls = [[table.face(slot // 3, slot % 3, die) for die in range(5)] for slot in range(39)]
    print(name, " ".join("".join(map(str, dice)) for dice in rolls))
    print([sum(points(line, dice) for dice in rolls) for line in LINES])

ledger = Ledger()
for text in first_words("records-v1.txt"):
    record = parse(text)
    print(record.text(), record.game.total, "".join(map(str, record.game.dice)))
    game = Game(record.table)
    for move in record.game.moves:
        if move.isupper():
            print(narration.scored(Scored(game, ord(move) - ord("A"))))
        else:
            game.play(move)
        print(narration.rolled(game))
    if record.ended:
        ledger.add(record)
        line = protocol.write_entry(protocol.LoggedGame(1, 9856, game.total, text))
        print(line, protocol.read_entry(line).day, ledger.text())

print(code_from(b"\xff" * 8))

game = game_of("S1P042517-7")
while not game.over:
    move = ranked_moves(game)[0]
    print(move.line, move.holds, int(move.expected), game.round, game.open_lines)
    if move.line:
        game.score(move.line)
    else:
        game.hold(*move.holds)
        game.roll()
print(record_of(game))
