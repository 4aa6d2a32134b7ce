"""Why the best move is best: it and another side by side, and the sums one press further."""

from rollcall.words.coach_why import Why, sums_said
from rollcall_firmware.games.sheet.comparing import draw_why, sums_label, to_the_sums
from rollcall_firmware.kernel.keymap import BACK, CHOOSE, OTHER
from rollcall_firmware.kernel.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


def main(app: "App", why: "tuple[Any, ...]", words: str) -> None:
    app.open(Reasons(app, Why(*why), words))


class Reasons(Screen):
    def __init__(self, app: "App", why: Why, words: str) -> None:
        super().__init__(app)
        self._why, self._words, self._sums = why, words, False

    def act(self, action: int) -> None:
        if action == OTHER and self._why.parts:
            self._sums = not self._sums
            self.app.say(self.describe())
        elif action in (BACK, CHOOSE):
            self.app.close()

    def draw(self, layout: "Layout") -> None:
        self.taps = ("Back", "", sums_label(self._why, self._sums), "", "Done")
        draw_why(layout, "Why?", "", self._why, self._sums)

    def describe(self) -> str:
        return sums_said(self._why) if self._sums else self._words

    def again(self) -> str:
        return self.describe() + to_the_sums(self.app, self._why, self._sums)
