"""The error screen. It waits for a press, so an error that keeps happening is no silent loop."""

from rollcall_firmware.kernel.keymap import CHOOSE
from rollcall_firmware.widgets.notice import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", error: str) -> None:
    text = "Something went wrong (%s). Your games are safe." % error
    words = "Error. %s to go on." % app.keymap.press(CHOOSE)
    # It leads Home, and not to the game: that may be what fails.
    app.open(Notice(app, (("Sorry", text),), (words,), app.home))
