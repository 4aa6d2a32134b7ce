"""`rollcall export`: write one player's games, or back up everyone's."""

import argparse
import sqlite3
import sys
from pathlib import Path

from rollcall.history import backup
from rollcall.history.exports import writing
from rollcall.history.people import ME
from rollcall.history.text import count

from .. import options, saves
from ..archive import naming, open_archive, overwriting, own_saves
from ..archive.files import replacing
from ..archive.keeper import Archive
from ..archive.text import name_argument
from ..errors import UserError

_WRITERS = {"csv": writing.as_csv, "json": writing.as_json}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=options.path,
        metavar="FILE",
        help="where to write (default: standard output)",
    )
    parser.add_argument(
        "--all",
        action="store_true",
        help="a backup of everyone, with games in progress, which `rollcall import` restores",
    )
    parser.add_argument(
        "--format", choices=_WRITERS, help="(default: json if FILE ends in .json, else csv)"
    )
    parser.add_argument(
        "--as",
        dest="signature",
        type=name_argument,
        metavar="NAME",
        help="your name, for a friend who imports the file (default: that of --player)",
    )
    naming.add_player_option(parser)
    options.add_data_dir(parser)


def run(args: argparse.Namespace) -> None:
    kind = _kind(args)
    to_file = args.file not in (None, Path("-"))
    with open_archive(args.data_dir, checked=True) as db:
        text, games, said = _backup(db, args) if args.all else _export(db, args, kind)
        at_risk = overwriting.games_only_in(args.file, db) if to_file else 0
    if not to_file:
        if hasattr(sys.stdout, "reconfigure"):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        sys.stdout.write(text)
        return
    lacking = f"{count(at_risk, 'game')} that the archive in {args.data_dir} lacks"
    if at_risk and not games:
        raise UserError(
            f"there is nothing to export, and {args.file} holds {lacking}, so it was kept."
            " If they are yours, import it with --as me"
        )
    if not args.all and overwriting.is_backup(args.file):
        raise UserError(f"{args.file} is a backup of everyone. Add --all, or choose another name")
    with replacing(args.file, "utf-8-sig" if kind == "csv" else "utf-8") as file:
        file.write(text)
        if at_risk:
            copy = overwriting.keep_copy(args.file)
            print(f"{args.file} held {lacking}. It is kept as {copy}.", file=sys.stderr)
    print(f"Wrote {count(games, 'game')} to {args.file}.", *said, sep="\n")


def _kind(args: argparse.Namespace) -> str:
    suffix = args.file.suffix.lower() if args.file else ""
    if args.all and (args.format == "csv" or suffix in (".csv", ".xlsx", ".xls", ".ods")):
        raise UserError("a backup is JSON, which a spreadsheet would spoil. Name it .json")
    if args.all and (args.signature or args.player != ME):
        raise UserError("a backup has everyone, so it takes neither --player nor --as")
    if suffix in (".xlsx", ".xls", ".ods"):
        raise UserError("an export is CSV or JSON. Name it .csv, and a spreadsheet will open it")
    return str(args.format or ("json" if suffix == ".json" or args.all else "csv"))


def _export(
    db: sqlite3.Connection, args: argparse.Namespace, kind: str
) -> tuple[str, int, list[str]]:
    archive, player = Archive(db), naming.find_player(db, args.data_dir, args.player)
    rows = writing.rows_of(archive, player)
    text = _WRITERS[kind](args.signature or ("" if player == ME else player), rows)
    others = [it for it in archive.players() if it != ME and archive.people.at_home(it)]
    left_out = f"That leaves out {', '.join(others)}. For a backup of everyone, add --all."
    return text, len(rows), [left_out] * bool(others and player == ME)


def _backup(db: sqlite3.Connection, args: argparse.Namespace) -> tuple[str, int, list[str]]:
    archive = Archive(db)
    session = own_saves.session_of(saves.read_saves(args.data_dir) or saves.blank_store())
    text, games = backup.write(archive, own_saves.household_of(archive, session), session)
    return text, games, [f"It has everyone: {', '.join(dict.fromkeys([ME, *archive.players()]))}."]
