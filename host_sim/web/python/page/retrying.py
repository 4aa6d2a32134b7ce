"""Another try at a logged game's costly moves. Nothing of a retry is saved.

Every request answers with all that the screen shows, and the retry's progress, which the page
sends back unread with the next request.
"""

from rollcall.coach.advice import passes
from rollcall.coach.adviser import finish
from rollcall.coach.retry import Retry
from rollcall.errors import IllegalMove
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.words import coach as narration
from rollcall.words import coach_review

from .boards import board
from .coaching import adviser_for, answer, reviewed
from .history import own_moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.advice import Advice
    from rollcall.coach.retry import Progress

    from .visit import Data, Visit


def begin_retry(visit: "Visit", serial: int) -> "Data":
    record = own_moves(visit, serial)
    return _shown(Retry(record, reviewed(visit, record).to_retry))


def retry_one(visit: "Visit", serial: int, turn: int) -> "Data":
    """Only the move that came after so many others. It needs no review."""
    retry = _checked(Retry(own_moves(visit, serial), [turn]))
    if passes(_advice(retry).cost(retry.played)):
        raise ValueError("that move was no mistake")
    return _shown(retry)


def retry_hold(visit: "Visit", serial: int, progress: "Progress", die: int) -> "Data":
    retry = _taken_up(visit, serial, progress)
    retry.toggle(die)
    return _shown(retry)


def try_move(visit: "Visit", serial: int, progress: "Progress", line: "int | None") -> "Data":
    """Score the line or, with none, roll the dice that are not held."""
    retry = _taken_up(visit, serial, progress)
    game = retry.position.game
    if line is None and game.why_no_roll():
        raise IllegalMove(game.why_no_roll())
    move = ROLL_MOVES[game.holds] if line is None else SCORE_MOVES[line]
    cost = _advice(retry).cost(move)
    return _shown(retry, narration.praise(cost) if retry.attempt(move, cost) else "")


def show_answer(visit: "Visit", serial: int, progress: "Progress") -> "Data":
    retry = _taken_up(visit, serial, progress)
    retry.show()
    return _shown(retry)


def next_position(visit: "Visit", serial: int, progress: "Progress") -> "Data":
    retry = _taken_up(visit, serial, progress)
    retry.next()
    return _shown(retry)


def _taken_up(visit: "Visit", serial: int, progress: "Progress") -> Retry:
    # Another tab may have replaced the saves, and so the game that has this serial.
    return _checked(Retry(own_moves(visit, serial), *progress))


def _checked(retry: Retry) -> Retry:
    if not all(0 <= turn < len(retry.record.game.moves) for turn in retry.turns):
        raise ValueError("the game has no such move")
    return retry


def _advice(retry: Retry) -> "Advice":
    game = retry.position.game
    return finish(adviser_for(game).advice(game))


def _shown(retry: Retry, praise: str = "") -> "Data":
    tally = "You got %d of %d right" % (retry.right, len(retry.turns))
    return {
        "progress": retry.progress(),
        "position": None if retry.over else _position(retry, praise),
        "tally": tally if retry.turns else coach_review.NO_MISTAKES,
    }


def as_played(dice: "tuple[int, ...]", move: str, cost: int) -> str:
    words = narration.move_words(dice, move, "")
    return "You chose to %s, which cost %s." % (words, narration.amount(cost))


def _position(retry: Retry, praise: str) -> "Data":
    game, advice = retry.position.game, _advice(retry)
    choice = advice.judge(retry.played)
    reason = finish(adviser_for(game).reason(game, retry.played)) if retry.outcome else None
    return {
        "place": "%d/%d" % (retry.number, len(retry.turns)),
        "board": board(game),
        "moment": coach_review.moment(choice),
        "played": as_played(game.dice, retry.played, choice.cost),
        "miss": narration.warning(advice.cost(retry.missed)) if retry.missed else "",
        "praise": praise,
        "answer": answer(reason, True) if reason else None,
    }
