"""Pass and play and the scorepad, as plain lines."""

import re
from pathlib import Path

import pytest

from rollcall.play.players_logged import unsign
from rollcall.sheet import LINES
from rollcall.together.parsing import parse
from tests.play.typist import every_line

MANUAL = Path(__file__).parents[2] / "docs/playing/text-play.md"
PAD = "--mode pad --players Ann,Bob"


def pad_game(*chances):
    """Each seat takes a 0 in every line but Chance, where it has these dice."""
    zeros = [f"zero {line}" for line in LINES[:-1] for _ in chances]
    return zeros + [typed for dice in chances for typed in (dice, "score chance")]


def test_the_manuals_example_is_what_happens(typist):
    example = re.search(r"\$ .* --mode pad [^`]*", MANUAL.read_text())[0].splitlines()
    said = typist(example[0].partition("--text")[2], *[x[2:] for x in example if x[0] == ">"])
    assert said == [line for line in example if line[0] not in "$>"]


@pytest.mark.parametrize("rules", ["rollcall", "yatzy"])
def test_a_party_is_played_to_the_final_scores_that_its_record_has(typist, rules):
    typed = ["help", "rules", "sheets", "sheet bob", "bonus", *every_line(rules, 3)]
    said = typist(f"--players Zoë,Bob,Cat --rules {rules}", *typed)
    players, text = unsign(*typist.logged())
    totals = zip([p.name for p in players], [game.total for game in parse(text).games], strict=True)
    assert said[-3:] == [f"{n}: final score {t}" for n, t in sorted(totals, key=lambda x: -x[1])]
    turns = [line.partition("'s turn.")[0] for line in said if "'s turn." in line]
    assert turns == ["Zoë", "Bob", "Cat"] * len(every_line(rules))
    assert all(line.replace("Zoë", "").isascii() and len(line) <= 120 for line in said)


def test_ties_are_shared_and_listed_in_the_order_of_play(typist):
    said = typist("--mode pad --players Cat,Bob,Ann", *pad_game("11112", "66665", "56666"))
    assert said[-7:] == [
        "Bob and Ann share the best score.",
        "Bob: wins 1 of 1.",
        "Ann: wins 1 of 1.",
        "Cat: wins 0 of 1.",
        "Bob: final score 29",
        "Ann: final score 29",
        "Cat: final score 6",
    ]
    assert "25 December 2026, Scorepad: 6, place 3 of 3." in typist("--player cat", "history")


def test_the_scorepad_alone_is_the_one_players_and_no_win(typist):
    assert typist("--mode pad", *pad_game("12345"))[-1] == "Player 1: final score 15"
    assert typist("--mode pad --player Ann", *pad_game("11112"))[-1] == "Ann: final score 6"
    assert typist.stored("wins") == ""


def test_undo_in_a_party_goes_back_through_turns_and_across_quitting(typist):
    before = typist("--players Ann,Bob", "hold 1", "roll", "dice", "score chance", "roll")[5]
    said = typist("--players ann,BOB", "undo", "undo", "undo", "undo")
    assert said[0] == "Going on with the game in progress."
    assert said[5].startswith("Bob's turn.") and said[6].endswith("in Chance.")
    assert said[7] == before and said[-2] == "Nothing to undo."


