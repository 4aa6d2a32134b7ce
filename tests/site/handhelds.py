"""Serves a handheld's ports on loopback for host_sim/web/tests/handheld.spec.ts, until input ends.

python -m tests.site.handhelds simulator|pico

It prints a line of JSON: the ports' URLs and the log's records, or why there is no such handheld.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from rollcall.play import sheet, sheet_starting
from tests.archive.household import everything, household_in


def serve(**told):
    print(json.dumps(told), flush=True)
    sys.stdin.read()


def simulator():
    """Ann is its second player, and Bob is in the middle of a game."""
    with tempfile.TemporaryDirectory() as folder:
        with household_in(Path(folder), "Tom", "Ann", "Bob") as home:
            everything(home).daily("Ann", "2026-12-25")
            for _ in range(32):
                home.practice("Bob")
            sheet.roll(home.session, sheet_starting.start_practice(home.session))
            records = [entry.record for entry in home.store.entries(0)]
        command = [sys.executable, "-m", "rollcall_host", "play", "--headless", "--listen", "0"]
        with subprocess.Popen([*command, "--data-dir", folder], stdout=subprocess.PIPE) as running:
            try:
                line = next(line for line in running.stdout if b"socket://" in line)
                serve(data=line.split()[-1].decode(), records=records)
            finally:
                running.terminate()


def pico():
    try:
        from tests.board import pull_bench
        from tests.board.harness import CONSOLE, DATA, unavailable
    except ModuleNotFoundError as error:
        return serve(unavailable=f"the emulator needs {error.name}, which `make test` installs")
    if reason := unavailable():
        return serve(unavailable=reason)
    pull_bench.GAMES = 100
    records = [record for _, _, record in pull_bench.logged_games()]
    with (
        pull_bench.full_handheld() as board,
        board.serve(DATA) as data,
        board.serve(CONSOLE) as console,
    ):
        return serve(data=data, console=console, records=records)


if __name__ == "__main__":
    {"simulator": simulator, "pico": pico}[sys.argv[1]]()
