"""Chooses a rival's moves. It goes by its sheet, its past moves and the dice that lie before it.

    rival = yield from rival_for(adviser, game, level, need)    # once for a turn
    game.play(rival.move(game))

It never looks at the game's table, so it can't know a die that is yet to be rolled. Its mistakes
are drawn from that same view, so the same position always brings the same move.
"""

from binascii import crc32

from rollcall.sheet.lines import CHANCE, UPPER_LINES
from rollcall.sheet.table import DICE
from rollcall.shuffling import shuffle
from rollcall.together.rivals import LEVELS, TO_WIN

from .advice import Advice
from .round import working_lists
from .value_table import POINT
from .winning import Aim
from .workspace import Workspace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from rollcall.sheet.game import Game
    from rollcall.together import Together
    from rollcall.together.turns import RivalsTurn

    from .advice import Option
    from .adviser import Adviser
    from .reasons import Reason
    from .round import Round
    from .value_table import Larger

    Explained = list[tuple[str, Reason]]

_LOOKED_AT, _CHOICES = 12, 4  # of the best moves; and of those, how many it chooses among
# For each level that errs: the cost that makes a move half as likely as the best.
_HALVING = (POINT * 300 // 100, POINT * 162 // 100, POINT * 84 // 100)
_BEST_WEIGHT = 4096


class Rival:
    def __init__(self, level: str, round: "Round", larger: "Larger") -> None:
        """For one turn, whose round is solved."""
        self._level, self._round, self._larger = level, round, larger
        self._aim: "Aim | None" = None

    def aim(self, game: "Game", need: "int | None", lists: "list[list[int]]") -> "Iterator[None]":
        """Play for `need` more points, if that is known and this is its last round.

        `lists` are like working_lists(), and not those that the round has kept.
        """
        if need is not None and self._level in TO_WIN and game.sheet.count(None) == 1:
            self._aim = Aim(game, need)
            yield from self._aim.solve(self._larger, lists)

    def move(self, game: "Game") -> str:
        advice, place = Advice(self._round, self._larger, game), LEVELS.index(self._level)
        if self._aim:
            return self._aim.best(game, [option.move for option in advice.options()])
        if place == len(_HALVING):
            return advice.best.move
        best, *others = advice.options(_LOOKED_AT)
        moves = ([best.move] + [it.move for it in others if _tempting(game, it)])[:_CHOICES]
        weights = [_weight(advice.cost(move), _HALVING[place]) for move in moves]
        seen = "%s %d " % (game.moves, game.total) + "%d%d%d%d%d" % game.dice
        draw = shuffle(crc32(seen.encode()) >> 3, place) % sum(weights)
        while draw >= weights[-1]:
            draw -= weights.pop()
        return moves[len(weights) - 1]


def _tempting(game: "Game", option: "Option") -> bool:
    """Whether a person might make the move: it plays for a line that is open."""
    free = [paid is None for paid in game.sheet]
    if option.line is not None:
        return not game.rolls_left or option.line >= UPPER_LINES and bool(game.pays()[option.line])
    held = sorted([face for die, face in enumerate(game.dice) if (option.holds or 0) >> die & 1])
    if not held or free[CHANCE] and held[0] > 3:
        return True
    three_kind, four_kind, full_house, small_run, large_run, roll_call = free[UPPER_LINES:CHANCE]
    faces = len(set(held))
    if faces == 1 and len(held) == game.dice.count(held[0]):
        return free[held[0] - 1] or three_kind or four_kind or full_house or roll_call
    if faces == len(held) > 1:
        return (small_run or large_run) and held[-1] - held[0] < DICE
    return full_house and len(held) == 4 and held[0] == held[1] < held[2] == held[3]


def _weight(cost: int, halving: int) -> int:
    """It falls in a straight line from each halving to the next."""
    halvings, part = divmod(cost // (halving >> 6), 64)
    return _BEST_WEIGHT * (128 - part) >> 7 + min(halvings, 16)


def rival_for(
    adviser: "Adviser", game: "Game", level: str, need: "int | None"
) -> "Generator[None, None, Rival]":
    """It lasts until the adviser is given other work."""
    yield from adviser.advice(game)
    coach = adviser.coach
    rival = Rival(level, coach.solved(game), coach.larger)
    yield from rival.aim(game, need, working_lists(Workspace()))
    return rival


def next_move(adviser: "Adviser", record: "Together") -> "Generator[None, None, str]":
    """Of the rival whose turn it is."""
    rival = yield from rival_for(adviser, record.game, record.rival, record.need)
    return rival.move(record.game)


def reasons_for(adviser: "Adviser", turn: "RivalsTurn") -> "Generator[None, None, Explained]":
    """Each of a turn's moves, with the coach's reason set against it."""
    found = []
    for number in turn.turns:
        move = turn.solo.game.moves[number]
        found.append((move, (yield from adviser.reason(turn.solo.before(number).game, move))))
    return found