@pytest.mark.parametrize(
    ("typed", "scored"),
    [
        (["dice 22555", "score fives"], "15 in Fives"),
        (["2, 2, 5, 5, 5", "s fh"], "25 in Full house"),
        (["11111", "12346", "score large run"], "0 in Large run"),
        (["22555", "score 3 fives"], "15 in Fives"),
        (["22555", "zero ones"], "0 in Ones"),
        (["22555", "undo", "score large run"], "40 in Large run"),
        (["score 4 twos"], "8 in Twos"),
        (["Score Three 4s"], "12 in Fours"),
        (["score one six"], "6 in Sixes"),
        (["score 0 ones"], "0 in Ones"),
        (["score roll call"], "50 in Roll Call"),
        (["zero 4 of a kind"], "0 in Four of a kind"),
    ],
)
def test_ways_to_fill_a_line_on_the_scorepad(typist, typed, scored):
    assert typist(PAD, *typed)[-4] == f"Scored {scored}."


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (["dice 2 2 5 5"], "five dice, not 4"),
        (["225557"], "A face is 1 to 6"),
        (["dice ２２５５５"], "A face is 1 to 6"),
        (["score fours"], "Say how many"),
        (["score fours 3"], "as in: score 3 fours"),
        (["score 4 in twos"], "as in: score 3 fours"),
        (["score 12 fours"], "not the points"),
        (["score 3 of a kind"], "enter the dice first"),
        (["zero chance"], "can't be 0"),
        (["zero"], "Name a line"),
        (["22555", "score 2 fives"], "Fives takes 3 of them"),
        (["22555", "zero fives"], "they pay 15 in Fives"),
        (["roll"], "Roll real dice"),
        (["hint"], "only in Practice"),
        (["sheet Cat"], "Ann, Bob"),
        (["undo"], "Nothing to undo"),
    ],
)
def test_the_scorepad_never_guesses(typist, typed, cause):
    assert any(cause in line for line in typist(PAD, *typed)[3:])
    assert typist.stored("pad") == "T1SS2-"


def test_a_joker_is_offered_only_where_it_may_go(typist):
    typed = "score roll call", "44444", "score chance", "sheet", "score fours"
    said = typist("--mode pad --rules joker", *typed)
    at = said.index("Player 1 has 4 4 4 4 4.")
    assert said[at + 1 : at + 3] == [
        "20 in Fours.",
        "A joker! It must go in Fours, and adds an extra 100.",
    ]
    assert "That joker must go in Fours." in said and "Chance: open, but not to this joker." in said
    assert "Scored 20 in Fours. Extra 100!" in said


def test_sheets_and_scores_compare_the_players(typist):
    said = typist(PAD, "score 3 ones", "score 4 sixes", "sheets", "scores", "total bob")
    for line in (
        "Ones: Ann 3, Bob open.",
        "Twos: all open.",
        "Bonus: Ann 3 of 63, Bob 24 of 63.",
        "Total: Ann 3, Bob 24.",
        "Place 1, Bob: 24 after 1 round.",
        "Bob. Total 24.",
    ):
        assert line in said


@pytest.mark.parametrize("ending", [[], ["quit"], ["", ""], ["", "undo", "sheets", "quit"]])
def test_a_person_can_correct_the_last_entry_and_the_final_scores_come_last(typist, ending):
    typed = *pad_game("12345", "11112"), "score ones", "undo", "66666", "score chance", *ending
    said = typist(PAD, *typed, at_terminal=True)
    assert said[-2:] == ["Bob: final score 30", "Ann: final score 15"]
    assert len(typist.logged()) == 1


def test_a_rematch_has_the_same_players_and_adds_to_the_tally(typist):
    game = [*pad_game("12345", "11112"), ""]
    said = typist(PAD, *game, "rematch", *game, at_terminal=True)
    assert "Ann: wins 2 of 2." in said and said.count("Bob: final score 6") == 2


@pytest.mark.parametrize("flags", ["", PAD, "--mode pad --players Cat"])
def test_a_scorepad_game_left_before_it_was_logged_is_logged_once(typist, flags):
    typist(PAD, *pad_game("12345", "11112"), "mode practice", "quit", at_terminal=True)
    assert typist.logged() == []
    said = typist(flags, "mode pad")
    assert (said[-1] == "Bob: final score 6") == ("Cat" not in flags)
    assert len(typist.logged()) == 1


def test_new_asks_first_and_keeps_what_is_not_named(typist):
    said = typist(
        PAD + " --rules joker", "zero ones", "new", "no", "new yatzy", "y", "new Bob, Ann"
    )
    assert [line for line in said if line.startswith(("Scorepad", "Nothing"))] == [
        "Scorepad, Joker rules: Ann, Bob.",
        "Nothing has changed.",
        "Scorepad, Yatzy rules: Ann, Bob.",
        "Scorepad, Yatzy rules: Bob, Ann.",
    ]


def test_new_rules_after_a_game_are_for_the_same_players(typist):
    said = typist(PAD, *pad_game("12345", "11112"), "", "new yatzy", at_terminal=True)
    assert said[-5:-3] == ["Bob: final score 6", "Scorepad, Yatzy rules: Ann, Bob."]
