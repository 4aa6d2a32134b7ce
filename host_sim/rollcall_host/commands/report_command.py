"""`rollcall report`: write a page of charts, rankings and reviews."""

import argparse
import sys

from rollcall import calendar

from .. import clock, options, report
from ..archive import naming, open_archive, recent, reviews
from ..archive.files import replacing
from ..errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=options.path,
        default="rollcall-report.html",
        metavar="FILE",
        help="the page to write (default: %(default)s)",
    )
    parser.add_argument(
        "--reviews",
        type=_how_many,
        default=recent.LISTED,
        metavar="N",
        help="how many of the latest games open to a review (default: %(default)s)",
    )
    naming.add_player_option(parser)
    options.add_data_dir(parser)


def _how_many(text: str) -> int:
    if not (calendar.is_number(text) and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of games, such as 50")
    return int(text)


def run(args: argparse.Namespace) -> None:
    if args.file.suffix.lower() in (".csv", ".json"):
        raise UserError(f"a report is a web page, not {args.file.suffix}. For that, use export")
    today = clock.today()
    with open_archive(args.data_dir, checked=True) as db:
        player = naming.find_player(db, args.data_dir, args.player)
        losses = reviews.losses(db, player)
        latest = recent.recent(db, player, args.reviews)
        page = report.render(db, losses, latest, today, player)
    with replacing(args.file, "utf-8") as file:
        file.write(page)
    if note := losses.note or latest.note:
        print(note, file=sys.stderr)
    print(f"Wrote {args.file.resolve().as_uri()}")
