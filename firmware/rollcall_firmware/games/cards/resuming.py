"""Opens a game of Cards or Table from the saves."""

from rollcall.play.cards import seated
from rollcall.words import capital
from rollcall_firmware.kernel.scenes import SETUP, Route
from rollcall_firmware.system.menu import reopen

from .laying_out import LayingOut, seat
from .menu import CardsMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall.cards.record import Record
    from rollcall_firmware.kernel.app import App

    from .laying_out import Play
    from .playing import Playing

_SHORT = 48  # letters in a record: more than one player's game over four cards


def resume(
    app: "App",
    mode: str,
    play: "Play",
    screen: "Callable[[App, Record], Playing]",
    row: int,
    setting: int,
) -> None:
    """`row` and `setting` are in the menu and in Settings, or -1 if those are not open."""
    session, text = app.session, app.session.saved(mode)

    def take_up(replayed: "Record | None") -> None:
        record = session.take_up(mode, replayed) if text else None
        if not record:
            app.switch(Route(SETUP, mode))
            return
        seat(record, seated(session, record))
        del app.screens[:]
        app.open(screen(app, record), row >= 0)
        if row >= 0:
            reopen(app, CardsMenu(app, record), row, setting)

    laying_out = LayingOut(app, capital(mode), text, play, take_up)
    # At power-on, a short game is laid out in less time than a progress bar takes.
    if text.endswith("-") or len(text) <= _SHORT and not app.said:
        for _ in laying_out.work():
            pass
    else:
        app.open(laying_out)
