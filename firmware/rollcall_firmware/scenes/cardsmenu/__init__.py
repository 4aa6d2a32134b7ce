"""The menu of Cards and Table."""

from rollcall.cards.standing import restored
from rollcall.play.cards import seated
from rollcall.words.cards_standings import summary
from rollcall_firmware.games.cards.pages import open_scores
from rollcall_firmware.games.cards.rows import shared_rows
from rollcall_firmware.games.cards.seating import seat
from rollcall_firmware.kernel.scenes import SETUP, Route
from rollcall_firmware.system.menu import Menu
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.standing import Plain
    from rollcall_firmware.kernel.app import App


def main(app: "App", game: "Plain", row: int = 0) -> None:
    app.open(CardsMenu(app, game, row))


class CardsMenu(Menu):
    def __init__(self, app: "App", game: "Plain", row: int) -> None:
        super().__init__(app, game, row)
        self._record = restored(game)
        seat(self._record, seated(app.session, self._record))

    def game_rows(self) -> "list[Row]":
        app, record, setup = self.app, self._record, Route(SETUP, self._record.mode)
        rows = [Row("Scores", "", summary(record.options), lambda: open_scores(app, record))]
        new = Row("New game", "", "With these options or others.", lambda: app.switch(setup))
        return rows + shared_rows(self, record.mode) + [new]
