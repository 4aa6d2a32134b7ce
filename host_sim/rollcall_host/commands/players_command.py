"""`rollcall players`: list or change the players on this PC or a handheld."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rollcall.errors import IllegalMove
from rollcall.play.player import Player
from rollcall.play.players import Roster
from rollcall.play.session import FIRST, Session
from rollcall.store import Store

from .. import clock, options, saves
from ..archive.playing import playing
from ..archive.roster_requests import ask_players, give_name
from ..device import handheld
from ..errors import UserError
from ..roster import check_names, clean_name, find_player, listed
from . import mending_players


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _add_place(parser)
    options.add_data_dir(parser)
    parser.set_defaults(port=None, handheld=False)
    actions = parser.add_subparsers(dest="action", metavar="ACTION", help="(default: list them)")
    add = actions.add_parser("add", help="add a player")
    rename = actions.add_parser("rename", help="change a player's name")
    remove = actions.add_parser("remove", help="remove a player, but none of their logged games")
    for action in (rename, remove):
        action.add_argument("who", metavar="WHO", help="their name or number")
    for action in (add, rename):
        action.add_argument("name", metavar="NAME")
    remove.add_argument("--yes", action="store_true", help="don't ask first")
    # Each action has the options again, so that they may come last as well.
    for action in (add, rename, remove):
        _add_place(action)
    for action in (add, rename, remove, *mending_players.add_actions(actions)):
        action.add_argument(
            "--data-dir",
            type=options.path,
            default=argparse.SUPPRESS,
            metavar="DIR",
            help="where saves and the archive are kept",
        )


def _add_place(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--handheld",
        action="store_true",
        default=argparse.SUPPRESS,
        help="those on the handheld that is plugged in, not on this PC",
    )
    parser.add_argument(
        "--port", default=argparse.SUPPRESS, help="those on the handheld at this port, as for pull"
    )


def run(args: argparse.Namespace) -> None:
    try:
        if args.action in mending_players.ACTIONS:
            if args.handheld or args.port:
                raise UserError(f"{args.action} is for this PC. The next pull tells the handheld")
            print(*mending_players.ACTIONS[args.action](args), sep="\n")
            return
        players = _on_handheld(args) if args.handheld or args.port else _on_this_pc(args)
    except IllegalMove as error:
        raise UserError(str(error)) from None
    for player in players:
        print(f"{player.number}  {clean_name(player.called)}{' (me)' * (player.id == FIRST)}")


def _on_handheld(args: argparse.Namespace) -> list[Player]:
    if args.action == "remove":
        raise UserError(
            "a handheld's player is removed on the handheld itself, in Settings, Players"
        )
    with handheld.connect(args.port) as link:
        roster = _roster(saves.blank_store())
        roster.players = ask_players(link)
        if not args.action:
            return roster.players
        player, said = _name(roster, args)  # on a copy, which explains a refusal best
        give_name(link, player if args.action == "rename" else None, player.name)
        print(said)
        return ask_players(link)


def _on_this_pc(args: argparse.Namespace) -> list[Player]:
    folder = args.data_dir
    found = saves.read_saves(folder) or saves.blank_store()
    roster = _roster(found)
    if advice := saves.remedy(folder, found):
        if args.action:
            raise UserError(advice)
        print(advice, file=sys.stderr)
    if not args.action:
        return roster.players
    if args.action != "remove":
        _name(roster, args)  # on a copy first, so that a refusal makes no saves
        with _changing(folder) as roster:
            _, said = _name(roster, args)
    elif _who(roster, args.who).id == FIRST:
        raise UserError("the first player can't be removed, only renamed")
    else:
        with _changing(folder) as roster:
            said = _remove(roster, args)
    print(said)
    return roster.players


def _name(roster: Roster, args: argparse.Namespace) -> tuple[Player, str]:
    """Add or rename a player. Return them, and what to say."""
    if not (name := clean_name(args.name)):
        raise UserError("a name can't be blank")
    player = _who(roster, args.who) if args.action == "rename" else None
    if (holder := find_player(roster, name)) and holder is not player:
        raise UserError(f"{name} already stands for player {holder.number}")
    if not player:
        check_names(roster, [name])
        return roster.add(name), f"Added {name}."
    said = f"{clean_name(player.called)} is now {name}."
    roster.rename(player, name)
    return player, said


def _remove(roster: Roster, args: argparse.Namespace) -> str:
    player = _who(roster, args.who)
    name = clean_name(player.called)
    if not args.yes:
        print(f"{name} will no longer be offered in play. Their games stay in the archive.")
        try:
            answer = input(f"Remove {name}? [y/N] ")
        except EOFError:
            raise UserError("nobody was removed, since no answer came. Add --yes") from None
        if answer.strip().lower() not in ("y", "yes"):
            return "Nobody was removed."
    roster.remove(player)
    return f'Removed {name}. To undo that, run: rollcall players restore "{name}"'


def _who(roster: Roster, typed: str) -> Player:
    if player := find_player(roster, typed):
        return player
    raise UserError(f"there is no player {clean_name(typed)!r}. The players are {listed(roster)}")


@contextmanager
def _changing(folder: Path) -> Iterator[Roster]:
    with saves.open_saves(folder) as (nvm, file), playing(folder, nvm, file) as store:
        yield _roster(store)
        if advice := saves.remedy(folder, store):
            raise UserError(advice)


def _roster(store: Store) -> Roster:
    session = Session(store, os.urandom, clock.HostClock())
    roster = Roster(session)
    if session.set_aside:
        raise UserError("the list of players in the saves needs a newer rollcall, or is damaged")
    return roster
