"""`rollcall players join`, `move` and `restore`: put right who is who, and whose a game is."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from rollcall import calendar
from rollcall.history import moving
from rollcall.history.game import Game
from rollcall.history.household import Household
from rollcall.history.people import ME
from rollcall.history.text import count, quote

from ..archive import naming, open_archive, opening, own_saves
from ..archive.keeper import Archive, changing
from ..archive.text import name_argument
from ..errors import UserError


def add_actions(
    actions: "argparse._SubParsersAction[argparse.ArgumentParser]",
) -> list[argparse.ArgumentParser]:
    restore = actions.add_parser("restore", help="bring back a removed player, with all they had")
    restore.add_argument("who", metavar="WHO")
    join = actions.add_parser("join", help="make one player of two, under the second's name")
    join.add_argument("who", metavar="WHO")
    join.add_argument("other", metavar="WHO")
    move = actions.add_parser("move", help="give games to another player")
    move.add_argument(
        "games", nargs="+", type=_numbers, metavar="GAME", help="its number in scores, or 12-20"
    )
    move.add_argument(
        "--to", required=True, type=name_argument, metavar="NAME", help="who gets them"
    )
    move.add_argument(
        "--from",
        dest="who",
        metavar="WHO",
        help="whose seat moves, in a game of several (default: me)",
    )
    return [restore, join, move]


def _numbers(typed: str) -> range:
    first, _, last = typed.partition("-")
    if not all(map(calendar.is_number, (first, last or first))) or int(last or first) < int(first):
        raise argparse.ArgumentTypeError(f"{quote(typed)} is not a game's number, or two as 12-20")
    return range(int(first), int(last or first) + 1)


@contextmanager
def _household(args: argparse.Namespace) -> Iterator[tuple[Archive, Household]]:
    with opening.changing_with_saves(args.data_dir) as (archive, session):
        yield archive, own_saves.household_of(archive, session)


def join(args: argparse.Namespace) -> list[str]:
    with _household(args) as (archive, household):
        one, other = (
            naming.find_player(archive.db, args.data_dir, it) for it in (args.who, args.other)
        )
        label, notes = household.join(one, other)
    return [f"{one} and {other} are now one player: {label}.", *notes]


def restore(args: argparse.Namespace) -> list[str]:
    with _household(args) as (archive, household):
        removed = household.removed()
        exact = [it for it in removed if archive.people.key(it) == archive.people.key(args.who)]
        found = exact or [it for it in removed if archive.people.answers_to(it, args.who)]
        if len(found) != 1:
            raise UserError(
                f"{quote(args.who)} is not one removed player. Those removed here are:"
                f" {', '.join(removed) or 'nobody'}"
            )
        household.enrol(found[0])
        return [f"{found[0]} is back.", *household.resume()]


def move(args: argparse.Namespace) -> list[str]:
    with open_archive(args.data_dir, checked=True) as db, changing(db) as archive:
        named = naming.find_player(db, args.data_dir, args.who) if args.who else ""
        new, games = archive.people.said(args.to), dict[int, Game]()
        (last,) = db.execute("SELECT coalesce(max(number), 0) FROM games").fetchone()
        for numbers in args.games:
            found = list(filter(None, map(archive.numbered, numbers[: last + 1])))
            if not found or numbers[-1] > last:
                raise UserError(
                    f"there is no game {numbers[-1]}. `rollcall scores` has the numbers"
                )
            games |= {game.number: game for game in found}
        owners = {named or (ME if game.results else game.players[0]) for game in games.values()}
        if len(owners) > 1:
            raise UserError("those are the games of several players. Give each one's alone")
        (old,) = owners
        moving.move(archive, list(games.values()), old, new)
    return [f"Moved {count(len(games), 'game')} from {old} to {new}."]


ACTIONS = {"join": join, "move": move, "restore": restore}
