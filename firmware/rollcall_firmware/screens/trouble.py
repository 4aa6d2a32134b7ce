"""What the player is told when something has gone wrong."""

from rollcall.store import MISSING, NEWER, UNWRITABLE

from ..buttons import CHOOSE
from ..layouts.views import wrap
from ..saving_words import saving_problem
from .base import Screen
from .dialogs import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..layouts import Layout

_REMEDIES = {
    UNWRITABLE: " If a PC has the drive, eject it, then switch off and on.",
    MISSING: " Run rollcall install again.",
    NEWER: " Install that version again.",
}


def tell_saving_problem(app: "App") -> None:
    store = app.board.store
    text = saving_problem(app.session) + _REMEDIES.get(store.problem, "")
    if store.needs_wipe:
        text += " Nothing is erased unless you choose Erase all in Settings."
    spoken = "Saving error." if store.saving else "Saving error. Not saving."
    app.open(Pages(app, (("Saving", text),), (spoken + " Press 1.",)))


class Crash(Screen):
    """Waits for a press, so that an error which keeps happening is never a silent loop."""

    taps = ("", "", "", "", "OK")
    longs = ("",) * 5

    def __init__(self, app: "App", name: str) -> None:
        super().__init__(app)
        self._name = name

    def act(self, action: int) -> None:
        if action % 5 == CHOOSE:
            self.app.home()  # not the game: that may be what fails

    def draw(self, layout: "Layout") -> None:
        layout.page("Sorry", "", wrap(self.detail(), layout.columns))

    def describe(self) -> str:
        return "Error. Press 5 to go on."

    def detail(self) -> str:
        return "Something went wrong (%s). Your saved games are safe." % self._name
