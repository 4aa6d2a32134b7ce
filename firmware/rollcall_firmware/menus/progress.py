"""Work that takes a board too long for one pass of the loop, behind a progress bar."""

from rollcall_firmware.shell import UNLABELLED, Screen
from rollcall_firmware.ticks import since
from rollcall_firmware.ui.keymap import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall_firmware.shell.app import App
    from rollcall_firmware.ui import Layout

_SLICE_MS = 20


class Progress(Screen):
    """A subclass gives a title, a text, its number of steps, and work()."""

    longs = UNLABELLED
    restful = False
    title = text = ""
    steps = 1

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.done = 0
        self._work = self.work()

    def work(self) -> "Iterator[int]":
        """Often yield how many steps are done, and end by opening the next screen.

        A negative number asks to be left alone for that many milliseconds.
        """
        raise NotImplementedError

    def act(self, action: int) -> None:
        if action == BACK:
            (self.app.close if len(self.app.screens) > 1 else self.app.home)()

    def tick(self, now: int) -> int:
        ticks = self.app.board.ticks
        for done in self._work:
            if done < 0:
                return -done
            if done != self.done:
                self.done, self.app.dirty = done, True
                break
            if since(ticks(), now) >= _SLICE_MS:
                break
        return 0

    def draw(self, layout: "Layout") -> None:
        self.drawing.progress(layout, self.title, self.text, self.done, self.steps)

    def describe(self) -> str:
        return self.title + "."
