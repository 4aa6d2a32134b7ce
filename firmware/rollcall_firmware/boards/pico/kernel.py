"""Starts the game, or says why it can't. All that this file reaches stays loaded for good."""

from rollcall.errors import IllegalMove
from rollcall.store.bare import BareStore
from rollcall_firmware.boards import Panel
from rollcall_firmware.kernel.loop import Loop
from rollcall_firmware.kernel.scenes import HALT, POWER_ON, run
from rollcall_firmware.kernel.screen import UNLABELLED, Screen
from rollcall_firmware.widgets.text import pad, wrap

from .board import FedLog, PicoBoard
from .clock import Clock
from .speaker import PwmSpeaker

# What power-on makes that outlives it. The rest of its code is unloaded.
LASTING = (BareStore, Clock, FedLog, Loop, Panel, PicoBoard, PwmSpeaker)
IN_EVERY_SCENE = (IllegalMove, Screen, UNLABELLED, pad, wrap)


def main() -> None:
    """Never returns."""
    panels: "list[Panel]" = []  # the display, once there is one
    try:
        run(POWER_ON, panels).run()
    except Exception as error:
        run(HALT, error, panels[0] if panels else None)
