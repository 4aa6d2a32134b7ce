"""The cards game's menu, and the rows that it shares with the list before a game."""

from rollcall.cards.options import CARDS
from rollcall.play.cards import stepped, switch_controls
from rollcall.words import cards_standings as summing_up
from rollcall_firmware.kernel.scenes import SETUP, Route
from rollcall_firmware.system.menu import Menu
from rollcall_firmware.widgets.rows import Row

from .help import rules
from .pages import open_scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.widgets.lists import ListScreen


def shared_rows(screen: "ListScreen", mode: str) -> "list[Row]":
    app = screen.app

    def change() -> None:
        switch_controls(app.session)
        screen.changed()

    rows = [
        Row("How to play", "", "The rules and the buttons.", lambda: app.open(rules(app, mode)))
    ]
    if mode == CARDS and stepped(app.session):
        rows.append(Row("Aim", "Steps", "No timing: the throw strays by chance instead.", change))
    elif mode == CARDS:
        rows.append(Row("Aim", "Timed", "Stop a marker for aim, and one for strength.", change))
    return rows


class CardsMenu(Menu):
    def __init__(self, app: "App", record: "Record") -> None:
        super().__init__(app)
        self._record = record

    def game_rows(self) -> "list[Row]":
        app, record = self.app, self._record
        options, setup = summing_up.summary(record.options), Route(SETUP, record.mode)
        rows = [Row("Scores", "", options, lambda: open_scores(app, record))]
        new = Row("New game", "", "With these options or others.", lambda: app.switch(setup))
        return rows + shared_rows(self, record.mode) + [new]
