"""`rollcall install`: puts the game on a CIRCUITPY drive, or into an empty folder."""

import argparse
from pathlib import Path

from .. import options
from ..builds import build_names
from ..device import bytecode, copying, drive, hand_over, handheld, planning, restart, settings
from ..errors import UserError

_AGAIN = "Run this command again to finish: the saves and settings are unharmed."
_AS_SOURCE = "so Roll Call goes on as source, which is larger and slower."
_FOR_BYTECODE = (
    f"Put CircuitPython {bytecode.TESTED} on the board, from {drive.DOWNLOADS}: "
    "that takes bytecode, which is smaller."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive",
        nargs="?",
        type=options.path,
        metavar="DRIVE",
        help="the CIRCUITPY drive, or an empty folder (default: the board that is plugged in)",
    )
    parser.add_argument(
        "--board",
        metavar="BUILD",
        help=f"{', '.join(build_names())}, or the file of your own pin map"
        " (default: the wiring that is on the drive)",
    )
    parser.add_argument("--port", help="the data port on which to ask a handheld for its drive")


def run(args: argparse.Namespace) -> None:
    pin_map = settings.find_pin_map(args.board) if args.board else None
    folder: Path = args.drive or drive.find()
    board = drive.check(folder)
    if board:
        print(f"Found a {board} at {folder}.")
        if board.id and board.id not in drive.PICOS:
            print("Roll Call is made for the Raspberry Pi Pico. It may not run on this board.")
    wanted = settings.prepare(folder / settings.FILE_NAME, pin_map)
    if not drive.is_writable(folder):
        if not board:
            raise UserError(f"{folder} is read-only, or you have no permission to write there.")
        folder = hand_over.take_over(folder, board.uid, args.port, print)
    as_bytecode = not board or board.takes_bytecode
    plan = planning.plan(folder, wanted, as_bytecode)
    if as_bytecode:
        planning.check_room(plan)
    else:
        print(f"The bytecode of that CircuitPython is not known to match, {_AS_SOURCE}")
        planning.check_room(plan, _FOR_BYTECODE)
    try:
        copying.carry_out(plan, print)
    except OSError as error:
        raise UserError(f"writing to {folder} failed: {error.strerror}. {_AGAIN}") from None
    except KeyboardInterrupt:
        print(f"Stopped. {_AGAIN}")
        raise
    if plan.writes:
        print(f"Installed Roll Call for {wanted.build} in {folder}, and checked every file.")
    else:
        print(f"Roll Call for {wanted.build} in {folder} is up to date.")
    if board and restart.restart(folder, board.uid):
        print("Restarted the board. It now keeps its drive, so that it can save.")
    elif board:
        print(f"Eject the drive. Then, so that it can save, {handheld.POWER_CYCLE}.")
