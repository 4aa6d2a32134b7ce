"""The people in a game against rivals, to choose whose moves the coach is to judge."""

from rollcall.together.turns import alone
from rollcall_firmware.kernel.scenes import VERDICT, Route
from rollcall_firmware.kernel.screen import UNLABELLED
from rollcall_firmware.widgets.lists import ListScreen
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall.together import Together
    from rollcall_firmware.kernel.app import App


class Reviewers(ListScreen):
    title = "Review"
    longs = UNLABELLED

    def __init__(self, app: "App", record: "Together", players: "Sequence[Player]") -> None:
        super().__init__(app)
        self._record, self._people = record, players[: record.people]

    def make_rows(self) -> "list[Row]":
        return [Row(it.shown, "", "", lambda: self.review(self.index)) for it in self._people]

    def review(self, seat: int) -> None:
        whose = self._people[seat].shown, self._people[seat].number
        self.app.visit(Route(VERDICT, alone(self._record, seat).text(), None, False, whose))

    def again(self) -> str:
        return self._people[self.index].spoken + "."
