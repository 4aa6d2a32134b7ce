"""What a store should hold, and games to put in it."""

import random
from dataclasses import dataclass, field

from rollcall.store import Store

MOVES = "0123456789abcdefghijklmnopqrstuvABCDEFGHIJKLM"


def logged(store: Store, after: int = 0) -> list[tuple[int, int, int, str]]:
    return [(game.serial, game.day, game.total, game.record) for game in store.entries(after)]


def values(store: Store) -> dict[str, str]:
    return {key.decode(): value.decode() for key, value in store.values.items() if value}


def game(number: int, length: int = 53) -> tuple[int, int, str]:
    """By default, with a record as long as a sheet game's can be."""
    return 9000 + number, number % 1576, f"S1D{number:08}gr-{MOVES * 12}"[:length]


def log_games(store: Store, count: int, length: int = 53) -> None:
    for _ in range(count):
        store.commit({"count": str(store.last + 1)}, game(store.last + 1, length))


def expected(first: int, last: int, length: int = 53) -> list[tuple[int, int, int, str]]:
    return [(serial, *game(serial, length)) for serial in range(first, last + 1)]


def sheet_texts(rng: random.Random) -> list[str]:
    """A game's record after each of its 39 moves and 40 changes of the held dice."""
    steps = ["move"] * 38 + ["hold"] * 40
    rng.shuffle(steps)
    record, holds, texts = f"S1P{rng.randrange(10**6):06}-", "", []
    for step in [*steps, "move"]:
        if step == "move":
            record += rng.choice(MOVES)
            holds = rng.choice(("", holds))
        else:
            holds = "." + rng.choice(MOVES[1:32].replace(holds[1:] or " ", ""))
        texts.append(record + holds)
    return texts


@dataclass(frozen=True)
class Model:
    values: dict[str, str] = field(default_factory=dict)
    games: list[tuple[int, int, int, str]] = field(default_factory=list)
    first: int = 0  # the store must still have this serial

    @classmethod
    def of(cls, store: Store) -> "Model":
        return cls(values(store), logged(store), store.first)
