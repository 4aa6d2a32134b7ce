"""The ways into a Daily and Practice."""

from rollcall.play import is_daily_replay
from rollcall.play.sheet_starting import (
    OPEN,
    PLAYED,
    daily_standing,
    played_daily,
    start_daily,
    start_practice,
)
from rollcall.sheet.record import DAILY, PRACTICE
from rollcall_firmware.kernel.scenes import VERDICT, Route
from rollcall_firmware.system.before_game import begin, replace_game
from rollcall_firmware.widgets.fields import DateFields

from .replay import offer_replay
from .routes import to_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.calendar import Date
    from rollcall_firmware.kernel.app import App


def new_practice(app: "App", rules: str = "rollcall", code: str = "") -> None:
    session = app.session
    replace_game(app, PRACTICE, lambda: app.switch(to_play(start_practice(session, code, rules))))


def open_daily(app: "App") -> None:
    today, saved = app.session.today(), app.session.saved(DAILY)
    if saved and (today or not is_daily_replay(saved)):  # only the date tells if that has lapsed
        app.play(DAILY)
    elif today:
        _new_daily(app, today)
    else:
        app.open(DateFields(app, lambda date: _new_daily(app, date)))


def _new_daily(app: "App", date: "Date") -> None:
    session = app.session
    if session.saved(DAILY, date):
        app.play(DAILY)
        return
    standing = daily_standing(session, date)
    played = played_daily(session, date) if standing == PLAYED else None
    if standing == OPEN:
        begin(app, lambda: app.switch(to_play(start_daily(session, date, standing))))
    elif played:  # whose result leads on to the offer of a replay
        app.visit(Route(VERDICT, played.text(), None, True))
    else:
        app.open(offer_replay(app, date, standing))
