"""`rollcall review`: go through an archived game, or a record, with the coach, move by move."""

import argparse
import sqlite3
from typing import NamedTuple

from rollcall import calendar
from rollcall.history.text import quote

from .. import options
from ..archive import linked, naming, open_archive, pasted, queries
from ..archive.games import kind_of
from ..archive.model import ME, SEVERAL, Game
from ..errors import UserError


class _Pasted(NamedTuple):
    record: str


class _Shared(NamedTuple):
    text: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="?",
        type=_which,
        metavar="GAME",
        help="its number in `rollcall scores`, a Daily's date, a shared link, or a record such as"
        " S1D20261225-37M... (default: the latest game)",
    )
    naming.add_player_option(parser)
    options.add_data_dir(parser)


def _which(typed: str) -> int | str | _Pasted | _Shared:
    if linked.is_shared(typed):
        return _Shared(typed)
    if pasted.is_record(record := pasted.tidied(typed)):
        return _Pasted(record)
    text = typed.strip()
    if calendar.is_number(text):
        return int(text)
    try:
        return calendar.iso(calendar.parse(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(
            f"{quote(typed)} is not a game's number or a record, and {error}"
        ) from None


def run(args: argparse.Namespace) -> None:
    if isinstance(args.game, _Shared):
        game, player = pasted.game_of(linked.read(args.game.text).text(), args.player)
    elif isinstance(args.game, _Pasted):
        game, player = pasted.game_of(args.game.record, args.player)
    else:
        with open_archive(args.data_dir) as db:
            player = naming.find_player(db, args.data_dir, args.player)
            game = _find(db, player, args.game)
    print(_title(game), *kind_of(game.mode).story(game, player), sep="\n")


def _find(db: sqlite3.Connection, player: str, which: int | str | None) -> Game:
    if isinstance(which, str):
        return queries.daily(db, player, which)
    if which is not None:
        return queries.numbered(db, which)
    if games := queries.latest(db, player, 1):
        return games[0]
    if others := [name for name in queries.players(db) if name != player]:
        raise UserError(f"no games yet for {player}. --player takes: {', '.join(others)}")
    raise UserError("no games yet. Play one with `rollcall play`, or use `rollcall pull`")


def _title(game: Game) -> str:
    parts = game.described
    parts += [f"played by {game.player}"] if game.player not in (ME, SEVERAL) else []
    return f"{f'Game {game.number}' if game.number else 'Record'}: {', '.join(parts)}"
