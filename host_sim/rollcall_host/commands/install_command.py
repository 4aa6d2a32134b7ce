"""`rollcall install`: puts the game on a CIRCUITPY drive, or into an empty folder."""

import argparse
from pathlib import Path

from rollcall.history.text import count

from .. import options
from ..builds import build_names
from ..device import (
    boards,
    copying,
    drive,
    hand_over,
    handheld,
    log_copy,
    planning,
    rescuing,
    restart,
    settings,
)
from ..device.survey import listed
from ..errors import UserError

_AGAIN = "Run this command again to finish: the saves and settings are unharmed."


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
        " (default: the wiring that is on the drive, or a PicoSystem's or MacroPad's own)",
    )
    parser.add_argument(
        "--site",
        metavar="ADDRESS",
        help='the browser edition, which the QR code of a result opens; "" for none'
        " (default: the address that is on the drive)",
    )
    parser.add_argument("--port", help="the data port on which to ask a handheld for its drive")
    options.add_data_dir(parser)


def run(args: argparse.Namespace) -> None:
    pin_map = settings.find_pin_map(args.board) if args.board else None
    folder: Path = args.drive or drive.find()
    board = drive.check(folder)
    if board:
        print(f"Found the {board} at {folder}.")
    wanted = settings.prepare(folder, board, pin_map, args.site)
    if board and board.is_unknown and not args.drive:  # it may be plugged in for something else
        raise UserError(
            f"Roll Call has no build for the {board.name}. To install on it all the same, "
            f"name its drive: rollcall install {folder}"
            + (f" --board {args.board}" if args.board else "")
        )
    if caution := boards.caution(board, wanted.wiring):
        print(caution)
    if not drive.is_writable(folder):
        if not board:
            raise UserError(f"{folder} is read-only, or you have no permission to write there.")
        folder = hand_over.take_over(folder, board.uid, args.port, print)
    plan = planning.plan_to_fit(folder, wanted)
    planning.check_room(plan)
    changes = plan.writes or plan.precious or plan.padding or plan.removals
    if (changes or plan.keeps) and (copy := log_copy.keep_unpulled(folder, args.data_dir)):
        what = (
            f"{count(copy.games, 'game')} never pulled"
            if copy.games
            else "parts that can't be read"
        )
        print(f"The handheld's log has {what}, so it was copied to the PC.")
        print(f'If the drive ever loses it, run: rollcall pull --log "{copy.path}"')
    if plan.rescues:
        copies = rescuing.rescue(folder, plan.rescues, args.data_dir)
        print(f"Moving to {copies}, as they may be yours: {listed(folder, plan.rescues)}.")
    try:
        copying.carry_out(plan, print)
    except OSError as error:
        raise UserError(f"writing to {folder} failed: {error.strerror}. {_AGAIN}") from None
    except KeyboardInterrupt:
        print(f"Stopped. {_AGAIN}")
        raise
    if changes:
        print(f"Installed Roll Call for {wanted.build} in {folder}, and checked every file.")
    else:
        print(f"Roll Call for {wanted.build} in {folder} is up to date.")
    if board and restart.restart(folder, board.uid):
        print("Restarted the board. It now keeps its drive, so that it can save.")
    elif board:
        print(f"Eject the drive. Then, so that it can save, {handheld.POWER_CYCLE}.")
