"""A turn that has ended, looked at again."""

from rollcall.sheet.game import FIRST_SCORE, LAST_SCORE, ROLL_MOVES, Game, codes_of
from rollcall.sheet.record import Record
from rollcall.sheet.table import ROLLS

from . import PAD, Together, need_of, pad
from .rivals import TO_WIN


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


def alone(record: Together, seat: int) -> Record:
    """One seat of pass and play as a solo game, for a verdict, a review or a retry."""
    game = record.games[seat]
    solo = Record(game.table, game.rules)  # type: ignore[arg-type]
    solo.game = game
    return solo


class RivalsTurn:
    """The latest turn in which the rival in a seat has moved."""

    def __init__(self, record: Together, seat: int) -> None:
        self.seat, self.solo = seat, alone(record, seat)
        moves = self.solo.game.moves
        first = len(moves[:-1].rstrip(ROLL_MOVES))
        self.turns = range(first, len(moves))  # for each of its moves, how many came before it
        self.need = 0  # the points that it played for, if it played to win
        last = seat == len(record.games) - 1 and record.games[seat - 1].over
        if last and record.rivals[-1] in TO_WIN:
            game = self.solo.before(first).game
            if game.round == len(game.sheet) - 1:
                self.need = need_of(record.games[:-1], game)


def rivals_turns(record: Together) -> "list[RivalsTurn]":
    """Each rival's turn in the latest round in which one has moved, in order."""
    games = record.games
    seats = range(record.people, len(games))
    return [
        RivalsTurn(record, it) for it in seats if _begun(games[it]) == _begun(games[seats[0]]) > 0
    ]


def _begun(game: Game) -> int:
    """How many rounds have had a move."""
    return game.round + (not game.over and game.rolls_left < ROLLS - 1)
