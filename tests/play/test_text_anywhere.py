"""The commands that text play has in every game, and Practice under other rules."""

import re

import pytest

from rollcall.play import BY_KEY
from rollcall_host import coaching
from tests.play.typist import every_line

ANYWHERE = ("total", "bonus", "scores", "streak", "history", "share", "today", "wins", "players")


@pytest.mark.parametrize("mode", BY_KEY)
def test_every_mode_answers_them_and_its_help_names_them(typist, mode):
    flags = f"--mode {mode}" + " --players Ann,Bob" * (mode == "party")
    typist(flags)
    opening = len(typist(flags))
    for command in ANYWHERE:
        said = typist(flags, command)
        assert len(said) > opening and not re.search("no command|not an option", said[-2])
    listed = " ".join(typist(flags, "help more"))
    assert [word for word in ANYWHERE if word not in listed] == ["bonus"] * (
        BY_KEY[mode].game == "cards"
    )


def test_each_player_has_their_own_daily_history_and_review(typist):
    typist("", *every_line(), date="2026-12-24")
    assert typist("", *every_line())[-1] == "Final score 48"
    better = typist("--player Ann", "score small run", "s 5", "s 3", "s 4", "s 6", *every_line())
    score = better[-1].split()[-1]
    assert better[-2] == f"Your best is {score}. Streak 1."
    typist("--player Bob", "score ones")
    said = typist("--mode practice", "today", "share", "history 1", "streak")
    assert said[4:-1] == [
        "The Daily of 25 December 2026:",
        f"Place 1, Ann: {score}, streak 1.",
        "Place 2, Player 1: 48, streak 2.",
        "Bob: round 2.",
        "Roll Call Daily, 25 Dec 2026",
        "Score 48, my best",
        "Beginner play. Choices cost 205. Average luck.",
        "Streak: 2 days",
        "R1-S1D20261225-ABCDEFGHIJKLMx48x98c15550",
        "For Player 1:",
        "25 December 2026, Daily: 48.",
        "For earlier games, type: history 4",
        "For Player 1:",
        "Daily streak: 2 days. Longest: 2 days.",
        "Today's Daily: 48.",
    ]
    said = typist(
        "--mode practice", "review", "player ann", "review", "scores", "player 3", "review"
    )
    assert [line.split(".")[0] for line in said if "Expected" in line] == [
        "Score 48",
        f"Score {score}",
    ]
    assert f"Daily: 1 game, best {score}, average {score}." in said
    assert said[-2] == "No game has ended yet."


def test_they_work_at_a_played_daily(typist):
    typist("", *every_line())
    said = typist("--mode daily", "total", "bonus", "share", "roll", "practice", at_terminal=True)
    assert {"Total 48.", "Bonus: 31 of 63. It is out of reach."} < set(said)
    assert "Roll Call Daily, 25 Dec 2026" in said
    assert said[-4].startswith("Practice, code") and typist.stored("daily") == ""


def test_share_says_when_it_is_not_todays(typist):
    typist("", "give up", "yes")
    assert typist("", "share", date="2026-12-26")[-5:-2] == [
        "You have not finished today's Daily. Your latest:",
        "Roll Call Daily, 25 Dec 2026",
        "Given up",
    ]


def test_changing_mode_keeps_each_game(typist):
    typed = "hold 1", "dice", "mode table", "jack 4", "cards", "Scorepad", "mode party Ann, Bob"
    said = typist("", *typed, "yes", "table", "daily")
    assert said[-3] == said[4] and "Pass and play: Ann, Bob." in said
    assert typist.stored("table") == "C1T334pw1-5"


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        (["player Zoë", "no"], "This adds a new player: Zoë. Type yes to go ahead."),
        (["mode party Ann, Bob", "no"], "Nothing has changed."),
        (["mode party"], "Name them: mode party Ann, Bob."),
        (["mode party Ann Bob"], "Put commas between the names."),
        (["mode chess"], "There is no such mode"),
        (["mode daily yatzy"], "The Daily is always Roll Call"),
        (["player 5"], "No player has the number"),
        (["history lots"], "Say how many games"),
        (["new yahtzee"], "The rules are rollcall, joker, yatzy"),
        (["new yatzy 12"], "6 digits"),
        (["hëllo"], "no command 'h?llo'"),
    ],
)
def test_what_is_refused_changes_nothing(typist, typed, answer):
    said = typist("--mode practice", "hold 2", "dice", *typed, "dice")
    assert any(answer in line for line in said) and said[-2] == said[4]
    assert typist.stored("players") == ""


def test_new_takes_rules_and_a_code_and_keeps_the_rules(typist):
    said = typist(
        "--mode practice", "new Joker 042517", "new 042517 yatzy", "new", "rules", "sheet"
    )
    titles = [line for line in said if line.startswith("Practice, code")]
    assert titles[1:3] == [f"Practice, code 0 4 2 5 1 7, {r} rules." for r in ("Joker", "Yatzy")]
    assert titles[3].endswith("Yatzy rules.") and "Yatzy rules:" in said
    assert any(line.startswith("Two pairs: open") for line in said)


def test_the_end_of_a_game_does_not_solve_its_rules(typist, monkeypatch):
    monkeypatch.setattr(coaching, "is_solved", lambda _: False)
    monkeypatch.setattr(coaching, "review", lambda _: pytest.fail("that would solve them"))
    said = typist("--rules yatzy --player Ann", *every_line("yatzy"))
    assert said[-4].endswith("rollcall review --player Ann") and said[-1].startswith("Final score")
    said = typist("--mode practice --player Ann", "scores")
    assert "rules" not in said[1] and said[-3].startswith("Practice, Yatzy rules: 1 game, best")
