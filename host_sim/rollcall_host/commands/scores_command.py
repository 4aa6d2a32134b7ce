"""`rollcall scores`: list games and statistics, or give a Daily's result to share."""

import argparse
import sqlite3
import sys

from rollcall import calendar
from rollcall.history.text import count, printable
from rollcall.play.sheet_standings import Tally, verdict_from
from rollcall.sharing.text import share
from rollcall.sheet.parsing import parse
from rollcall.sheet.variants import rules_named

from .. import clock, coaching, options
from ..archive import cards_games, naming, open_archive, queries, statistics
from ..archive.games import kind_of
from ..archive.model import REPEAT, Game
from ..archive.text import short_date, shortlist
from ..errors import UserError
from ..site_address import site_address

_LISTED = 20
_LATEST = object()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--all", action="store_true", help=f"every game, not the latest {_LISTED}")
    what.add_argument(
        "--share",
        nargs="?",
        const=_LATEST,
        type=options.date,
        metavar="DATE",
        help="a Daily's result, without spoilers, and its link (default: the latest Daily)",
    )
    naming.add_player_option(parser)
    options.add_data_dir(parser)


def run(args: argparse.Namespace) -> None:
    with open_archive(args.data_dir) as db:
        player = naming.find_player(db, args.data_dir, args.player)
        if args.share:
            lines = _shared(db, player, None if args.share is _LATEST else calendar.iso(args.share))
        else:
            games = queries.latest(db, player, None if args.all else _LISTED)
            parts = _listing(games, player), _statistics(db, player), _remarks(db, player, args.all)
            lines = [line for part in parts if part for line in ("", *part)][1:]
    print("\n".join(lines))


def _listing(newest_first: list[Game], player: str) -> list[str]:
    if not newest_first:
        return ["No games yet. Play one with `rollcall play`, or fetch some with `rollcall pull`."]
    lines = [f"{'Game':>6}  {'Date':<10}  {'Mode':<15}  Score"]
    for game in reversed(newest_first):
        date = game.played or "no date"
        score, remark = kind_of(game.mode).listed(game)
        if game.seats and (seat := game.seat_of(player)) is not None:
            score, remark = _seated(game, seat, remark)
        line = f"{game.number:>6}  {date:<10}  {game.title:<15}  {score:>5}  {remark}"
        lines.append(line.rstrip())
    return lines


def _seated(game: Game, at: int, remark: str) -> tuple[str, str]:
    """The player's own score, and the others' after it."""
    own, others = game.seats[at], game.seats[:at] + game.seats[at + 1 :]
    theirs = ", ".join(f"{seat.called} {seat.total or '(lost)'}" for seat in others)
    result = theirs and f"{'won ' * bool(own.won)}against {theirs}"
    return str(own.total or "lost"), "; ".join(filter(None, (remark, result)))


def _statistics(db: sqlite3.Connection, player: str) -> list[str]:
    tallies = {mode.title(): tally for mode, tally in statistics.tallies(db, player).items()}
    for rules, tally in statistics.under_other_rules(db, player).items():
        tallies[f"Practice ({rules_named(rules).title})"] = tally
    lines = [
        f"{name}: {count(tally.games, 'game')}, best {tally.best}, average {tally.average:.1f}"
        for name, tally in tallies.items()
    ]
    if latest := queries.latest_counted_daily(db, player):
        try:
            current, longest = statistics.streaks_of(db, player, clock.today())
            lines.append(f"Streak: {count(current, 'day')}, longest {longest:,}")
        except UserError as error:
            lines.append(f"Streak: unknown, since {error}")
        for date, places in statistics.rankings(db, latest):
            ranking = ", ".join(f"{place.player} {place.total}" for place in places)
            lines.append(f"Daily of {short_date(date)}: {ranking}")
    for its in cards_games.option_sets(db, player):
        wins = f", best {its.best}, average win {its.average:.1f}" if its.wins else ""
        name = f"{its.mode.title()} ({its.summary})"
        lines.append(f"{name}: {count(its.games, 'game')}, {its.wins:,} won{wins}")
    for title, rows in statistics.wins(db).items():
        wins = ", ".join(f"{row.player} {row.won:,} of {row.games:,}" for row in rows)
        lines.append(f"Wins together ({title}): {wins}")
    if ladder := statistics.ladder(db, player):
        rungs = ", ".join(f"{level} {won:,} of {games:,}" for level, games, won in ladder)
        lines.append(f"Wins against rivals: {rungs}")
    if left_out := statistics.left_out(db, player):
        lines.append(f"Not counted: {left_out}")
    return lines


def _remarks(db: sqlite3.Connection, player: str, everything: bool) -> list[str]:
    lines = [
        f"Set aside: {id}: {printable(reason)}" for id, reason in queries.set_aside(db, player)
    ]
    lines = lines if everything else shortlist(lines, 5)
    if others := [name for name in queries.players(db) if name != player]:
        lines.append(f"Other players, for --player: {', '.join(others)}")
    return lines


def _shared(db: sqlite3.Connection, player: str, date: str | None) -> list[str]:
    site, game = site_address(), queries.daily(db, player, date)
    record = parse(game.bare_record)
    try:
        review = coaching.review(record)
    except UserError as error:
        review = None
        print(f"There is no verdict: {error}.", file=sys.stderr)
    squares = (sys.stdout.encoding or "").lower().startswith("utf")
    assert game.played, "a Daily always has its date"
    streak = statistics.streak_on(db, player, game.played)
    verdict = None
    if tally := statistics.tallies(db, player).get(record.mode):
        points = round(tally.average * tally.games)
        verdict = verdict_from(Tally(tally.games, points, tally.best), False, streak)
    return share(record, site, review, verdict, squares, repeat=game.standing == REPEAT)
