"""`rollcall pull`: archive a handheld's new games, set its clock, and hand back the figures."""

import argparse
import datetime
import sqlite3
import sys

from tqdm import tqdm

from rollcall.history.text import count
from rollcall.store import FILE_NAME

from .. import clock, options
from ..archive import open_archive, pulling, telling
from ..archive.model import ME, SEVERAL
from ..device import handheld, log_copy
from ..errors import UserError

_CLOCK_TRIES = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--port",
        help="a device such as COM4, or a pyserial URL such as socket://127.0.0.1:7000"
        " (default: the handheld that is plugged in)",
    )
    source.add_argument(
        "--log",
        type=options.path,
        metavar="FILE",
        help=f"a copy of a handheld's {FILE_NAME}, such as `rollcall install` makes",
    )
    options.add_data_dir(parser)


def run(args: argparse.Namespace) -> None:
    if args.log:
        log = log_copy.read(args.log)
        with open_archive(args.data_dir, checked=True) as db:
            _tell(pulling.pull_copy(db, log), str(args.log))
        return
    with open_archive(args.data_dir, checked=True) as db, handheld.connect(args.port) as link:
        with tqdm(desc="Pulling", unit=" games", leave=False, disable=None) as bar:

            def progress(done: int, expected: int) -> None:
                bar.total = expected
                bar.update(done - bar.n)

            result = pulling.pull(db, link, progress)
        _tell(result, link.name)
        if result.fault:
            raise result.fault
        _set_clock(link)
        if result.roster is None:
            raise _behind("it did not list its players")
        if result.roster:
            _hand_back(db, link, result.through)


def _tell(result: pulling.Pull, source: str) -> None:
    whose = "" if result.player == ME else f" for {result.player}"
    if result.added or not result.fault:
        print(f"Pulled {count(result.added, 'new game')}{whose} from {source}.")
    if set(result.shares) - {result.player}:
        print(f"Of those: {_shares(result.shares)}.")
    if whose:
        print(f'If that is you, run: rollcall players join "{result.player}" me')
    for note in result.notes:
        print(note, file=sys.stderr)


def _shares(games: dict[str, int]) -> str:
    order = sorted(games, key=lambda player: (player == SEVERAL, player != ME, player))
    return ", ".join(
        f"{games[it]:,} {'together' if it == SEVERAL else 'for ' + it}" for it in order
    )


def _hand_back(db: sqlite3.Connection, link: handheld.Handheld, last: int) -> None:
    if not (today := clock.known_today()):
        return
    try:
        if players := telling.hand_back(db, link, last, (today.year, today.month, today.day)):
            print(f"Brought its streaks and bests up to date for {', '.join(players)}.")
    except telling.TooOld:
        print("To have it show games played elsewhere too, update it with `rollcall install`.")
    except UserError as error:
        raise _behind(error) from None


def _behind(cause: object) -> UserError:
    return UserError(
        f"its games are archived, but its streaks and bests may be behind: {cause}. Pull again"
    )


def _set_clock(link: handheld.Handheld) -> None:
    try:
        clock.today()  # a PC that doesn't know the date must not pass that on
        for _ in range(_CLOCK_TRIES):
            now = datetime.datetime.now()
            answer = link.request(f"date {now:%Y-%m-%d %H:%M:%S}")
            # The request has no checksum, but the handheld says what it took it for.
            wanted = f"{now:%Y-%m-%d %H:%M}"
            shown = next((line[5:] for line in answer if line.startswith("date ")), wanted)
            if shown.startswith(wanted):
                print(f"Set its clock to {wanted}.")
                return
        print(f"The handheld's clock may be wrong: it says {shown}. Pull again.", file=sys.stderr)
    except UserError as error:
        print(f"The handheld's clock was not set: {error}.", file=sys.stderr)
