"""What a maker is told at the start, on the rare occasion that there is something to tell."""

from rollcall_firmware.kernel.keymap import BACK, CHOOSE
from rollcall_firmware.widgets.notice import Notice

from . import restarts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from rollcall_firmware.boards.pico.board import PicoBoard

_TO_EDIT = "To edit settings.toml, switch off, then hold button %s as you plug into a PC."
_INSTALLED = "To save games, eject CIRCUITPY, switch off any battery, then unplug and replug."
_RESTARTED = "It stopped, and has restarted. Your saved games are safe."


def main(app: "Any", trouble: bool) -> None:
    """Put up whichever apply, one after another, before the game."""
    board: "PicoBoard" = app.board
    keymap = board.keymap

    def go_on(then: "Callable[[], None]") -> None:
        restarts.forget_trouble()
        restarts.guard(not board.pc_has_drive)
        then()

    to_go_on = keymap.press(CHOOSE) + " to go on."
    sections = [("Check settings.toml", fault) for fault in board.faults]
    if sections and not board.pc_has_drive:
        sections.append(("Check settings.toml", _TO_EDIT % keymap.name(keymap.drive_key)))
    spoken = ["Settings error. " + to_go_on] * len(sections)
    if not board.serial:  # boot.py has not run, as right after an installation
        sections.append(("Installed", _INSTALLED))
        spoken.append("Roll Call. Not saving. " + to_go_on)
    if trouble:
        print("Roll Call: restarted after a hang or a crash.")
        sections.append(("Error", _RESTARTED))
        spoken.append("Error. %s %s, Home." % (to_go_on, keymap.press(BACK)))
    # Home is for when the game is what stops it.
    home = (lambda: go_on(app.home)) if trouble else None
    app.open(Notice(app, sections, spoken, lambda: go_on(app.start), home))
