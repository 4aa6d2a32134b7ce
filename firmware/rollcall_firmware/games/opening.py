"""What choosing a mode does, as from Home."""

from rollcall.sheet.record import DAILY, PRACTICE
from rollcall_firmware.kernel.scenes import SETUP, Route

from .sheet.starting import new_practice, open_daily

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def open_mode(app: "App", mode: str) -> None:
    if mode == DAILY:
        open_daily(app)
    elif app.session.saved(mode):
        app.play(mode)
    elif mode == PRACTICE:
        new_practice(app)
    else:
        app.switch(Route(SETUP, mode))
