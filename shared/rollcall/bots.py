"""For programs that play: the coach's ranking, rivals and records. See docs/developing/engine.md.

The handheld never loads this module.
"""

from rollcall.coach.advice import Advice, Option
from rollcall.coach.adviser import Adviser, finish
from rollcall.coach.coach import Coach
from rollcall.coach.rival import rival_for
from rollcall.coach.value_table import PATH, POINT
from rollcall.errors import BadRecord, IllegalMove
from rollcall.play import mode_of
from rollcall.play.players_logged import unsign
from rollcall.sheet.game import Game
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import Record
from rollcall.sheet.table import DICE, DiceTable
from rollcall.together.rivals import level_named

__all__ = ["Move", "game_of", "ranked_moves", "record_of", "rival_move"]

_latest: "Coach | None" = None


class Move:
    """To score in `line` or, if that is None, to hold the positions `holds` and roll."""

    def __init__(
        self, line: "str | None", holds: "tuple[int, ...]", expected: float, cost: float
    ) -> None:
        self.line = line
        self.holds = holds
        self.expected = expected  # the final score, after this move and perfect play
        self.cost = cost  # how far that is below the best move's

    def __repr__(self) -> str:
        fields = self.line, self.holds, self.expected, self.cost
        return "Move(line=%r, holds=%r, expected=%.1f, cost=%.1f)" % fields


def ranked_moves(game: Game) -> "list[Move]":
    """Every different move that the game allows now, best first."""
    advice = _coach_in(game).advise(game)
    return [_as_move(game, advice, option.move) for option in advice.options()]


def rival_move(game: Game, level: str, need: "int | None" = None) -> Move:
    """The move that such a rival makes. `need` is the points that it still needs to win."""
    letter = level_named(level)
    if need is not None and (not isinstance(need, int) or isinstance(need, bool)):
        raise ValueError("need is a whole number of points, not %r" % (need,))
    coach = _coach_in(game)
    rival = finish(rival_for(Adviser(coach), game, letter, need))
    return _as_move(game, coach.advise(game), rival.move(game))


def _as_move(game: Game, advice: Advice, move: str) -> Move:
    cost = advice.cost(move)
    option = Option(move, advice.best.expected - cost)
    line = None if option.line is None else game.rules.lines[option.line]
    holds = tuple([die for die in range(DICE) if (option.holds or 0) >> die & 1])
    return Move(line, holds, option.expected / POINT, cost / POINT)


def _coach_in(game: Game) -> Coach:
    """A solved round serves all of its rolls. It is never changed, so threads can share it."""
    global _latest
    if game.over:
        raise IllegalMove("the game is over")
    if game.rules.key != STANDARD.key:
        raise ValueError("only `rollcall advise` knows the %s rules" % game.rules.title)
    coach = _latest
    if not (coach and coach.ready(game)):
        with open(PATH, "rb") as file:
            coach = Coach(file)
            for _ in coach.solve(game):
                pass
        _latest = coach
    return coach


def record_of(game: Game) -> str:
    if not isinstance(game.table, DiceTable) or game.table.seat:
        raise ValueError("only a game on a Daily or a Practice table has a record")
    if game.table.date and game.rules.key != STANDARD.key:
        raise ValueError("a Daily under the %s rules has no record" % game.rules.title)
    record = Record(game.table, game.rules)
    record.game = game
    return record.text()


def game_of(record: str) -> Game:
    """The game that a record tells of, as it stands after its last move."""
    if not isinstance(record, str):
        raise ValueError('a record is text, like "S1P042517-7F"')
    try:
        text = unsign(record.strip())[1]
        mode = mode_of(text)
        if mode and mode.game != "sheet":
            raise ValueError(
                "the record is of a game of %s, and game_of() reads only a Daily or Practice."
                " `rollcall review` reads them all" % mode.title
            )
        if text.startswith("R1-"):
            raise ValueError("that is a shared link: its record lies between R1- and the first x")
        return parse(text).game
    except BadRecord as error:
        raise ValueError(str(error))
