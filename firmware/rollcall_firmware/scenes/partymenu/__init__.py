"""The menu of pass and play and the scorepad."""

from rollcall.play.players import Players
from rollcall.together import PAD
from rollcall.together.parsing import parse, parse_head
from rollcall_firmware.games.together.sheets import Sheets
from rollcall_firmware.kernel.scenes import READER, SETUP, Route
from rollcall_firmware.system.menu import Menu, help_row
from rollcall_firmware.widgets.rows import Row

from .mistakes import Mistakes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", game: "tuple[str]", row: int = 0) -> None:
    app.open(TogetherMenu(app, game, row))


class TogetherMenu(Menu):
    """It plays the record through only for a row that needs the sheets, since that takes time."""

    def __init__(self, app: "App", game: "tuple[str]", row: int) -> None:
        super().__init__(app, game, row)
        (self._mode,) = game
        self._text = app.session.saved(self._mode)

    def game_rows(self) -> "list[Row]":
        app, setup = self.app, Route(SETUP, self._mode)
        moved = self._text.partition("-")[2].partition(".")[0]
        rows = [self.row_back("Undo", "Take back the last move.", True)]
        if self._mode == PAD:
            note = "Correct any turn so far."
            rows.append(Row(Mistakes.title, "", note, lambda: self._show(Mistakes)))
        return rows * bool(moved) + [
            Row("All scores", "", "Every sheet, side by side.", lambda: self._show(Sheets)),
            Row("Read the sheet", "", "", lambda: self._show(None)),
            Row("New game", "", "With other players or rules.", lambda: app.switch(setup)),
            help_row(app, self._mode, parse_head(self._text).game.rules.key),
        ]

    def _show(self, screen: "type[Sheets | Mistakes] | None") -> None:
        """With no screen, it opens the sheet of the player whose turn it is."""
        app, record = self.app, parse(self._text)
        players = Players(app.session).seated(record.mode, len(record.games))
        if screen:
            app.open(screen(app, record, players))
        else:
            player = players[record.seat]
            app.visit(Route(READER, self._text, player.shown, player.number))
