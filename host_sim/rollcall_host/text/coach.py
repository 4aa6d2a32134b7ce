"""The coach in text play. Each function returns lines to print."""

import shlex

from rollcall.play import sheet as moves
from rollcall.play.session import FIRST, Session
from rollcall.sheet import Game
from rollcall.sheet.record import Record
from rollcall.words import coach as narration
from rollcall.words import coach_review as review_narration
from rollcall.words import coach_reasons, sentence

from .. import coaching
from ..errors import UserError
from ..roster import called
from .history import own_games
from .standings import playing

_HOLD = "hold faces"  # a plain `hold` takes positions


def _no_coach(error: UserError) -> str:
    return f"{narration.NO_COACH} {sentence(error)}"


def hint(session: Session, record: Record) -> str:
    try:
        advice, reason = coaching.advise(record.game), coaching.reason(record.game)
    except UserError as error:
        return _no_coach(error)
    moves.assist(session, record)  # which refuses a Daily
    best = advice.best
    places = " ".join(str(die + 1) for die in range(5) if (best.holds or 0) >> die & 1)
    names = record.game.rules.names
    command = f"hold {places or 'none'}" if best.line is None else f"score {names[best.line]}"
    return f"{coach_reasons.hint(reason, hold=_HOLD)}\nFor that, type: {command.lower()}"


def remark(record: Record) -> str:
    """What the move just made cost."""
    before = Game(record.table, record.game.rules)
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


def review_if_ready(session: Session, record: Record) -> str:
    """For a game's end, which must not keep the player waiting while its rules are solved."""
    rules = record.game.rules
    if coaching.is_solved(rules.key):
        return review(record)
    who = "" if session.player == FIRST else f" --player {shlex.quote(called(playing(session)))}"
    return f"{rules.title} rules are not solved yet. For a review, run: rollcall review{who}"


def review_latest(session: Session) -> str:
    latest = next(own_games(session, "sheet"), None)
    if latest:
        return review(latest.record)
    ended = next(own_games(session), None)
    return "Only a Daily or a Practice game has a review." if ended else "No game has ended yet."
