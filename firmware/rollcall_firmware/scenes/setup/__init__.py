"""Before a game of several players or of Cards: its options, and the button that starts it."""

from rollcall.play import BY_KEY

from . import cards, together

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", mode: str, row: int = 0) -> None:
    setup = cards.Setup if BY_KEY[mode].game == "cards" else together.Setup
    app.open(setup(app, mode, row))
