"""Table: the referee for real dice."""

from rollcall.cards import entries
from rollcall_firmware.games.cards.resuming import resume

from .referee import Referee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.standing import Plain
    from rollcall_firmware.kernel.app import App


def main(app: "App", mode: str, standing: "Plain | None" = None, where: object = None) -> None:
    resume(app, mode, entries.play, Referee, standing, where)
