"""Why the best move is best."""

from rollcall.words.coach_why import Why
from rollcall_firmware.games.sheet.comparing.reasons import Reasons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall_firmware.kernel.app import App


def main(app: "App", why: "tuple[Any, ...]", words: str) -> None:
    app.open(Reasons(app, Why(*why), words))
