"""`rollcall review`: go through an archived game with the coach, move by move."""

import argparse
import sqlite3
import sys

from rollcall import calendar
from rollcall.coach import review_narration
from rollcall.coach.advice import Choice, tenths
from rollcall.coach.narration import amount, move_words
from rollcall.sheet import Game as SheetGame
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import Record

from .. import coaching, options
from ..archive import cards_games, open_archive, queries
from ..archive.model import COUNTED, ME, Game
from ..archive.text import short_date
from ..errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="?",
        type=_number_or_date,
        metavar="GAME",
        help="its number in `rollcall scores`, or a Daily's date (default: the latest game)",
    )
    parser.add_argument("--player", default=ME, metavar="NAME", help="an imported player's game")
    options.add_data_dir(parser)


def _number_or_date(text: str) -> int | str:
    if calendar.is_number(text):
        return int(text)
    try:
        return calendar.iso(calendar.parse(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text!r} is not a game's number, and {error}") from None


def run(args: argparse.Namespace) -> None:
    with open_archive(args.data_dir) as db:
        game = _find(db, queries.find_player(db, args.player), args.game)
    if game.is_cards:  # the coach knows only the sheet game
        print(_title(game), cards_games.options_of(game.record), "", sep="\n")
        print(*cards_games.story(game.record), sep="\n")
        return
    record = parse(game.record)
    try:
        review = coaching.review(record)
    except UserError as error:
        review = None
        print(f"These are the moves without the coach: {error}.", file=sys.stderr)

    print(_title(game), "", *_moves(record, review.choices if review else []), "", sep="\n")
    if not review:
        print(f"Score {game.total}.")
        return
    print(*review_narration.summary_lines(review), "", sep="\n")
    if review.costliest:
        print("Costliest choices", *map(review_narration.mistake, review.costliest), sep="\n")
    else:
        print(review_narration.NO_MISTAKES)


def _find(db: sqlite3.Connection, player: str, which: int | str | None) -> Game:
    if isinstance(which, str):
        return queries.daily(db, player, which)
    if which is not None:
        return queries.numbered(db, which)
    if games := queries.latest(db, player, 1):
        return games[0]
    raise UserError("no games yet. Play one with `rollcall play`, or use `rollcall pull`")


def _title(game: Game) -> str:
    parts = [f"{game.mode.title()} {game.code}".strip()]
    parts += [short_date(game.played)] if game.played else []
    parts += [game.standing] if game.standing != COUNTED else []
    parts += [f"played by {game.player}"] if game.player != ME else []
    return f"Game {game.number}: {', '.join(parts)}"


def _moves(record: Record, choices: list[Choice]) -> list[str]:
    """A table. Its last two columns are filled where a choice cost something."""
    rows = [("Round", "Dice", "Move", "Total", *(("Cost", "Best") if choices else ("", "")))]
    game = SheetGame(record.table)
    shown = None
    for index, move in enumerate(record.game.moves):
        dice, round = game.dice, game.round
        game.play(move)
        cost = best = ""
        if choices and tenths(choices[index].cost):
            cost, best = amount(choices[index].cost), move_words(dice, choices[index].best)
        number = "" if round == shown else str(round + 1)
        total = str(game.total) if game.round > round else ""
        rows.append((number, " ".join(map(str, dice)), move_words(dice, move), total, cost, best))
        shown = round
    if record.given_up:
        rows.append((str(game.round + 1), " ".join(map(str, game.dice)), "give up", "", "", ""))
    return ["{:>5}  {:<9}  {:<27}  {:>5}  {:>5}  {}".format(*row).rstrip() for row in rows]
