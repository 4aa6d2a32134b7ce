"""Switches the simulated handheld on."""

from rollcall.play.players import Players
from rollcall_firmware.games.opening import open_mode
from rollcall_firmware.kernel.loop import Loop
from rollcall_firmware.kernel.starting import start_loop
from rollcall_firmware.kernel.ticks import FOREVER

from .board import SimulatedBoard


def start_app(board: SimulatedBoard, mode: str | None, player: int = 0) -> Loop:
    """The firmware as at power-on or, given a mode, as if that had been chosen from Home.

    `player` is the id of one to play as, in place of the one that the handheld remembers.
    """
    app = start_loop(board)
    if player:
        Players(app.session).play_as(player, False)
        app.start()
    if mode:
        app.home()
        arrive(app)
        open_mode(app, mode)
    arrive(app)
    return app


def arrive(app: Loop) -> None:
    """Finish any switch of scene, so that what the window does next meets the new screen."""
    while app.switching and app.step() != FOREVER:
        pass
