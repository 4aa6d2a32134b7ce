"""Tells the player what is not being saved."""

from rollcall.store.layout import MISSING, NEWER, UNWRITABLE
from rollcall.words.upkeep import saving_problem
from rollcall_firmware.kernel.keymap import BACK
from rollcall_firmware.kernel.scenes import SAVING, Route
from rollcall_firmware.widgets.pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App

_REMEDIES = {
    UNWRITABLE: " If a PC has the drive, eject it, then switch off and on.",
    MISSING: " Run rollcall install again.",
    NEWER: " Install that version again.",
}


def main(app: "App", told: str = "") -> None:
    """`told` is the text, on coming back from the menu."""
    store = app.board.store
    text = saving_problem(app.session) + _REMEDIES.get(store.problem, "")
    if store.needs_wipe:
        text += " Nothing is erased unless you choose Erase all in Settings."
    text, spoken = told or text, "Saving error." if store.saving else "Saving error. Not saving."
    app.routes[-1] = Route(SAVING, text)
    app.open(Pages(app, (("Saving", text),), ("%s %s." % (spoken, app.keymap.press(BACK)),)))
