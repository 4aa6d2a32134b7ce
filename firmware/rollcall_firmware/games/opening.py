"""What choosing a mode does, as from Home."""

from rollcall.play.players import Players
from rollcall.play.room import in_the_way
from rollcall.sheet.record import DAILY, PRACTICE
from rollcall.words.upkeep import make_room
from rollcall_firmware.kernel.scenes import SETUP, Route
from rollcall_firmware.widgets.dialogs import Question
from rollcall_firmware.widgets.rows import Row

from .sheet.starting import new_practice, open_daily

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def open_mode(app: "App", mode: str) -> None:
    longest = in_the_way(app.session, mode)
    if longest:
        owner = Players(app.session).with_id(longest[0])
        text = make_room(owner.shown if owner else "", longest[1])
        spoken = "Storage full. %s, %s." % (owner.spoken if owner else "", longest[1])
        app.open(
            Question(app, "The saves are full", text, [Row("Go back", "", "", app.close)], spoken)
        )
    elif mode == DAILY:
        open_daily(app)
    elif app.session.saved(mode):
        app.play(mode)
    elif mode == PRACTICE:
        new_practice(app)
    else:
        app.switch(Route(SETUP, mode))
