"""Cards: dice thrown on the screen, with its menu and its result."""

from rollcall.cards import throws
from rollcall_firmware.games.cards.resuming import resume

from .throwing import Throwing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", mode: str, row: int = -1, setting: int = -1) -> None:
    resume(app, mode, throws.play, Throwing, row, setting)
