"""The moves of Cards and Table. Each is saved, and only then does the page show it."""

from rollcall.cards import entries, hand, physics, throws
from rollcall.cards.options import CARDS
from rollcall.errors import IllegalMove
from rollcall.play import cards
from rollcall.words import cards as narration

from ..playing import log_if_ended, shown
from .showing import counts, lying, named, view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record

    from ..visit import Data, Visit


def _record(visit: "Visit", mode: str, at: str) -> "Record":
    return named(visit, shown(visit, mode, at))


def _answer(visit: "Visit", record: "Record", news: str, scored: bool = False) -> "Data":
    game = view(visit, record)
    return {"news": news, "scored": scored, "game": game, "flight": None, "logged": 0}


def _made(visit: "Visit", record: "Record", news: str, scored: bool = False) -> "Data":
    """Table waits for cards_finish(), since its last entry can still be corrected."""
    answer = _answer(visit, record, news, scored)
    if record.ended and record.mode == CARDS:
        return log_if_ended(visit, record, answer, cards.log(visit.session, record))
    visit.session.save(record)
    return answer


def _thrown(visit: "Visit", record: "Record") -> "Data":
    round = record.game.last
    return _made(visit, record, narration.outcome(record), counts(round, round.dice[-1]))


def cards_throw(
    visit: "Visit", mode: str, at: str, aim: int, strength: int, flicked: bool
) -> "Data":
    """A flick has a real hand's error. Any other throw is scattered, as a handheld's Steps are."""
    record = _record(visit, mode, at)
    if not flicked:
        aim, strength = hand.scatter(record.seed, record.game.throws, aim, strength)
    flight = _watch(throws.launch(record, aim, strength))
    throws.throw(record, aim, strength)
    flight["landed"] = lying(record.game.last, record.game.last.dice)
    return dict(_thrown(visit, record), flight=flight)


def _watch(throw: physics.Throw) -> "Data":
    """Every die's x, y and height at each step, and the steps at which one die hits another."""
    steps, knocks = [throw.poses()], []
    while throw.step():
        if throw.event == physics.HIT:
            knocks.append(len(steps))
        throw.event = 0
        steps.append(throw.poses())
    paths = [[poses[die][:3] for poses in steps] for die in range(len(steps[0]))]
    return {"paths": paths, "knocks": knocks}


def cards_take(visit: "Visit", mode: str, at: str) -> "Data":
    record = _record(visit, mode, at)
    record.take()
    return _made(visit, record, narration.outcome(record), True)


def table_enter(visit: "Visit", mode: str, at: str, card: int, face: int) -> "Data":
    record = _record(visit, mode, at)
    entries.enter(record, card, face)
    return _thrown(visit, record)


def table_move(visit: "Visit", mode: str, at: str, die: int, card: int, face: int) -> "Data":
    record = _record(visit, mode, at)
    before = entries.movable(record)
    entries.move(record, die, card, face)
    return _made(visit, record, narration.moved(record, before[die], die))


def table_undo(visit: "Visit", mode: str, at: str) -> "Data":
    record = _record(visit, mode, at)
    entries.undo(record)
    return _made(visit, record, "Undone.")


def cards_finish(visit: "Visit", mode: str, at: str) -> "Data":
    record = _record(visit, mode, at)
    if not record.ended:
        raise IllegalMove("the game has not ended")
    answer = _answer(visit, record, "")
    return log_if_ended(visit, record, answer, cards.log(visit.session, record))
