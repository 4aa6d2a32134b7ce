"""Home, and the lists that it opens: a game's modes, and everyone's Daily."""

from rollcall_firmware.games.sheet.today import Today

from .home import Home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", row: int = -1, player: int = -1) -> None:
    """`player` is a row of Today, if that is open."""
    app.open(Home(app, row), player >= 0)
    if player >= 0:
        today = Today(app)
        today.index = player
        app.open(today)
