"""Switches the simulated handheld on."""

from rollcall.play import BY_KEY
from rollcall_firmware.shell.loop import Loop

from .board import SimulatedBoard


def start_app(board: SimulatedBoard, mode: str | None) -> Loop:
    """The firmware as at power-on or, given a mode, as if that had been chosen from Home."""
    app = Loop(board)
    if mode:
        app.home()
        app.entry(BY_KEY[mode]).open_mode(app, mode)
    else:
        app.start()
    return app
