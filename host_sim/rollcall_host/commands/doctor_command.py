"""`rollcall doctor`: says what is attached, and what is wrong with it."""

import argparse
import platform
from collections.abc import Iterable

from rollcall import __version__

from .. import options
from ..device import drive
from ..device.examining import WRONG, Finding, examine_drive, examine_handheld
from ..errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive",
        nargs="?",
        type=options.path,
        metavar="DRIVE",
        help="check only this drive or folder (default: all that is plugged in)",
    )
    parser.add_argument("--port", help="check only this data port, or pyserial URL")


def run(args: argparse.Namespace) -> None:
    print(f"Roll Call {__version__}, Python {platform.python_version()}, {platform.system()}")
    everything = not (args.drive or args.port)
    folders = drive.attached() if everything else [args.drive] if args.drive else []
    problems = sum(_report(f"Drive {folder}", examine_drive(folder)) for folder in folders)
    if everything and not folders:
        problems += _report("Drive", [Finding(WRONG, drive.NO_DRIVE)])
    if everything or args.port:
        problems += _report("Data port", examine_handheld(args.port))
    if problems:
        raise UserError(f"found {problems} problem{'s' if problems > 1 else ''}.")
    print("\nNothing is wrong.")


def _report(heading: str, findings: Iterable[Finding]) -> int:
    """Print the findings as they come, and return how many are problems."""
    print(f"\n{heading}")
    problems = 0
    for level, text in findings:
        print(f"  {level:<8} {text}", flush=True)
        problems += level == WRONG
    return problems
