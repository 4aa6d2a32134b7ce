"""A page with two moves side by side, and the sums one press further."""

from rollcall.words.coach_why import sums_said
from rollcall_firmware.kernel.keymap import BACK, CHOOSE, OTHER
from rollcall_firmware.kernel.screen import Screen

from . import draw_why, sums_label, to_the_sums

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.words.coach_why import Why
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


class Reasons(Screen):
    title, place = "Why?", ""
    turning = ("", "")  # the labels for going to other moves

    def __init__(self, app: "App", why: "Why", words: str) -> None:
        super().__init__(app)
        self._why, self._words, self._sums = why, words, False

    def act(self, action: int) -> None:
        if action == OTHER and self._why.parts:
            self._sums = not self._sums
            self.app.say(self.describe())
        elif action in (BACK, CHOOSE):
            self.app.close()

    def draw(self, layout: "Layout") -> None:
        before, after = self.turning
        self.taps = ("Back", before, sums_label(self._why, self._sums), after, "Done")
        draw_why(layout, self.title, self.place, self._why, self._sums)

    def describe(self) -> str:
        return sums_said(self._why) if self._sums else self._words

    def again(self) -> str:
        return self.describe() + to_the_sums(self.app, self._why, self._sums)
