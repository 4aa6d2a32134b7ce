"""`rollcall pull`: archive a handheld's new games, set its clock, and hand back the figures."""

import argparse
import datetime
import sqlite3
import sys
from typing import NoReturn

from tqdm import tqdm

from rollcall.history.people import ME
from rollcall.history.pull import flow
from rollcall.history.pull.haul import Haul
from rollcall.history.pull.link import Fault
from rollcall.store import FILE_NAME

from .. import clock, options
from ..archive import logs, open_archive, pulling
from ..device import handheld, log_copy
from ..errors import UserError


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
    with (
        open_archive(args.data_dir, checked=True) as db,
        handheld.connect(args.port) as device,
        tqdm(desc="Pulling", unit=" games", leave=False, disable=None) as bar,
    ):
        device.run(flow.pull(device.link, device.hello, _AtTerminal(db, device.name, bar)))


class _AtTerminal(pulling.IntoArchive):
    def __init__(self, db: sqlite3.Connection, source: str, bar: "tqdm[NoReturn]") -> None:
        super().__init__(db)
        self._source, self._bar = source, bar

    def now(self) -> tuple[tuple[int, int, int], tuple[int, int, int]]:
        try:
            clock.today()  # a PC that doesn't know the date must not pass that on
        except UserError as error:
            raise Fault(str(error)) from None
        now = datetime.datetime.now()
        return (now.year, now.month, now.day), (now.hour, now.minute, now.second)

    def progress(self, done: int, expected: int) -> None:
        self._bar.total = expected
        self._bar.update(done - self._bar.n)

    def report(self, haul: Haul) -> None:
        self._bar.close()
        _tell(haul, self._source)

    def say(self, sentence: str) -> None:
        print(sentence)

    def warn(self, sentence: str) -> None:
        print(sentence, file=sys.stderr)


def _tell(haul: Haul, source: str) -> None:
    for line in haul.words(source):
        print(line)
    if haul.player != ME:
        print(f'If that is you, run: rollcall players join "{haul.player}" me')
    for note in logs.namesake_notes(haul.namesakes) + haul.notes:
        print(note, file=sys.stderr)
