"""Work that takes a board too long for one pass of the loop, behind a progress bar."""

from rollcall_firmware.kernel.screen import UNLABELLED, Screen

from . import compact, roomy
from .thinking import a_slice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


class Progress(Screen):
    """A subclass gives a title, a text, its number of steps, and work()."""

    longs = UNLABELLED
    restful = False
    title = text = ""
    steps = 1

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.done = 0
        self._work = self._counted()

    def work(self) -> "Iterator[int]":
        """Often yield how many steps are done, and end by opening the next screen."""
        raise NotImplementedError

    def route(self) -> None:
        """None, since leaving for another scene would lose the work."""

    def _counted(self) -> "Iterator[None]":
        for done in self.work():
            if done != self.done:
                self.done, self.app.dirty = done, True
            yield

    def tick(self, now: int) -> int:
        a_slice(self.app, self._work, now)
        return 0

    def draw(self, layout: "Layout") -> None:
        draw = roomy.progress if layout.roomy else compact.progress
        draw(layout, self.title, self.text, self.done, self.steps)

    def describe(self) -> str:
        return self.title + "."
