"""The coach in text play. Each function returns lines to print."""

from rollcall.play import mode_of
from rollcall.play import sheet as moves
from rollcall.play.session import Session
from rollcall.sheet import Game
from rollcall.sheet.lines import NAMES
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import Record
from rollcall.words import coach as narration
from rollcall.words import coach_review as review_narration
from rollcall.words import sentence

from .. import coaching
from ..errors import UserError

_HOLD = "hold faces"  # a plain `hold` takes positions


def _no_coach(error: UserError) -> str:
    return f"{narration.NO_COACH} {sentence(error)}"


def hint(session: Session, record: Record) -> str:
    try:
        advice = coaching.advise(record.game)
    except UserError as error:
        return _no_coach(error)
    moves.assist(session, record)  # which refuses a Daily
    best = advice.best
    places = " ".join(str(die + 1) for die in range(5) if (best.holds or 0) >> die & 1)
    command = f"hold {places or 'none'}" if best.line is None else f"score {NAMES[best.line]}"
    return f"{narration.hint(advice, hold=_HOLD)}\nFor that, type: {command.lower()}"


def remark(record: Record) -> str:
    """What the move just made cost."""
    before = Game(record.table)
    for move in record.game.moves[:-1]:
        before.play(move)
    try:
        return narration.remark(coaching.advise(before).judge(record.game.moves[-1]), _HOLD)
    except UserError as error:
        return _no_coach(error)


def review(record: Record) -> str:
    try:
        result = coaching.review(record)
    except UserError as error:
        return _no_coach(error)
    mistakes = [review_narration.mistake(choice, _HOLD, "\n") for choice in result.costliest]
    lines = [review_narration.summary(result), *(mistakes or [review_narration.NO_MISTAKES])]
    return "\n".join(lines)


def review_latest(session: Session) -> str:
    logged = [(mode_of(game.record), game.record) for game in session.store.entries(0)]
    texts = [text for mode, text in logged if mode and mode.game == "sheet"]
    return review(parse(texts[-1])) if texts else "No game has ended yet."
