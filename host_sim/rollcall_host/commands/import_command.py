"""`rollcall import`: verify the games in an export, a backup or a shared link, and archive them."""

import argparse
import os
import sqlite3
import sys
from pathlib import Path

from rollcall.history.backup import Backup
from rollcall.history.exports import BadFile
from rollcall.history.importing import Export, export_of
from rollcall.history.outcome import Outcome
from rollcall.history.people import ME
from rollcall.history.restoring import Restoring
from rollcall.history.text import count
from rollcall.sharing import comparing
from rollcall.sharing.text import title
from rollcall.sheet.record import Record

from .. import options
from ..archive import linked, logs, open_archive, opening, own_saves
from ..archive.export_text import GAME_ID, read_file, read_stream, read_text
from ..archive.keeper import Archive, changing
from ..archive.text import name_argument
from ..errors import UserError
from ..roster import clean_name

_LISTED = 10  # rows that could not be taken
_UNNAMED = "Friend"  # whose a link's game is, if nobody can be asked


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        nargs="*",
        metavar="FILE|LINK",
        help="an export or a backup; or a shared link or message, as it is or in a file"
        " (default, or -: standard input)",
    )
    parser.add_argument(
        "--as",
        dest="player",
        type=name_argument,
        metavar="NAME",
        help='whose games they are, or "me" (default: as the file says, or else you are asked)',
    )
    options.add_data_dir(parser)


def run(args: argparse.Namespace) -> None:
    # A message pasted without quotes comes as many words.
    typed = os.path.expanduser(" ".join(args.source)) or "-"
    if not os.path.exists(typed) and linked.is_shared(typed):
        _import_link(args, linked.read(typed))
        return
    if len(args.source) > 1:
        raise UserError("give one file or one link. Put quotes round a name that has spaces")
    name = "standard input" if typed == "-" else str(Path(typed))
    try:
        text = _read_input() if typed == "-" else read_text(Path(typed))
        shared = (
            not GAME_ID.search(text) and "rollcall-" not in text[:99] and linked.is_shared(text)
        )
        found = linked.read(text) if shared else read_file(text)
    except (UserError, BadFile) as error:
        raise UserError(f"{name}: {error}") from None
    if isinstance(found, Record):
        _import_link(args, found)
        return
    outcome = _restore(args, found) if isinstance(found, Backup) else _import(args, found)
    if not found.count:
        print(f"{name} holds no games.")
    _tell(outcome)
    for problem in outcome.problems(_LISTED):
        print(problem if problem.startswith("And ") else f"{name}, {problem}", file=sys.stderr)
    if outcome.faulty:
        raise UserError(f"{outcome.faulty:,} of {count(found.count, 'game')} could not be imported")


def _read_input() -> str:
    if sys.stdin.isatty():
        ending = "Ctrl+Z and Enter" if os.name == "nt" else "Ctrl+D"
        print(f"Paste a link or a shared result, then press Enter and {ending}.", file=sys.stderr)
    return read_stream(sys.stdin.buffer)


def _ask(db: sqlite3.Connection, question: str) -> str:
    """A name, or "" if there is nobody to ask or no answer."""
    if not sys.stdin.isatty():
        return ""
    known = ", ".join(dict.fromkeys([ME, *Archive(db).players()]))
    try:
        return clean_name(input(f"{question} Type one of {known}, or a new name: "))
    except EOFError:
        return ""


def _import(args: argparse.Namespace, export: Export) -> Outcome:
    with open_archive(args.data_dir, checked=True) as db:
        if args.player:
            export.choose(args.player)
        while doubt := export.question(Archive(db)):
            part, why = doubt
            part.chosen = _ask(db, f"{why[0].upper()}{why[1:]}. Whose are they?")
            if not part.chosen:
                raise UserError(f"{why}. Add --as NAME, or --as me for your own")
        with changing(db) as archive:
            return export.take_in(archive)


def _restore(args: argparse.Namespace, backup: Backup) -> Outcome:
    owner = args.player or ""
    with opening.changing_with_saves(args.data_dir) as (archive, session):
        friend = "" if archive.people.key(owner) == ME else owner
        household = own_saves.household_of(archive, session)
        return Restoring(archive, backup, friend).restore(household, session)


def _import_link(args: argparse.Namespace, record: Record) -> None:
    export, text = export_of(record), record.text()
    with open_archive(args.data_dir, checked=True) as db:
        holders = [game.players[0] for game in Archive(db).beginning(text) if game.own == text]
        said = args.player or next(iter(holders), "") or _ask(db, "Whose game is it?")
        export.choose(said or _UNNAMED)
        with changing(db) as archive:
            outcome = export.take_in(archive)
        if outcome.faulty:
            raise UserError(outcome.problems(1)[0])
        comparison = _comparison(archive, record, outcome.shares[0].player)
    ending = "given up" if record.given_up else f"score {record.game.total}"
    print(f"{title(record)}: {ending}, verified.")
    _tell(outcome)
    if not said:
        print("To change the name, import again with --as NAME, or --as me for your own games.")
    for line in comparison:
        print(line)


def _comparison(archive: Archive, record: Record, owner: str) -> list[str]:
    """A friend's game beside one's own, round by round; one's own beside each friend's outcome."""
    firsts: dict[str, Record] = {}
    for player, game in linked.on_same_dice(archive, record):
        firsts.setdefault(player, game)
    if owner != ME:
        mine = firsts.get(ME)
        return comparing.words(comparing.Comparison(mine, record), owner) if mine else []
    others = [(player, game) for player, game in firsts.items() if player != ME]
    return [comparing.outcome(comparing.Comparison(record, it), name)[0] for name, it in others]


def _tell(outcome: Outcome) -> None:
    for line in outcome.words("the archive") + logs.namesake_notes(outcome.namesakes):
        print(line)
