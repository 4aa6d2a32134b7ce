"""A turn that has ended, looked at again."""

from rollcall.sheet.game import FIRST_SCORE, LAST_SCORE, codes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import Together


class PastTurn:
    """`number` counts everyone's turns, from 0. It keeps its facts when the record changes."""

    def __init__(self, record: "Together", number: int) -> None:
        self.number = number
        self.round, self.seat = divmod(number, len(record.games))
        game = record.games[self.seat]
        scores = [code for code in codes_of(game.moves) if FIRST_SCORE <= code <= LAST_SCORE]
        self.line = scores[self.round] - FIRST_SCORE
        self.name, self.points = game.rules.names[self.line], game.sheet[self.line] or 0
