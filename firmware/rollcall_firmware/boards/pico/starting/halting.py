"""Shows why there is no game, for ever: ending code.py could close the log."""

import time
import traceback

import usb_cdc

from rollcall_firmware.kernel.power import BRIGHT
from rollcall_firmware.widgets.plain import PlainPages

from . import restarts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.boards import Panel

_PAGE_SECONDS = 5


def main(error: Exception, panel: "Panel | None") -> None:
    restarts.guard(False)
    # Not isinstance: assembly.py may be the very module that could not be loaded.
    faults: "list[str]" = getattr(error, "faults", [])
    title = "Check settings.toml"
    if faults:
        panel = getattr(error, "panel", None)
    else:
        traceback.print_exception(error)
        title = "Can't start"
        faults = ["%s: %s. Run rollcall install again." % (type(error).__name__, error)]
    # With no display of ours, one that is built in still shows the console.
    console, console_open, untold = usb_cdc.console, False, not panel
    pages = panel and PlainPages(panel, [(title, fault) for fault in faults], "")
    while True:
        if panel and pages:  # in turn, since the buttons may be what is wrong
            panel.display.root_group = pages.picture()
            panel.display.refresh()
            panel.light(BRIGHT)
            pages.at = (pages.at + 1) % len(pages.pages)
        for _ in range(_PAGE_SECONDS * 5):
            was_open, console_open = console_open, bool(console and console.connected)
            if untold or console_open and not was_open:
                untold = False
                print("\n".join(["Roll Call: " + fault for fault in faults]))
            time.sleep(0.2)
