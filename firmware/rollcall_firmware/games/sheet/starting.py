"""The ways into a Daily and Practice."""

from rollcall.play import lapses
from rollcall.play.room import sheet_length
from rollcall.play.sheet_starting import (
    OPEN,
    PLAYED,
    daily_standing,
    played_daily,
    start_daily,
    start_practice,
)
from rollcall.sheet.record import DAILY, PRACTICE
from rollcall_firmware.kernel.scenes import BEFORE_DAILY, VERDICT, Route
from rollcall_firmware.system.before_game import begin, replace_game

from .routes import to_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.calendar import Date
    from rollcall_firmware.kernel.app import App


def new_practice(app: "App", rules: str = "rollcall", code: str = "") -> None:
    def start() -> None:
        app.switch(to_play(start_practice(app.session, code, rules)))

    replace_game(app, PRACTICE, start, sheet_length(rules))


def open_daily(app: "App") -> None:
    today, saved = app.session.today(), app.session.saved(DAILY)
    if saved and (today or not lapses(saved)):  # only the date tells if that has lapsed
        app.play(DAILY)
    elif today:
        question = new_daily(app, today)
        if question:
            app.visit(question)
    else:
        app.visit(Route(BEFORE_DAILY))


def new_daily(app: "App", date: "Date") -> "Route | None":
    """Open it, or else return the route to what the player must see first."""
    session = app.session
    if session.saved(DAILY, date):
        app.play(DAILY)
        return None
    standing = daily_standing(session, date)
    if standing == OPEN:
        begin(app, lambda: app.switch(to_play(start_daily(session, date, standing))))
        return None
    played = played_daily(session, date) if standing == PLAYED else None
    if played:  # whose result leads on to the offer of a replay
        return Route(VERDICT, played.text(), None, True)
    return Route(BEFORE_DAILY, date, standing)
