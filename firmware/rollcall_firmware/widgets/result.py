"""The end of a game of any kind, just played or from the history."""

from rollcall.words.standings import standing
from rollcall_firmware.kernel.keymap import BACK
from rollcall_firmware.kernel.screen import UNLABELLED, Screen
from rollcall_firmware.ui import GOOD, PLAIN

from .moment import Moment
from .offers import Offer, spoken_offers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall.play import AnyRecord
    from rollcall.play.session import Verdict
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


class Result(Screen):
    """A subclass calls offer() for what else can be done, and gives picture() and describe()."""

    longs = UNLABELLED

    def __init__(self, app: "App", record: "AnyRecord", verdict: "Verdict | None") -> None:
        super().__init__(app)
        self.fresh = not app.routes[1:]  # or else it is looked back on
        self.standing = standing(record, verdict)
        self.tone = GOOD if verdict and verdict.new_best else PLAIN
        self.moment = Moment(app)
        self.taps = UNLABELLED
        self._offers: "dict[int, Offer]" = {}
        self.offer(BACK, "Home" if self.fresh else "Back", app.close)

    def offer(
        self, action: int, label: str, then: "Callable[[], object]", spoken: str = ""
    ) -> None:
        self.taps = self.taps[:action] + (label,) + self.taps[action + 1 :]
        self._offers[action] = Offer(label, spoken or label, then)

    def picture(self, layout: "Layout") -> None:
        raise NotImplementedError

    def draw(self, layout: "Layout") -> None:
        self.picture(layout)
        self.moment.draw(layout)

    def tick(self, now: int) -> int:
        return self.moment.tick(now)

    def key_down(self, action: int, at: int) -> None:
        self.moment.skip()

    def act(self, action: int) -> None:
        self.moment.skip()
        if action in self._offers:
            self._offers[action].then()

    def again(self) -> str:
        return self.describe() + self.keys()

    def keys(self) -> str:
        """What each does, to follow other words."""
        return " " + spoken_offers(self.app, self._offers)
