"""The ways into a date's Daily."""

from rollcall.errors import IllegalMove
from rollcall.play.sheet_starting import (
    OPEN,
    PLAYED,
    daily_standing,
    open_daily,
    played_daily,
    start_daily,
)
from rollcall.sheet.record import DAILY
from rollcall.words import sentence
from rollcall_firmware.games.sheet.routes import to_play
from rollcall_firmware.kernel.scenes import PAGES, VERDICT, Route
from rollcall_firmware.system.before_game import begin

from .replay import offer_replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.calendar import Date
    from rollcall_firmware.kernel.app import App


def todays(app: "App", date: "Date") -> None:
    session = app.session
    if session.saved(DAILY, date):
        app.play(DAILY)
        return
    standing = daily_standing(session, date)
    played = played_daily(session, date) if standing == PLAYED else None
    if standing == OPEN:
        begin(app, lambda: app.switch(to_play(start_daily(session, date, standing))))
    elif played:  # whose result leads on to the offer of a replay
        app.pass_on(Route(VERDICT, played.text(), None, True))
    else:
        app.open(offer_replay(app, date, standing))


def past(app: "App", date: "Date") -> None:
    try:
        app.switch(to_play(open_daily(app.session, date)))
    except IllegalMove as reason:
        app.pass_on(Route(PAGES, "Not yet", sentence(reason), "Your Daily is not done.", False))
