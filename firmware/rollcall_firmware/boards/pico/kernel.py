"""Starts the game, or says why it can't. All that this file reaches stays loaded for good."""

from rollcall.errors import IllegalMove
from rollcall.store.bare import BareStore
from rollcall_firmware.boards import Panel
from rollcall_firmware.kernel.app import App
from rollcall_firmware.kernel.autosave import Autosave
from rollcall_firmware.kernel.buttons import Buttons
from rollcall_firmware.kernel.loop import Loop
from rollcall_firmware.kernel.port import Port
from rollcall_firmware.kernel.power import Power
from rollcall_firmware.kernel.scenes import HALT, POWER_ON, run
from rollcall_firmware.kernel.screen import UNLABELLED, Screen
from rollcall_firmware.kernel.sound import Sound
from rollcall_firmware.ui import Layout
from rollcall_firmware.ui.canvas import Canvas
from rollcall_firmware.ui.compact import CompactLayout
from rollcall_firmware.ui.roomy import RoomyLayout
from rollcall_firmware.widgets.text import pad, wrap

from .board import FedLog, PicoBoard
from .clock import Clock
from .speaker import PwmSpeaker

# What power-on makes that outlives it. The rest of its code is unloaded.
LASTING = (BareStore, Clock, FedLog, Loop, Panel, PicoBoard, PwmSpeaker)
# Nothing makes another of these, so their constructors go too.
MADE_ONCE = LASTING + (App, Autosave, Buttons, Canvas, Layout, Port, Power, Sound)
# Nothing reads this. Naming them here has the linker put them in the kernel, not in each scene.
IN_EVERY_SCENE = (IllegalMove, Screen, UNLABELLED, pad, wrap)


def main() -> None:
    """Never returns."""
    panels: "list[Panel]" = []  # the display, once there is one
    try:
        app = run(POWER_ON, panels)
        for kind in MADE_ONCE:
            del kind.__init__
        for layout in (CompactLayout, RoomyLayout):  # the labels that this board never draws
            if not isinstance(app.layout, layout):
                del layout.five
            if app.keymap.legend or not isinstance(app.layout, layout):
                del layout.keys
        app.run()
    except Exception as error:
        run(HALT, error, panels[0] if panels else None)
