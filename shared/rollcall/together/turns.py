"""A turn that has ended, looked at again."""

from rollcall.sheet.game import FIRST_SCORE, LAST_SCORE, codes_of

from . import PAD, Together, pad


class PastTurn:
    """`number` counts everyone's turns, from 0. It keeps its facts when the record changes."""

    def __init__(self, record: Together, number: int) -> None:
        self.number = number
        self.round, self.seat = divmod(number, len(record.games))
        game = record.games[self.seat]
        scores = [code for code in codes_of(game.moves) if FIRST_SCORE <= code <= LAST_SCORE]
        self.line = scores[self.round] - FIRST_SCORE
        self.name, self.points = game.rules.names[self.line], game.sheet[self.line] or 0


def rewound(record: Together, number: int) -> Together:
    """The scorepad as a turn began, to show. Only its `turns`, `seat` and `game` are of use."""
    then = Together(PAD, record.game.rules, 1)
    then.games, then.turns = [pad.before(record, number)] * len(record.games), number
    return then
