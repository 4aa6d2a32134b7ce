"""`rollcall play`: the simulator's window, its headless form, or plain text."""

import argparse
import io
import os
import signal
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from rollcall.play.players import Roster
from rollcall.play.session import Session
from rollcall.sheet.lines import RULE_KEYS
from rollcall.store import Store
from rollcall.together import PAD, PARTY
from rollcall.together.rivals import TITLES, level_named
from rollcall.words.upkeep import saving_problem

from .. import options, text
from ..archive.playing import playing
from ..builds import DEFAULT_BUILD, build_names
from ..choosing import MODE_TITLES, Wish, arrange, checked
from ..clock import HostClock
from ..errors import UserError
from ..saves import open_saves, remedy
from ..simulator.pin_map import read_wiring
from ..site_address import site_address


def _port(typed: str) -> int:
    if not (typed.isascii() and typed.isdigit() and int(typed) < 65536):
        raise argparse.ArgumentTypeError(f"{typed!r} is not a port from 0 to 65535")
    return int(typed)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        metavar="BUILD",
        default=DEFAULT_BUILD,
        help=f"what to simulate: {', '.join(build_names())}, or your own pin map's file "
        "(default: %(default)s)",
    )
    parser.add_argument(
        "--mode",
        type=str.lower,
        choices=list(MODE_TITLES),
        help="go straight to this mode; party is pass and play, and pad a scorepad for real dice",
    )
    parser.add_argument("--player", metavar="NAME", help="that player's games; made on first use")
    parser.add_argument(
        "--players",
        type=lambda typed: tuple(typed.split(",")),
        default=(),
        metavar="NAME,NAME",
        help="who plays party, pad, cards or table, in order (with no --mode: party)",
    )
    parser.add_argument(
        "--rival",
        action="append",
        default=[],
        type=str.lower,
        choices=[title.lower() for title in TITLES],
        metavar="LEVEL",
        help="pass and play against the computer: %(choices)s. Repeat it for more rivals",
    )
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=RULE_KEYS,
        help="for practice, party or pad (with no --mode: practice)",
    )
    parser.add_argument(
        "--date", type=options.date, metavar="YYYY-MM-DD", help="play as if it were this date"
    )
    options.add_data_dir(parser)
    parser.add_argument(
        "--listen",
        type=_port,
        metavar="PORT",
        help="serve the serial protocol on 127.0.0.1; 0 picks a free port",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--text", action="store_true", help="play in plain lines, with no window")
    form.add_argument("--headless", action="store_true", help="run with no window, for --listen")


def run(args: argparse.Namespace) -> None:
    if args.text and args.listen is not None:
        raise UserError("--listen needs the simulator, so it can't go with --text")
    if args.headless and args.listen is None:
        args.listen = 0  # or nothing could reach the game
    rivals = "".join(map(level_named, args.rival))
    wish = checked(Wish(args.mode, args.player, args.players, args.rules, rivals=rivals))
    read_wiring(args.board)  # so that a wrong one is refused before any saves are made
    site_address()  # and this before a game is played to its end
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that holds are saved on the way out
    with (
        open_saves(args.data_dir) as (nvm, file),
        playing(args.data_dir, nvm, file, args.date) as store,
    ):
        told = _tell_remedy(args.data_dir, store, "")
        try:
            if args.text:
                _play_text(args, store, wish)
            else:
                _simulate(args, store, wish)
        finally:
            _tell_remedy(args.data_dir, store, told)  # some faults show only when they are met


def _tell_remedy(data_dir: Path, store: Store, told: str) -> str:
    advice = remedy(data_dir, store)
    if advice and advice != told:
        print(advice, file=sys.stderr, flush=True)
    return advice


def _play_text(args: argparse.Namespace, store: Store, wish: Wish) -> None:
    if not sys.stdin.isatty() and isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)

    def ask() -> str:
        try:
            return input("> ")
        except EOFError:
            print()  # so that the next line does not follow the prompt
            raise

    def say(words: str) -> None:
        print(words, flush=True)

    session = Session(store, os.urandom, HostClock(args.date))
    read = ask if sys.stdin.isatty() else text.PipedLines(sys.stdin).read
    text.play(session, wish.mode, text.Terminal(read, say, sys.stdin.isatty()), wish)


def _arrange(args: argparse.Namespace, store: Store, wish: Wish) -> int:
    """Set up what the flags ask of the handheld. Return the id of a player they name, or 0."""
    if wish == Wish(wish.mode) and wish.mode != PAD:
        return 0  # it has its own screens for these
    session = Session(store, os.urandom, HostClock(args.date))
    remembered = Roster(session).play_as().id
    arrange(session, wish._replace(mode=None) if wish == Wish(PARTY, wish.player) else wish)
    if session.set_aside:
        print(saving_problem(session), file=sys.stderr)
    return session.player if wish.player or session.player != remembered else 0


def _simulate(args: argparse.Namespace, store: Store, wish: Wish) -> None:
    from ..simulator import window
    from ..simulator.board import SimulatedBoard
    from ..simulator.listener import Listener
    from ..simulator.speaker import open_speaker
    from ..simulator.starting import start_app

    if not (args.headless or window.display_is_available()):
        if args.listen is None:
            print("There is no display, so the game is played as text.")
            _play_text(args, store, wish)
            return
        print("There is no display, so the simulator runs headless.")
        args.headless = True
    player = _arrange(args, store, wish)
    with ExitStack() as stack:
        serial = None
        if args.listen is not None:
            serial = stack.enter_context(closing(Listener(args.listen)))
            print(f"Listening on socket://127.0.0.1:{serial.port}", flush=True)
        board = SimulatedBoard(args.board, store, HostClock(args.date), serial)
        board.speaker = None if args.headless else open_speaker()
        app = start_app(board, wish.mode, player)
        stack.callback(lambda: app.session.catch_up())
        if args.headless:
            app.run()
        else:
            window.Window(app, board).run()
