"""Prints a browser's saves with 5,000 games, 2,000 of them Dailies up to yesterday."""

import datetime
import json
import sys
from pathlib import Path

WEB = Path(__file__).parents[1]
GAMES, DAILIES = 5000, 2000


def main() -> None:
    sys.path[:0] = [str(WEB / "python"), str(WEB.parents[1] / "shared")]
    from page.visit import Visit, World
    from rollcall import calendar
    from rollcall.sheet.parsing import parse

    today, world, games = datetime.date.today(), World(), []
    world.date = today.year, today.month, today.day
    for number in range(GAMES):
        day = calendar.day_number(world.date) - DAILIES + number * DAILIES // GAMES
        is_new_day = number * DAILIES // GAMES != (number - 1) * DAILIES // GAMES
        table = "D" + calendar.iso(calendar.from_day_number(day)).replace("-", "")
        moves = "".join("00" + line for line in "ABCDEFGHIJKLM")
        record = f"S1{table if is_new_day else f'P{900_000 + number}'}-{moves}"
        games.append([day, parse(record).game.total, record])
    older = {"format": "rollcall-browser", "version": 1, "device": "b" * 12, "values": {}}
    store = Visit(world, json.dumps(older | {"games": games})).store
    print(store.head(), store.tail(), sep="\n", end="")


if __name__ == "__main__":
    main()
