"""`rollcall import`: verify the games in an export or a shared link, and archive them."""

import argparse
import os
import sqlite3
import sys
from pathlib import Path

from rollcall.sharing import comparing
from rollcall.sharing.text import title
from rollcall.sheet.record import Record

from .. import options
from ..archive import linked, open_archive
from ..archive.export_file import RawRow, read_rows
from ..archive.export_text import GAME_ID, read_stream, read_text
from ..archive.importing import Import, import_rows
from ..archive.model import ME
from ..archive.text import count, name_argument, shortlist
from ..errors import UserError

_LISTED = 10  # rows that could not be taken


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        nargs="*",
        metavar="FILE|LINK",
        help="a CSV or JSON export; or a shared link or message, as it is or in a file"
        " (default, or -: standard input)",
    )
    parser.add_argument(
        "--as",
        dest="player",
        type=name_argument,
        metavar="NAME",
        help='whose games they are, or "me" (default: the name in the file, or else of the file;'
        ' for a link, "Friend")',
    )
    options.add_data_dir(parser)


def run(args: argparse.Namespace) -> None:
    typed = " ".join(args.source) or "-"  # a message pasted without quotes comes as many words
    if not os.path.exists(typed) and linked.is_shared(typed):
        _import_link(args, linked.read(typed))
        return
    if len(args.source) > 1:
        raise UserError("give one file or one link. Put quotes round a name that has spaces")
    name, stem = ("standard input", "") if typed == "-" else (str(Path(typed)), Path(typed).stem)
    try:
        text = _read_input() if typed == "-" else read_text(Path(typed))
        shared = None if GAME_ID.search(text) or not linked.is_shared(text) else linked.read(text)
        rows = [] if shared else read_rows(text)
    except UserError as error:
        raise UserError(f"{name}: {error}") from None
    if shared:
        _import_link(args, shared)
    else:
        _import_export(args, rows, name, stem)


def _read_input() -> str:
    if sys.stdin.isatty():
        ending = "Ctrl+Z and Enter" if os.name == "nt" else "Ctrl+D"
        print(f"Paste a link or a shared result, then press Enter and {ending}.", file=sys.stderr)
    return read_stream(sys.stdin.buffer)


def _import_link(args: argparse.Namespace, record: Record) -> None:
    with open_archive(args.data_dir, checked=True) as db:
        result = linked.keep(db, record, args.player)
        if result.faulty:
            raise UserError(result.problems[0])
        comparison = _comparison(db, record, next(iter(result.players)))
    ending = "given up" if record.given_up else f"score {record.game.total}"
    print(f"{title(record)}: {ending}, verified.")
    _print_counts(result)
    for line in comparison:
        print(line)


def _comparison(db: sqlite3.Connection, record: Record, owner: str) -> list[str]:
    """A friend's game beside one's own, round by round; one's own beside each friend's outcome."""
    firsts: dict[str, Record] = {}
    for player, game in linked.on_same_dice(db, record):
        firsts.setdefault(player, game)
    if owner != ME:
        mine = firsts.get(ME)
        return comparing.words(comparing.Comparison(mine, record), owner) if mine else []
    others = [(player, game) for player, game in firsts.items() if player != ME]
    return [comparing.outcome(comparing.Comparison(record, it), name)[0] for name, it in others]


def _import_export(args: argparse.Namespace, rows: list[RawRow], name: str, stem: str) -> None:
    with open_archive(args.data_dir, checked=True) as db:
        result = import_rows(db, rows, args.player, stem)
    if not rows:
        print(f"{name} holds no games.")
    _print_counts(result)
    for line in shortlist([f"{name}, {problem}" for problem in result.problems], _LISTED):
        print(line, file=sys.stderr)
    if result.faulty:
        raise UserError(f"{result.faulty:,} of {count(len(rows), 'game')} could not be imported")


def _print_counts(result: Import) -> None:
    for player, games in result.players.items():
        known = f"; the archive already had {games.known:,}" if games.known else ""
        print(f"Added {count(games.added, 'game')} for {player}{known}.")
        if games.moved:
            print(f"Moved {count(games.moved, 'game')} to {player} from another name.")
        if games.redated:
            print(f"Changed the date of {count(games.redated, 'game')} to the one in the file.")
    for note in result.notes:
        print(note)
    if result.named_after_file:
        print("To change the name, import again with --as NAME, or --as me for your own games.")
