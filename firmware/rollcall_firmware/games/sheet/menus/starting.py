"""The ways into a sheet game, and the questions that may have to come first."""

from rollcall.play.sheet.standings.starting import OPEN, daily_standing, start_daily, start_practice
from rollcall.sheet.record import PRACTICE

from ....menus.starting import begin, replace_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall import calendar

    from ....shell.app import App

PLAY = "games.sheet.play.Play"


def resume(app: "App", mode: str) -> None:
    record = app.session.resume(mode)
    if record:
        app.switch(PLAY, record)
    else:
        app.home()


def open_mode(app: "App", mode: str) -> None:
    today = app.session.today()
    if app.session.saved(mode):
        resume(app, mode)
    elif mode == PRACTICE:
        new_practice(app)
    elif today:
        _new_daily(app, today)
    else:
        app.open("menus.fields.DateFields", lambda date: _new_daily(app, date))


def new_practice(app: "App", code: str = "") -> None:
    replace_game(app, PRACTICE, lambda: app.switch(PLAY, start_practice(app.session, code)))


def _new_daily(app: "App", date: "calendar.Date") -> None:
    standing = daily_standing(app.session, date)
    if standing == OPEN:
        begin(app, lambda: app.switch(PLAY, start_daily(app.session, date, standing)))
    else:
        app.open("games.sheet.menus.replay.offer", date, standing)
