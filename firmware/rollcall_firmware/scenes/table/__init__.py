"""Table: the referee for real dice, with its menu and its result."""

from rollcall.cards import entries
from rollcall_firmware.games.cards.resuming import resume

from .referee import Referee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", mode: str, row: int = -1, setting: int = -1) -> None:
    resume(app, mode, entries.play, Referee, row, setting)
