"""The trainer's questions, put over a game whose dice and sheet stay in view."""

from rollcall_firmware.kernel.keymap import HINT, PREVIOUS
from rollcall_firmware.kernel.screen import UNLABELLED, Screen
from rollcall_firmware.kernel.ticks import FOREVER
from rollcall_firmware.widgets.offers import spoken_offers

from .drawing import draw_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout
    from rollcall_firmware.widgets.offers import Offer

    from .view import SheetView


class Asking(Screen):
    longs = UNLABELLED

    def __init__(
        self,
        app: "App",
        view: "SheetView",
        answers: "dict[int, Offer]",
        words: str,
        work: "Callable[[], bool]" = bool,
    ) -> None:
        """The view's status is the question. `words` are said between that and the answers.

        `work` does a step of something meanwhile, and returns whether there is more.
        """
        super().__init__(app)
        self._view, self._answers, self._words = view, answers, words
        self._work = work
        view.event, view.tells_rolls = "", False
        self.taps = tuple([answers[n].label if n in answers else "" for n in range(5)])

    def act(self, action: int) -> None:
        action = PREVIOUS if action == HINT else action
        if action in self._answers:
            self.app.close(quietly=True)
            self._answers[action].then()

    def tick(self, now: int) -> int:
        return 0 if self._work() else FOREVER

    def draw(self, layout: "Layout") -> None:
        draw_game(layout, self._view)

    def describe(self) -> str:
        return "%s. %s%s" % (self._view.status, self._words, spoken_offers(self.app, self._answers))
