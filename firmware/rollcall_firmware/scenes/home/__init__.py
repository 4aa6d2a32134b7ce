"""Home, and the lists that it opens: each game's modes, help, the players and Settings."""

from rollcall_firmware.games.sheet.today import Today

from .home import Home
from .players import HomeSettings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", row: int = -1, inner: int = -1) -> None:
    """`inner` is a row of the list that Home's own `row` has opened: Today, or Settings."""
    app.open(Home(app, row), inner >= 0)
    if inner >= 0:
        screen = HomeSettings(app) if row else Today(app)
        screen.index = inner
        app.open(screen)
