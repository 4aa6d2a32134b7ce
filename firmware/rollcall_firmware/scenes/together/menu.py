"""The menu of a game together."""

from rollcall_firmware.games.sheet.reader import SheetReader
from rollcall_firmware.games.together.help import help_row
from rollcall_firmware.games.together.sheets import Sheets
from rollcall_firmware.kernel.scenes import SETUP, Route
from rollcall_firmware.system.menu import Menu
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from rollcall.play.player import Player
    from rollcall.together import Together
    from rollcall_firmware.kernel.app import App


class TogetherMenu(Menu):
    def __init__(
        self,
        app: "App",
        record: "Together",
        players: "Sequence[Player]",
        undo: "Callable[[], None]",
    ) -> None:
        super().__init__(app)
        self._record, self._players, self._game_undo = record, players, undo

    def game_rows(self) -> "list[Row]":
        app, record, players = self.app, self._record, self._players
        name, setup = players[record.seat].shown, Route(SETUP, record.mode)
        undo = [Row("Undo", "", "Take back the last move.", self._undo)]
        return undo * bool(record.turns or record.game.moves) + [
            Row("All scores", "", "Every sheet, side by side.", self._all_scores),
            Row("Read the sheet", "", "", lambda: app.open(SheetReader(app, record, name))),
            Row("New game", "", "With other players or rules.", lambda: app.switch(setup)),
            help_row(app, record.mode, record.game.rules.key),
        ]

    def _all_scores(self) -> None:
        self.app.open(Sheets(self.app, self._record, self._players))

    def _undo(self) -> None:
        self.app.close(1)
        self._game_undo()
