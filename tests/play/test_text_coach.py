"""`why`, the trainer and `retry` in text play."""

import re
from pathlib import Path

import pytest

from rollcall.sheet.game import SCORE_MOVES
from rollcall.sheet.parsing import parse
from rollcall_host import coaching
from tests.play.typist import every_line

MANUAL = Path(__file__).parents[2] / "docs/playing/text-play.md"
CARELESS = "S1P042517-ABCDEFGHIJKLM"
STOPPED = "Wait. That costs 9.0 points, on average. The move has not been made."
BEST = "Best: hold faces 5 5 5."
KEEPS, HOUSE = "It keeps Full house open for later.", "Full house costs 9.0."


@pytest.fixture
def practice(typist):
    """Plays from 5 5 5 3 3, and gives only the answers."""
    return lambda *lines: typist("--mode practice", "new 042517", *lines)[5:-1]


def commands_for(record, move):
    if move in SCORE_MOVES:
        return [f"score {record.game.rules.lines[SCORE_MOVES.index(move)]}"]
    return ["hold " + " ".join(str(d + 1) for d in range(5) if int(move, 32) >> d & 1), "roll"]


@pytest.mark.parametrize("first", ["new 042517", f"retry {CARELESS}"])
def test_the_manuals_examples_are_what_happens(typist, first):
    example = re.search(rf"> {first}\n.*?(?=```)", MANUAL.read_text(), re.DOTALL)[0].splitlines()
    said = typist("--mode practice", *[line[2:] for line in example if line[0] == ">"])
    answers = [line for line in example if line[0] != ">"]
    assert said[3 : 3 + len(answers)] == answers


@pytest.mark.parametrize("move", ["score full house", "Full House", "not fh?", "s house"])
def test_why_compares_a_move_without_making_it_and_counts_as_help(typist, practice, move):
    said = practice(f"why {move}")
    assert said[:2] + said[3:5] == [BEST, KEEPS, HOUSE, "For the best move, type: hold 1 2 3"]
    assert typist.stored("practice") == "S1P042517a-"


def test_why_takes_holds_and_knows_the_best_move(practice):
    said = practice("why hold 4 5", "hold 4", "why roll", "why hold fives")
    assert [line.split(" costs ")[0] for line in said if " costs " in line][:2] == [
        "Holding faces 3 3",
        "Holding faces 3",
    ]
    assert said[-6] == "That is the best move: hold faces 5 5 5."


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("why hold all", "All dice held."),
        ("why hold 7", "1 to 5"),
        ("why 1 2", "why hold 1 2"),
        ("why banana", "no line called 'banana'"),
        ("keep mine", "has not stopped a move"),
        ("show me", "has not stopped a move"),
        ("try again", "has not stopped a move"),
        ("trainer -1", "as in: trainer 2"),
        ("trainer 0.25", "as in: trainer 2"),
        ("trainer 100", "as in: trainer 2"),
        ("trainer lots", "as in: trainer 2"),
        ("retry", "No game has ended yet."),
        ("retry list", "No game has ended yet."),
        ("retry soon", "Name a game by its number"),
        ("retry 2026-02-30", "no such date"),
        ("retry S1P042517-AB", "has not ended"),
        ("retry S1P042517-AA", "move 2 is illegal"),
        ("retry C1T334pw1-5", "Only a Daily or a Practice game"),
        (f"retry {CARELESS}", "yet to finish"),
        ("review Y1P042517-ABCDEFGHIJKLMNO", "yet to finish"),
        ("review S1D20261225-ABCDEFGHIJKLM", "yet to finish"),
    ],
)
def test_what_is_refused_is_one_line_and_no_help(typist, practice, typed, cause):
    (answer,) = practice(typed)
    assert cause in answer
    assert (typist.stored("practice"), typist.stored("trainer")) == ("S1P042517-", "")


