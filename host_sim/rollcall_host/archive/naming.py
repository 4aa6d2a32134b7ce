"""Finds the player whom --player names."""

import argparse
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

from rollcall.history.people import ME
from rollcall.history.text import quote
from rollcall.play.players import Roster

from .. import roster
from ..errors import UserError
from ..saves import read_saves
from .keeper import Archive
from .own_saves import session_of


def add_player_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--player",
        default=ME,
        metavar="NAME",
        help="a player of your handheld or this PC, or an imported one (default: you)",
    )


def find_player(db: sqlite3.Connection, data_dir: Path, typed: str) -> str:
    """By the archive's name for them, or else by what this PC's saves or a handheld call them."""
    archive = Archive(db)
    people = archive.people
    if people.key(typed) == ME:
        return ME
    here = _on_this_pc(archive, data_dir, typed)
    if here and not people.is_real(typed):
        return here
    if found := people.labelled(typed):
        if found != ME and ME in (here, *people.given(typed)):
            print(f"{found} is your own name too. For your games, say me.", file=sys.stderr)
        return found
    named = people.given(typed) or [it for it in people.labels() if people.answers_to(it, typed)]
    if not here and len(named) > 1 and people.key(typed):
        raise UserError(f"{quote(typed)} could be {' or '.join(named)}. Give one of those names")
    if here or named and people.key(typed):
        return here or named[0]
    known = ", ".join(dict.fromkeys([ME, *archive.players()]))
    raise UserError(f"there is no player called {quote(typed)}. The archive has: {known}")


def _on_this_pc(archive: Archive, data_dir: Path, typed: str) -> str | None:
    with suppress(UserError):  # opening the archive has told of saves that can't be read
        saves = read_saves(data_dir)
        if saves and (person := roster.find_player(Roster(session_of(saves)), typed)):
            member = archive.people.members.get((saves.device, person.id))
            return member.player if member else None
    return None
