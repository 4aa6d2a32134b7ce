"""Times every score command on a large archive, as a user runs it. See docs/developing/history.md.

python tools/bench_archive.py [--games 100000] [--keep DIR]
"""

import argparse
import datetime
import platform
import random
import socket
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

from rollcall import calendar
from rollcall.history.exports import writing
from rollcall.protocol import LoggedGame, write_entry
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import all_points
from rollcall.sheet.record import Record
from rollcall.sheet.table import DiceTable, daily_table, practice_table

LOG = 1000  # games on the handheld
FRIENDS = 3
RUNS = 3
_USUAL = (2, 5, 8, 11, 14, 17, 17, 12, 15, 22, 24, 15, 24)  # about what each line comes to


def play(table: DiceTable, chance: random.Random) -> Record:
    """A game of plausible length and score: hold the commonest face, and fill a good line."""
    record = Record(table)
    game = record.game
    while not game.over:
        paid = all_points(game.dice)
        open_lines = [line for line, points in enumerate(game.sheet) if points is None]
        line = max(open_lines, key=lambda line: paid[line] - _USUAL[line])
        if game.rolls_left and paid[line] < 25 and len(set(game.dice)) > 1:
            faces = Counter(game.dice)
            keep = max(faces, key=lambda face: faces[face] + chance.random())
            holds = sum(1 << die for die, face in enumerate(game.dice) if face == keep)
            game.play(ROLL_MOVES[holds])
        else:
            game.play(SCORE_MOVES[line])
    return record


def history(games: int, dailies: int, seed: int) -> list[LoggedGame]:
    """A log that ends today, with a Daily on each of its last `dailies` days."""
    chance = random.Random(seed)
    last = calendar.day_number(datetime.date.today().timetuple()[:3])
    entries: list[LoggedGame] = []
    for index in range(games):
        day = last - dailies + 1 + index * dailies // games
        if entries and entries[-1].day == day:
            record = play(practice_table(f"{chance.randrange(10**6):06}"), chance)
        else:
            record = play(daily_table(*calendar.from_day_number(day)), chance)
        entries.append(LoggedGame(index + 1, day, record.game.total, record.text()))
    return entries


def write_export(path: Path, device: str, entries: list[LoggedGame]) -> None:
    rows: list[writing.Row] = [
        (f"rc-{device}-{it.serial}", writing.date_of(it.day), None, it.total, None, it.record)
        + (None,) * 4
        for it in entries
    ]
    path.write_text(writing.as_csv("", rows), encoding="utf-8", newline="")


def serve(server: socket.socket, entries: list[LoggedGame]) -> None:
    """A handheld that answers at once, so that only the PC's time is measured."""
    pulled = "0"
    while True:
        with server.accept()[0] as link, link.makefile("r") as requests:
            for words in map(str.split, requests):
                reply = []
                if words[0] == "hello":
                    fields = f"device=b0 first=1 last={len(entries)} pulled={pulled}"
                    reply = [f"hello product=rollcall protocol=1 {fields}"]
                elif words[0] == "scores":
                    reply = [write_entry(entry) for entry in entries[int(words[1]) :]]
                elif words[0] == "pulled":
                    pulled = words[1]
                link.sendall("".join(f"{line}\r\n" for line in (*reply, "ok")).encode())


def measure(folder: Path, games: int) -> None:
    def run(*arguments: str) -> float:
        command = [sys.executable, "-m", "rollcall_host", *arguments, "--data-dir", "data"]
        start = time.perf_counter()
        subprocess.run(command, cwd=folder, check=True, capture_output=True, input=b"")
        return time.perf_counter() - start

    def show(name: str, *arguments: str, runs: int = RUNS) -> None:
        print(f"| {name} | {min(run(*arguments) for _ in range(runs)):.1f} s |", flush=True)

    dailies = max(1, min(games // 10, 3650))
    print(f"Playing {games:,} games, and {dailies:,} Dailies for each friend...", file=sys.stderr)
    write_export(folder / "mine.csv", "a0", history(games, dailies, 0))
    for friend in range(1, FRIENDS + 1):
        path = folder / f"friend {friend}.csv"
        write_export(path, f"f{friend}", history(dailies, dailies, friend))
    server = socket.create_server(("127.0.0.1", 0))
    threading.Thread(target=serve, args=(server, history(LOG, 1, 9)), daemon=True).start()
    port = f"socket://127.0.0.1:{server.getsockname()[1]}"

    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}\n")
    print("| Command | Time |\n|---|---|")
    show(f"`import`, {games:,} new games", "import", "mine.csv", "--as", "me", runs=1)
    show("`import`, the same file again", "import", "mine.csv")
    for friend in range(1, FRIENDS + 1):
        run("import", f"friend {friend}.csv", "--as", f"friend {friend}")
    show(f"`pull`, {LOG:,} new games", "pull", "--port", port, runs=1)
    show("`pull`, nothing new", "pull", "--port", port)
    show("`scores`", "scores")
    show("`scores --all`", "scores", "--all")
    show("`scores --share`", "scores", "--share")
    show("`review`", "review")
    show("`play --text`, to its first prompt and out again", "play", "--text")
    show("`export --all`", "export", "--all", "backup.json")
    show("`export`, CSV", "export", "all.csv")
    show("`export`, JSON", "export", "all.json")
    show("`report --reviews 50`", "report", "short.html", "--reviews", "50")
    show("`report`", "report", "report.html")
    for name in ("data/archive.sqlite", "all.csv", "all.json", "short.html", "report.html"):
        print(f"{name}: {(folder / name).stat().st_size / 1e6:.1f} MB", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the score commands on a large archive.")
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="a new folder to leave it all in")
    args = parser.parse_args()
    if args.keep:
        args.keep.mkdir()
        measure(args.keep, args.games)
    else:
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), args.games)


if __name__ == "__main__":
    main()
