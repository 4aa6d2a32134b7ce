"""Every player's sheet, between two turns of pass and play."""

from rollcall_firmware.games.together.resuming import resume
from rollcall_firmware.games.together.sheets import Sheets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", mode: str) -> None:
    resume(app, mode, Sheets, None, False)
