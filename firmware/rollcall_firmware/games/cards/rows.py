"""The rows that the cards game's menu shares with the list before a game."""

from rollcall.cards.options import CARDS
from rollcall.play.cards import stepped, switch_controls
from rollcall_firmware.system.menu import help_row
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.widgets.lists import ListScreen


def shared_rows(screen: "ListScreen", mode: str) -> "list[Row]":
    app = screen.app

    def change() -> None:
        switch_controls(app.session)
        screen.changed()

    rows = [help_row(app, mode)]
    if mode == CARDS and stepped(app.session):
        rows.append(Row("Aim", "Steps", "No timing: the throw strays by chance instead.", change))
    elif mode == CARDS:
        rows.append(Row("Aim", "Timed", "Stop a marker for aim, and one for strength.", change))
    return rows
