"""Prints what the rules for names and a correction give, which every interpreter must agree on."""

from rollcall.errors import IllegalMove
from rollcall.play.names import check_name, folded
from rollcall.play.player import Player
from rollcall.together import pad
from rollcall.together.parsing import parse
from rollcall.together.turns import PastTurn
from rollcall.words.together import corrected, headings

for name in ("ÉMILE", "ИВАН", "Weiß", "Александра", "Me", "007", "\u0663", "\u00a0a", "Player 2"):
    try:
        check_name(name)
        print([ord(letter) for letter in folded(name)])
    except IllegalMove as reason:
        print(reason)

players = [Player(1, "Иван"), Player(2, "Иванна"), Player(3, "Émile"), Player(4, "Emile")]
print(headings(players, 3), [list(map(ord, each)) for each in headings(players, 4, True)])

record = parse("T1SJ2-x1Lx0Lx2Fx3C")
for turn, line in ((0, 5), (2, 12)):
    try:
        pad.correct(record, turn, pad.faces_entry((6, 6, 6, 1, 2)), line)
        print(corrected(record, PastTurn(record, turn), ("Ann", "Bob")), record.text())
    except IllegalMove as reason:
        print(reason)
