"""What choosing a mode does, as from Home."""

from rollcall.added import ADDED
from rollcall.play import lapses
from rollcall.play.fresh import begin_fresh
from rollcall.play.room import in_the_way
from rollcall.sheet.record import DAILY, PRACTICE
from rollcall_firmware.kernel.scenes import NEW_GAME, SETUP, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def open_mode(app: "App", mode: str) -> None:
    session = app.session
    today, saved = session.today(), session.saved(mode)
    if ADDED and mode in dict(ADDED):  # its scene begins a game if there is none
        app.play(mode)
    elif in_the_way(session, mode):
        app.visit(Route(NEW_GAME, mode))
    elif saved and (today or not lapses(saved)):  # only the date tells if that has lapsed
        app.play(mode)
    elif mode not in (DAILY, PRACTICE):
        app.switch(Route(SETUP, mode))
    elif begin_fresh(session, mode, today):
        app.play(mode)
    else:
        app.visit(Route(NEW_GAME, mode, today))
