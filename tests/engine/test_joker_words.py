"""What is said of five alike."""

import pytest

from rollcall.sheet import Game
from rollcall.sheet.table import DiceTable
from rollcall.words.sheet import five_alike, five_alike_note

LOWER = dict.fromkeys(range(6, 13), 0)


@pytest.mark.parametrize(
    ("rules", "filled", "words", "note"),
    [
        (
            "joker",
            {11: 50},
            "A joker! It must go in Threes, and adds an extra 100.",
            "Joker: Threes, extra 100",
        ),
        ("joker", {11: 0}, "A joker! It must go in Threes.", "Joker: Threes only"),
        ("joker", {11: 0, 2: 9}, "A joker! It must go in a lower line.", "Joker: lower only"),
        (
            "joker",
            LOWER | {11: 50, 2: 9},
            "Five alike again! Any line adds an extra 100.",
            "Any line: extra 100",
        ),
        (
            "rollcall",
            {11: 50},
            "Five alike again! Any line adds an extra 100.",
            "Any line: extra 100",
        ),
        ("rollcall", {11: 0}, "", ""),
        ("joker", {}, "", ""),
        ("yatzy", {14: 50}, "", ""),
    ],
)
def test_five_alike_is_told_where_it_may_go(rules, filled, words, note):
    game = Game(DiceTable(1, None, ""), rules)
    game.sheet, game.dice = [filled.get(line) for line in range(len(game.sheet))], (3,) * 5
    assert (five_alike(game), five_alike_note(game)) == (words, note)
