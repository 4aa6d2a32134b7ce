"""What the lists that come before a game have in common."""

from rollcall_firmware.kernel.scenes import SETUP, Route
from rollcall_firmware.kernel.screen import UNLABELLED
from rollcall_firmware.widgets.lists import ListScreen

from .players import WhoPlays

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


class BeforeGame(ListScreen):
    longs = UNLABELLED

    def __init__(self, app: "App", mode: str, row: int) -> None:
        super().__init__(app)
        self.mode, self.index = mode, row

    def route(self) -> Route:
        return Route(SETUP, self.mode, self.index)

    def enter(self) -> None:
        super().enter()
        self.taps = ("Home",) + self.taps[1:]

    def choose_players(self) -> None:
        self.app.open(WhoPlays(self.app))
