"""Cards: dice thrown on the screen."""

from rollcall.cards import throws
from rollcall_firmware.games.cards.resuming import resume

from .throwing import Throwing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.standing import Plain
    from rollcall_firmware.kernel.app import App


def main(app: "App", mode: str, standing: "Plain | None" = None, where: object = None) -> None:
    resume(app, mode, throws.play, Throwing, standing, where)
