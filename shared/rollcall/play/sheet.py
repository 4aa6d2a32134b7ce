"""The moves of a sheet game. Each is saved, or raises IllegalMove and changes nothing."""

from rollcall import calendar
from rollcall.errors import IllegalMove

from . import sheet_standings
from .ending import close

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall.sheet.game import Game
    from rollcall.sheet.record import Record
    from rollcall.together import Together

    from .session import Session, Verdict


class Scored:
    """Fills a line, and is the facts of what that brought."""

    verdict: "Verdict | None" = None  # if that ended a game that counts

    def __init__(self, game: "Game", line: int, fill: "Callable[[], None] | None" = None) -> None:
        """`fill` scores the line, if that takes more than telling the game to."""
        bonus, extras = game.bonus, game.extras
        fill() if fill else game.score(game.rules.lines[line])
        self.line, self.name = line, game.rules.names[line]
        self.roll_call = line == game.rules.roll_call
        self.points = game.sheet[line] or 0
        self.bonus = game.bonus - bonus
        self.extra = game.extras - extras


def toggle(session: "Session", record: "Record | Together", die: int) -> None:
    if not record.game.rolls_left:
        raise IllegalMove("no rolls left")
    record.game.toggle(die)
    session.save_later(record)


def roll(session: "Session", record: "Record | Together") -> None:
    record.game.roll()
    session.save(record)


def fill(session: "Session", record: "Record", line: int) -> Scored:
    """As score(), for a caller that calls log() itself if this ends the game."""
    scored = Scored(record.game, line)
    if not record.ended:
        session.save(record)
    return scored


def score(session: "Session", record: "Record", line: int) -> Scored:
    scored = fill(session, record, line)
    if record.ended:
        scored.verdict = log(session, record)
    return scored


def undo(session: "Session", record: "Record | Together") -> None:
    record.undo()
    _note_help(session, record)
    session.save(record)


def assist(session: "Session", record: "Record") -> None:
    """Call before showing the coach's view of a game in progress."""
    if not record.allows_help:
        raise IllegalMove("no hints in a Daily")
    if record.date:
        _note_help(session, record)
    elif not record.assisted:
        record.assisted = True
        session.save(record)


def _note_help(session: "Session", record: "Record | Together") -> None:
    """Help in a replay uses up its date, which correcting a later date could otherwise reopen."""
    if record.date and session.get("helped") != str(calendar.day_number(record.date)):
        session.commit({"helped": str(calendar.day_number(record.date))})


def trainer_limit(session: "Session") -> int:
    """In tenths of a point. The trainer steps in before a move that costs more, unless it is 0."""
    return session.setting("trainer") and session.setting("limit")


def give_up(session: "Session", record: "Record") -> None:
    record.given_up = True
    log(session, record)


def log(session: "Session", record: "Record") -> "Verdict | None":
    return close(session, record, sheet_standings.add)
