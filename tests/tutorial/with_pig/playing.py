"""Pig by the buttons. This folder is run only in a checkout that has followed the tutorial."""

from rollcall.added.pig import HOLD, ROLL, Pig
from rollcall_firmware.kernel.keymap import BACK, CHOOSE

RIVALS_MOVE_MS = 1000
BEGUN = {"pig": "5-", "mode": "pig"}  # its dice are 5 4 6 5 5 4 1 6 3


def roll(player, times=1):
    for _ in range(times):
        player.do(CHOOSE)


def hold(player):
    player.do(BACK)


def nearly_ended(winner):
    """The save of a game that this seat will win with the next roll."""
    for seed in range(100):
        game = Pig(seed)
        while not game.over:
            before = game.text()
            game.play(HOLD if game.points >= 20 else ROLL)
        if game.mover == winner:
            return {"pig": before, "mode": "pig"}
    raise AssertionError("that seat never wins")
