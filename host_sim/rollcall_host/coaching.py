"""The coach on a PC, under any rules.

    open_coach()            a Coach for Roll Call, with the shipped table, as on the board
    advise(game)            an Advice for a game in progress
    reason(game, move="")   why its best move beats the runner-up, or that move
    outlooks(game)          how the round would end after each of its moves, by move
    expected(game)          its expected final score before the round's first roll, in POINTs
    review(record)          a finished Review of an ended game: the board's own code. Its costliest
                            choices have their reasons
    explain(review, choices)    gives any others of its choices their reasons
    retry(record)           a Retry of an ended game's costly moves
    aim(game, need)         a solved Aim for its last round
    rivals_move(record)     the next move of the rival whose turn it is
    rivals_reasons(turn)    each move of a rival's turn, and its reason
    trend(session)          what the choices cost in each of the latest Dailies, the oldest first
    points_lost(records)    each game's `Review.lost`, for thousands of games at once
    is_solved(rules_key)    whether these are immediate. If not, the first solves the rules,
                            which takes seconds, and says so on standard error

A missing or damaged table raises UserError, except from a Coach that open_coach() has returned.
The solver is imported late, since a hint in Roll Call should not wait for numpy to load.
"""

import io
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from rollcall.coach import reviewing, rival, value_table
from rollcall.coach.advice import Advice, Choice
from rollcall.coach.adviser import Adviser, finish
from rollcall.coach.coach import Coach
from rollcall.coach.reasons import Outlook, Reason
from rollcall.coach.retry import Retry
from rollcall.coach.review import Review
from rollcall.coach.round import working_lists
from rollcall.coach.value_table import BadValueTable, state_of
from rollcall.coach.winning import Aim
from rollcall.coach.workspace import Workspace
from rollcall.play.session import Session
from rollcall.play.trend import Trend
from rollcall.sheet.lines import STANDARD, Rules
from rollcall.sheet.record import Record
from rollcall.sheet.variants import rules_named
from rollcall.together import Together
from rollcall.together.turns import RivalsTurn

from .errors import UserError
from .solver import solutions

if TYPE_CHECKING:
    from rollcall.coach.advice import Position
    from rollcall.coach.winning import Ruled

TABLE_PATH = Path(value_table.PATH)
Result = TypeVar("Result")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except BadValueTable as error:
        remedy = "reinstall Roll Call, or rebuild it with `python -m rollcall_host.solver`"
        raise UserError(f"{error}; {remedy}") from None


def open_coach() -> Coach:
    with _explained():
        try:
            return Coach(io.BytesIO(TABLE_PATH.read_bytes()))
        except FileNotFoundError:
            return Coach(None)
        except OSError as error:
            raise BadValueTable(f"the coach's table can't be read: {error.strerror}") from None


def is_solved(rules_key: str) -> bool:
    return rules_key == STANDARD.key or solutions.is_kept(rules_named(rules_key))


def _rules_of(game: "Position") -> Rules:
    return getattr(game, "rules", STANDARD)


def _adviser_for(rules: Rules) -> Adviser:
    if rules.key == STANDARD.key:
        return Adviser(open_coach())
    from .solver.other_rules import OtherCoach

    return Adviser(cast(Coach, OtherCoach(rules)))


def _finished(job: Generator[object, None, Result]) -> Result:
    with _explained():
        return finish(job)


def advise(game: "Position") -> Advice:
    return _finished(_adviser_for(_rules_of(game)).advice(game))


def reason(game: "Position", move: str = "") -> Reason:
    return _finished(_adviser_for(_rules_of(game)).reason(game, move))


def outlooks(game: "Position") -> dict[str, Outlook]:
    adviser = _adviser_for(_rules_of(game))
    advice = _finished(adviser.advice(game))
    moves = [option.move for option in advice.options()]
    return {move: _finished(adviser.reasons.outlook(game, advice, move)) for move in moves}


def aim(game: "Ruled", need: int) -> Aim:
    found = Aim(game, need)
    for _ in found.solve(open_coach().larger, working_lists(Workspace())):
        pass
    return found


def rivals_move(record: Together) -> str:
    return _finished(rival.next_move(_adviser_for(STANDARD), record))


def rivals_reasons(turn: RivalsTurn) -> list[tuple[str, Reason]]:
    return _finished(rival.reasons_for(_adviser_for(STANDARD), turn))


def expected(game: "Position") -> int:
    rules = _rules_of(game)
    if rules.key == STANDARD.key:
        with _explained():
            return game.total * value_table.POINT + open_coach().table.value(*state_of(game.sheet))
    from .solver.other_rules import Solution

    return game.total * value_table.POINT + Solution(rules).to_come(game.sheet)


def _new_review(record: Record) -> Review:
    if record.game.rules.key == STANDARD.key:
        return Review(record)
    from .solver.other_rules import OtherReview

    return OtherReview(record)


def review(record: Record) -> Review:
    result = _new_review(record)
    _finished(reviewing.in_full(_adviser_for(result.rules), result))
    return result


def explain(review: Review, choices: Iterable[Choice]) -> None:
    _finished(reviewing.explain(_adviser_for(review.rules), review, choices))


def retry(record: Record) -> Retry:
    review = _new_review(record)
    return Retry(record, _finished(reviewing.to_retry(_adviser_for(review.rules), review)))


def trend(session: Session) -> list[int]:
    latest = Trend(session)
    with _explained():
        for _ in latest.work(open_coach()):
            pass
    latest.remember()
    return [cost for cost in latest.costs if cost is not None]


def points_lost(records: Iterable[Record]) -> list[int]:
    """Raises ValueError for a game that has not ended."""
    from .solver import losses, packing, states
    from .solver.other_rules import Solution

    games = list(records)
    lost = {}
    for key, rules in {each.game.rules.key: each.game.rules for each in games}.items():
        if key == STANDARD.key:
            with _explained():
                outcomes = states.Outcomes(packing.unpack(open_coach().table), value_table.POINT)
        else:
            outcomes = Solution(rules).outcomes
        alike = (each for each in games if each.game.rules.key == key)
        lost[key] = iter(losses.points_lost(outcomes, alike))
    return [next(lost[each.game.rules.key]) for each in games]
