"""`rollcall trace`: gives a board's traceback the files and lines of this checkout."""

import argparse
import sys

from ..linker.tracebacks import traced


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Paste the traceback, or send it to standard input."


def run(args: argparse.Namespace) -> None:
    if sys.stdin.isatty():
        print("Paste the traceback. Then press Ctrl-D, or Ctrl-Z and Enter on Windows.")
    pasted = sys.stdin.buffer.read().decode(errors="replace")  # a serial line may add noise
    print("\n".join(map(traced, pasted.splitlines())))
