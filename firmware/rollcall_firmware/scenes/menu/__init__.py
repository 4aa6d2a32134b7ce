"""The menu of a Daily or Practice, or of a scene that has none of its own."""

from rollcall_firmware.games.sheet.saved import in_progress
from rollcall_firmware.system.menu import Menu

from .sheet_menu import SheetMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall_firmware.kernel.app import App


def main(app: "App", game: "tuple[Any, ...]" = (), row: int = 0) -> None:
    record = in_progress(app.session, *game) if game else None
    app.open(SheetMenu(app, game, row, record) if record else Menu(app, (), row))