def test_a_first_daily_has_no_coach(typist):
    said = typist("", "trainer 0.5", "why", "why chance", "hint", "score ones")
    assert said[5:9] == ["No hints in a Daily."] * 3 + ["Scored 1 in Ones."]


def test_with_no_limit_the_trainer_stops_nothing_and_why_follows_its_remark(practice):
    said = practice("trainer on", "score full house", "why", "why")
    assert said[1].endswith("type: trainer 2")
    assert said[2:6] == [
        "That cost 9.0. Best: hold faces 5 5 5.",
        KEEPS,
        "Fives 73%, Roll Call 9%.",
        "Scored 25 in Full house.",
    ]
    assert (said[8], said[12]) == ("Your last move was with 5 5 5 3 3.", HOUSE)
    assert said[-1].startswith("For the best move, type: hold")


@pytest.mark.parametrize(
    ("typed", "limit"),
    [("2", "20"), ("0.5", "5"), ("0,5", "5"), (".5", "5"), ("On 10 points", "100"), ("0", "")],
)
def test_the_limit_is_kept_in_tenths(typist, practice, typed, limit):
    practice(f"trainer {typed}")
    assert (typist.stored("trainer"), typist.stored("limit")) == ("1", limit)


@pytest.mark.parametrize(
    ("settings", "stops"),
    [(["8.9"], True), (["9"], False), (["2", "off"], False), (["2", "off", "on"], True)],
)
def test_only_a_move_over_the_limit_is_stopped(practice, settings, stops):
    said = practice(*[f"trainer {each}" for each in settings], "score full house")
    assert (STOPPED in said, "Scored 25 in Full house." in said) == (stops, not stops)


def test_a_stopped_move_is_not_made_and_the_answer_waits_to_be_asked_for(typist, practice):
    said = practice("trainer 2", "score full house", "try again", "show me")
    assert said[2] == STOPPED and not re.search("(?i)hold|fives", " ".join(said[:5]))
    assert (said[5], said[8]) == (BEST, HOUSE)
    assert typist.stored("practice") == "S1P042517a-"


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        (["score full house", "keep mine"], "I"),
        (["score full house", "why", "score full house"], "I"),
        (["score full house", "score chance", "Keep Mine"], "M"),
        (["keep 4 5", "roll", "hold 1", "keep mine"], "o.o"),
        (["score chance", "keep 1 2 3", "roll", "keep mine"], "7.7"),
        (["score chance", "keep mine", "undo", "score chance"], ""),
    ],
)
def test_keeping_a_stopped_move(typist, practice, typed, moves):
    practice("trainer 2", *typed)
    assert typist.stored("practice") == "S1P042517a-" + moves


def test_without_the_coachs_table_the_trainer_lets_moves_through(practice, monkeypatch, tmp_path):
    monkeypatch.setattr(coaching, "TABLE_PATH", tmp_path / "missing")
    said = practice("trainer 2", "why", "score chance")
    assert [line[:9] for line in said[2:5]] == ["No coach.", "No coach.", "Scored 21"]


def test_a_replay_has_hints_undo_and_the_trainer(typist):
    typist("", *every_line())
    said = typist("--mode daily", "hint", "trainer 2", "score ones", "keep mine", "undo")
    for start in ("For the best move, type:", "Wait.", "That cost", "Undone."):
        assert any(line.startswith(start) for line in said)


@pytest.mark.parametrize("quits", [False, True])
@pytest.mark.parametrize(
    "helped", [["hint"], ["why"], ["roll", "undo"], ["trainer 1", "score ones", "trainer off"]]
)
def test_wrong_date_cannot_count_a_replay_that_had_help(typist, helped, quits):
    typist("", "give up", "yes", date="2036-12-25")
    if quits:
        typist("--mode daily", *helped)
    said = typist("--mode daily", *helped * (not quits), "wrong date", "yes", *every_line())
    assert any(line.startswith("You have had help with these dice") for line in said)
    assert typist.logged()[-1].startswith("S1D20261225r-")
    said = typist("--mode daily", "wrong date", "yes", *every_line(), date="2026-12-26")
    assert said[-2].endswith("Streak 1.")


