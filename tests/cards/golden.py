"""Prints throws and whole games. Every interpreter, in every release, must print the same."""

from rollcall.cards import entries, hand, throws
from rollcall.cards.options import CARDS, TABLE, Options
from rollcall.cards.parsing import parse
from rollcall.cards.record import Record
from rollcall.shuffling import shuffle
from rollcall.words import cards as narration

MATERIALS = ["338" + weight + surface + "1" for weight in "pm" for surface in "wft"]
GAMES = ("334pw1", "334pw1", "334pw1", "134mf1", "364pt1", "345mt2", "368mw4")


def paths(code, seed):
    """Three dice at each place, so that they meet, with a sum over every step of their paths."""
    for aim, strength in ((30, 20), (27, 36), (0, 0), (60, 61)):
        record, path = Record(CARDS, Options(code), seed), 0
        for _ in range(3):
            flight = throws.launch(record, aim, strength)
            while flight.step():
                path = (path * 31 + sum([sum(pose) for pose in flight.poses()])) % 1000003
            throws.throw(record, aim, strength)
        dice = [(die.card, die.face, die.x, die.y) for die in record.game.last.dice]
        print(code, aim, strength, path, dice)


def game(mode, code, seed):
    record = Record(mode, Options(code), seed)
    while not record.game.over:
        round, count = record.game.round, record.game.throws
        card = min(round.card + (round.score > 2), record.options.cards - 1)
        bits = shuffle(seed, count)
        if round.score > 4:
            record.take()
        elif mode == CARDS:
            throws.throw(record, *hand.scatter(seed, count, hand.STRAIGHT, hand.strength_for(card)))
        else:
            entries.enter(record, card if bits % 3 else bits // 3 % 3 - 1, bits // 9 % 6 + 1)
            if len(entries.movable(record)) > 1 and bits // 54 % 5 == 0:
                entries.move(record, 0, -1, 0)
    assert parse(record.text()).game.scores == record.game.scores
    print(record.game.total, record.text(), record.game.scores)
    print(narration.outcome(record))


for number, code in enumerate(MATERIALS):
    paths(code, 916_132_831 - number)
for mode in (CARDS, TABLE):
    for number, code in enumerate(GAMES):
        game(mode, code, 20261225 + number)
