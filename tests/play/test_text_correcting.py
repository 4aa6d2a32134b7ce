"""Correcting an earlier turn of the scorepad, as plain lines."""

import pytest

from rollcall.together.parsing import parse
from tests.play.test_text_together import PAD, pad_game

THREE_TURNS = "44412", "score fours", "score 2 sixes", "12345", "score large run"


def filled(typist):
    games = parse(typist.stored("pad")).games
    return [{n: held for n, held in enumerate(game.sheet) if held is not None} for game in games]


def test_the_turns_are_listed(typist):
    assert typist(PAD, "turns")[-2] == "No turn has been entered."
    assert typist(PAD, *THREE_TURNS, "turns", "turns bob")[-5:-1] == [
        "Round 1: Ann, 12 in Fours, with 1 2 4 4 4.",
        "Round 1: Bob, 12 in Sixes.",
        "Round 2: Ann, 40 in Large run, with 1 2 3 4 5.",
        "Round 1: Bob, 12 in Sixes.",
    ]


@pytest.mark.parametrize(
    ("typed", "now", "line"),
    [
        (["correct Ann 1", "score chance"], "15 in Chance. Total 55", {12: 15}),
        (["correct ann, round 1", "44441", "score fours"], "16 in Fours. Total 56", {3: 16}),
        (
            ["correct player 2 1", "66655", "score full house"],
            "25 in Full house. Total 65",
            {8: 25},
        ),
        (["correct Ann 1", "score 2 fours"], "8 in Fours. Total 48", {3: 8}),
        (["correct Ann 1", "zero fours"], "0 in Fours. Total 40", {3: 0}),
    ],
)
def test_its_line_its_dice_or_both(typist, typed, now, line):
    said = typist(PAD, *THREE_TURNS, *typed)
    assert said[-3:-1] == [
        f"Round 1 is now: Ann, {now}.",
        "Bob's turn. Round 2. Total 12. Enter the dice.",
    ]
    assert filled(typist) == [line | {10: 40}, {5: 12}]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (["correct Ann 1", "score large run"], "Large run is scored in round 2."),
        (["correct Ann 1", "66655", "score 2 sixes"], "Sixes takes 3 of them"),
        (["correct Bob 1", "score chance"], "enter the dice first"),
        (["correct Bob 2"], "Bob has no entry for round 2."),
        (["correct Ann 0"], "Ann has no entry for round 0."),
        (["correct 1"], "Say whose round, as in: correct Ann 1."),
        (["correct Ann"], "Give the player and the round"),
        (["correct Cat 1"], "Ann, Bob"),
        (["correct Ann 1", "11111", "undo", "undo"], "That turn is left as it was."),
        (["correct Ann 1", "11111"], "The correction was not finished"),
    ],
)
def test_what_is_refused_or_left_changes_nothing(typist, typed, cause):
    typist(PAD, *THREE_TURNS)
    before = typist.stored("pad")
    assert any(cause in line for line in typist(PAD, *typed)[4:])
    assert typist.stored("pad") == before


def test_the_next_players_dice_wait_for_a_correction(typist):
    said = typist(PAD, *THREE_TURNS, "22255", "correct Ann 1", "score chance", "score twos")
    assert "Bob's turn. Round 2. Total 12. Dice 2 2 2 5 5. Type score and a line." in said
    assert filled(typist)[1] == {1: 6, 5: 12}


def test_a_full_sheet_can_be_corrected_until_it_is_logged(typist):
    typed = *pad_game("12345", "11112"), "correct Bob 6", "", "score 4 sixes", ""
    said = typist(PAD, *typed, at_terminal=True)
    assert said[-2:] == ["Bob: final score 30", "Ann: final score 15"]


def test_undo_says_whose_score_went(typist):
    assert typist(PAD, *THREE_TURNS, "undo")[-3] == "Undone: Ann, 40 in Large run."
