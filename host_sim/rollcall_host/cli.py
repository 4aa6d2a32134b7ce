"""The `rollcall` command line: picks a command, and turns its errors into one clear line."""

import argparse
import importlib
import os
import sys

from rollcall import __version__

from . import terminal
from .errors import UserError

COMMANDS = {
    "play": "play in the simulator, or as plain text",
    "players": "list or change the players, and whose a game is",
    "install": "put the game on a CIRCUITPY drive",
    "doctor": "say what is attached, and what is wrong with it",
    "trace": "find the lines of a board's traceback in the source",
    "pull": "fetch a handheld's score log over USB",
    "scores": "list games and statistics, or share a Daily's result",
    "export": "write a player's games as CSV or JSON, or back up everyone's",
    "import": "add the games in an export or a shared link, or restore a backup",
    "report": "write a page of charts, rankings and reviews",
    "review": "go through a game with the coach, move by move",
    "repair": "mend this PC's saves if they are damaged",
    "advise": "rank every move in a position",
}


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="rollcall", description="An open dice handheld.")
    if sys.version_info >= (3, 14):
        parser.color = False  # its escape codes would be spelt out
    parser.add_argument("--version", action="version", version=f"rollcall {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:  # importing only this one keeps every command quick to start
            module = importlib.import_module(f".commands.{name}_command", __package__)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def main(argv: list[str] | None = None) -> int:
    with terminal.plain_text():
        return _run(sys.argv[1:] if argv is None else argv)


def _run(argv: list[str]) -> int:
    args = _parser(argv[0] if argv else None).parse_args(argv)
    try:
        args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # as after `rollcall scores | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (UserError, OSError) as error:
        print(f"rollcall: {_describe(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)
