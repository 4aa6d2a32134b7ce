"""Erases per sector over one lap of the ring, scaled to the flash's life.

Run it with -s for the figures, which include those of a checkpoint after every game, and of one
only when the journal is full.

The fake has no FAT. On a board, a read of the FAT in the middle of writing a state of several
blocks would empty the cache early, and erase that sector twice.
"""

import random

import pytest

from .flash import Flash
from .model import sheet_texts

RATED_ERASES = 100_000
LIFE = 50_000  # games
LAP = 1016


@pytest.mark.parametrize(
    ("pause", "games"),
    [("when untidy", LAP), ("never", 200), ("after every game", 200)],
)
def test_the_flash_outlasts_fifty_thousand_games(pause, games):
    rng = random.Random(0)
    played = [sheet_texts(rng) for _ in range(20)]
    # At this alignment the start of each ring shares a sector with its state.
    flash = Flash(alignment=2)
    store = flash.boot()
    for number in range(games):
        mode, texts = rng.choice(("daily", "practice")), played[number % 20]
        for text in texts:
            store.commit({mode: text, "mode": mode})
        ledger = "L1" + "".join(f" {rng.randrange(10**6)}" for _ in range(13))
        store.commit({mode: "", "ledger": ledger}, (9000, 250, texts[-1].ljust(53, "r")))
        if pause == "after every game" or pause == "when untidy" and store.untidy:
            store.tidy()
    worst = max(flash.erases.values()) / games
    print(f"tidied {pause}: {worst:.2f} erases a game, {RATED_ERASES / worst:,.0f} games")
    assert worst * LIFE <= RATED_ERASES
    assert store.last == games and not store.problem
