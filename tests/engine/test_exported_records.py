"""Whatever record an export holds, game_of() reads it or names the true cause."""

import json
from pathlib import Path

import pytest

from rollcall.bots import game_of
from rollcall.play import BY_KEY

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAMES = [
    game
    for name in ("export-v1.json", "export-v1-players.json")
    for game in json.loads((FIXTURES / name).read_text())["games"]
    if game["mode"]
]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["record"][:12])
def test_each_exported_game(game):
    mode = BY_KEY[game["mode"]]
    if mode.game == "sheet":
        assert game_of(game["record"]).total == game["score"]
    else:
        with pytest.raises(ValueError, match=f"a game of {mode.title},"):
            game_of(game["record"])


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("P1:2:S1P042517-AA:Ann", "move 2 is illegal"),
        ("P1:2:S1P042517-A", "players are not well formed"),
        ("P1:2:S2P042517-A:Ann", "needs a newer"),
        ("T1SY2-x3D8mH", "a game of Scorepad,"),
        ("R1-S1P042517-FHG1LngKEJsiIdMBDC2Ax66x12248d31", "a shared link"),
    ],
)
def test_the_cause_is_the_true_one(record, cause):
    with pytest.raises(ValueError, match=cause):
        game_of(record)