def test_a_review_has_reasons_and_rounds(typist):
    said = typist("", f"review {CARELESS}")
    assert "Large run is more likely." in said
    assert len([line for line in said if re.match(r"Round \d+, luck", line)]) == 13
    assert said[-2] == f"To retry the costly moves, type: retry {CARELESS}"


@pytest.mark.parametrize("text", [CARELESS, "J" + CARELESS[1:], "Y1P000007-3A0BCDEFGHIJKLMNO"])
def test_the_best_moves_pass_every_position_under_any_rules(typist, text):
    record = parse(text)
    review = coaching.review(record)
    best = [commands_for(record, review.choices[turn].best) for turn in review.to_retry]
    said = typist("", f"retry {text}", *[line for lines in best for line in lines])
    many = len(best)
    assert said.count("Right! The best move.") == many > 10
    assert said[-3] == f"Retry over. You got {many} of {many} right, {many} at the first try."
    assert said[-2].startswith("Back to your game. Round 1. 6 3 4 2 1.")


def test_a_move_that_is_nearly_the_best_passes(typist):
    for code in range(100):
        record = parse(f"S1P{code:06}-ABCDEFGHIJKLM")
        advice = coaching.advise(record.before(coaching.review(record).to_retry[0]).game)
        if 0.06 < advice.cost(advice.runner_up.move) / 65536 < 0.24:
            break
    said = typist("", f"retry {record.text()}", *commands_for(record, advice.runner_up.move))
    assert any(re.fullmatch(r"Right! It costs only 0\.[12]\.", line) for line in said)


def test_a_retry_hides_the_answer_and_changes_nothing(typist):
    def saves():
        return {path.name: path.read_bytes() for path in typist.folder.glob("*.dat")}

    typist("--mode practice", "new 042517", *every_line())
    typist("--mode practice", "hold 1")
    before = saves()
    tries = "hint", "why", "sheet", "undo", "score ones", "hold 1", "roll", "skip", "show", "quit"
    said = typist("--mode practice", "retry", *tries)
    assert said.index(BEST) > said.index("Position 2 of 13.")
    assert not any("Best" in line for line in said[: said.index(BEST)])
    assert {"Small run: open, would score 0.", "Ones already holds 0."} < set(said)
    assert said[-2] == "Retry over. You got 0 of 13 right. 1 shown, 1 skipped, 11 left."
    assert before and saves() == before


def test_each_way_to_name_a_game(typist):
    typist("", *every_line(), date="2026-12-24")
    typist("--mode daily", "give up", "yes", date="2026-12-24")
    typist("--mode practice", "new 042517", *every_line())

    def title(name, flags="--mode table"):
        said = typist(flags, f"retry {name}")
        return next((line for line in said if line.startswith("Retry:")), said[-2])

    assert title("") == title("1") == title("042517") == title(f'"{CARELESS}"')
    assert title("") == "Retry: Practice, code 0 4 2 5 1 7. Score 38."
    assert title("3") == title("2026-12-24") != title("2")
    assert title("2") == "Retry: Daily, 24 December 2026, replay. Score 0."
    assert "only 3 games" in title("4") and "no Daily of 1 December" in title("2026-12-01")
    assert "1: 25 December 2026, Practice: 38." in typist("", "retry list")
    assert title("", "--player Ann") == "No game has ended yet."


def test_a_script_is_not_offered_one(typist):
    said = typist("", *every_line(), "retry")
    assert said[-1] == "Final score 48" and "retry" not in " ".join(said).lower()


def test_a_played_daily_retries_that_daily(typist):
    typist("", *every_line())
    typist("--mode practice", *every_line())
    said = typist("--mode daily", "retry", "stop", at_terminal=True)
    assert "Retry: Daily, 25 December 2026. Score 48." in said
    assert said[-1].startswith("Type replay") and typist.stored("daily") == ""
