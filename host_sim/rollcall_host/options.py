"""Command-line options that several commands share."""

import argparse
import os
from pathlib import Path

import platformdirs

from rollcall import calendar


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    try:
        usual = platformdirs.user_data_dir("rollcall", False)
    except RuntimeError:  # there is no home folder, so the user must name a folder
        usual = None
    default = os.environ.get("ROLLCALL_DATA_DIR") or usual
    parser.add_argument(
        "--data-dir",
        type=path,
        default=default,
        required=default is None,
        metavar="DIR",
        help="where saves and the archive are kept (default: %(default)s)",
    )


def path(text: str) -> Path:
    """An argparse type that expands ~, which not every shell does."""
    try:
        return Path(text).expanduser()
    except RuntimeError:
        home = Path(text).parts[0]
        raise argparse.ArgumentTypeError(
            f"no home folder is known for {home}. Give the whole path, or ./{text} if the name"
            " really begins with ~"
        ) from None


def date(text: str) -> tuple[int, int, int]:
    """An argparse type for YYYY-MM-DD."""
    try:
        return calendar.parse(text.strip())
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text!r}: {error}") from None
