"""A solo game's moves while the trainer is on.

The page keeps the moves that it was warned of in this position, and sends them back as `warned`.
"""

from rollcall.coach.advice import tenths
from rollcall.coach.adviser import finish
from rollcall.errors import IllegalMove
from rollcall.play.trainer import Trainer
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.words import capital
from rollcall.words import coach as narration

from . import playing
from .coaching import adviser_for, answer, helping

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .visit import Data, Visit


def trained_move(visit: "Visit", mode: str, at: str, line: "int | None", warned: str) -> "Data":
    """Score the line or, with none, roll. With no `moved`, the trainer has stepped in."""
    record = playing.shown(visit, mode, at)
    game, trainer = record.game, Trainer(visit.session, record)
    legal = not game.why_no_roll() if line is None else line in game.choices()
    if legal and playing.is_coached(record) and trainer.watching:
        move = ROLL_MOVES[game.holds] if line is None else SCORE_MOVES[line]
        advice = finish(adviser_for(game).advice(game))
        if move in warned:
            trainer.stops(move, advice)  # as it did then
        stopped = trainer.stops(move, advice)
        at = playing.position(visit, record)  # it may now be marked as assisted
        if stopped:
            words = capital(narration.move_words(game.dice, move, ""))
            warning = "%s? %s." % (words, narration.warning(stopped.cost))
            stop = {"at": at, "line": line, "move": move, "words": warning}
            return _judged(playing.place(record), warned + move, stop=stop)
    moved = playing.roll(visit, mode, at) if line is None else playing.score(visit, mode, at, line)
    choice = trainer.moved()
    remark = (
        {"words": narration.remark(choice), "best": not tenths(choice.cost)} if choice else None
    )
    if remark and not moved["logged"]:  # or else it is shown over the result
        moved["said"] += " %s" % remark["words"]
    return _judged(playing.place(record), "", moved=moved, remark=remark)


def _judged(
    place: str,
    warned: str,
    stop: "Data | None" = None,
    moved: "Data | None" = None,
    remark: "Data | None" = None,
) -> "Data":
    return {"place": place, "warned": warned, "stop": stop, "moved": moved, "remark": remark}


def show_better(visit: "Visit", mode: str, at: str, move: str) -> "Data":
    """A hint, set beside the move that was stopped."""
    game, adviser = helping(visit, mode, at)
    return answer(finish(adviser.reason(game, move)), True)


def explain_last_move(visit: "Visit", mode: str, at: str) -> "Data":
    if not playing.shown(visit, mode, at).game.moves:
        raise IllegalMove("no move has been made")
    game, adviser = helping(visit, mode, at)
    before, move = game.undone(), game.moves[-1]
    reason = finish(adviser.reason(before, move))
    return answer(reason, reason.other is not None and reason.other.move == move)
