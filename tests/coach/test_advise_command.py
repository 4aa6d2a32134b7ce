"""`rollcall advise`, as typed."""

import json
import shlex

import pytest

from rollcall.sheet.variants import rules_named
from rollcall_host.cli import main
from tests.coach.games import CASES, all_but


@pytest.fixture
def advise(capsys):
    def run(arguments):
        status = main(["advise", *shlex.split(arguments)])
        return status, *capsys.readouterr()

    return run


def listed(filled):
    return ",".join(f"{line}={paid}" for line, paid in filled.items())


def test_the_json_matches_the_reference_positions(advise):
    for case in CASES:
        dice, filled = " ".join(map(str, case["dice"])), listed(case["filled"])
        _, out, _ = advise(f"{dice} --rolls-left {case['rolls_left']} --filled '{filled}' --json")
        result = json.loads(out)
        for key in ("scores", "holds"):
            assert result[key] == pytest.approx(case[key], abs=0.1)
        for key in ("filled", "dice", "rolls_left"):
            assert result[key] == case[key]


def test_the_table_ranks_every_move(advise):
    status, out, _ = advise("4 5 5 3 2 --rolls-left 2 --filled twos=6,small_run=0")
    heading, best, _, _, *rows = out.splitlines()
    assert (status, heading) == (0, "Round 3. 4 5 5 3 2. 2 rolls left. Total 6.")
    assert " ".join(rows[0].split()) == "Hold 4 5 3 2 1 2 4 5 208.3 best Large run 56%"
    assert best == "Best: hold 4 5 3 2. Large run 56%. Holding 5 5 costs 0.6."
    assert len(rows) == len(CASES[0]["scores"]) + len(CASES[0]["holds"])


POSITIONS = [
    "4 5 5 3 2 --filled twos=6,small_run=0",
    "1 2 3 4 6 --rolls-left 1",
    "6 6 6 6 1 --filled roll_call=50,sixes=18",
    "4 4 4 4 4 --rules joker --filled roll_call=50,fours=12",
    "6 6 5 5 4 --rules yatzy",
]


@pytest.mark.parametrize("arguments", POSITIONS)
def test_each_hold_has_its_chances_of_ending_in_each_open_line(advise, arguments):
    result = json.loads(advise(arguments + " --json")[1])
    assert list(result["outcomes"]) == list(result["holds"])
    for chances in result["outcomes"].values():
        assert sum(chances.values()) == pytest.approx(1, abs=1e-5)
        assert min(chances.values()) > 0 and not chances.keys() & result["filled"].keys()


def test_outcomes_that_can_be_worked_out_by_hand(advise):
    def outcomes(arguments):
        return json.loads(advise(arguments + " --json")[1])["outcomes"]

    assert outcomes("4 5 5 3 2")["2345"] == pytest.approx({"large_run": 5 / 9, "small_run": 4 / 9})
    arguments = f"1 2 3 4 6 --rolls-left 1 --filled {listed(all_but('roll_call', 'ones'))}"
    assert outcomes(arguments)["6"].keys() == {"roll_call", "ones"}
    assert outcomes("1 2 3 4 6 --rolls-left 1")[""]["roll_call"] == pytest.approx(6**-4, rel=1e-5)
    assert outcomes("1 2 3 4 6 --rolls-left 0") == {}


@pytest.mark.parametrize("arguments", [*POSITIONS, "6 6 5 5 4 --rolls-left 0"])
def test_the_table_fits_100_columns(advise, arguments):
    assert max(map(len, advise(arguments)[1].splitlines())) <= 100


def test_dice_and_lines_can_be_typed_loosely(advise):
    exact = advise("4 5 5 3 2 --rolls-left 2 --filled twos=6,small_run=0")
    assert advise("45532 --filled '2s = 6, Small Straight=0,'") == exact
    assert advise("4,5,5,3,2 --filled two=6 --filled small=0") == exact


def test_earlier_extras_add_to_every_value(advise):
    arguments = "1 2 3 4 6 --filled roll_call=50,sixes=30,large_run=0 --json"
    before, after = (json.loads(advise(arguments + more)[1]) for more in ("", " --extras 2"))
    assert after["holds"] == pytest.approx({k: v + 200 for k, v in before["holds"].items()})


@pytest.mark.parametrize(
    ("rules", "average"), [("rollcall", 253.97), ("joker", 254.5877), ("yatzy", 248.44)]
)
def test_a_new_sheet_is_worth_the_published_average(advise, rules, average):
    assert json.loads(advise(f"--rules {rules} --json")[1]) == {"expected": average}


@pytest.mark.parametrize(("rules", "bonus"), [("rollcall", 35), ("joker", 35), ("yatzy", 50)])
def test_a_sheet_with_only_chance_open_is_worth_its_total_and_70_thirds(advise, rules, bonus):
    filled = {line: 0 for line in rules_named(rules).lines if line != "chance"}
    filled |= {"fours": 12, "fives": 25, "sixes": 30}
    arguments = f"--rules {rules} --filled {listed(filled)}"
    expected = json.loads(advise(arguments + " --json")[1])["expected"]
    assert expected == pytest.approx(67 + bonus + 70 / 3, abs=0.01)
    assert advise(arguments)[1].endswith(
        f"Round {len(filled) + 1}. Before the first roll. Total {67 + bonus}. "
        f"Expect {90 + bonus}.3.\n"
    )


def test_only_the_lines_that_a_joker_may_fill_are_listed(advise):
    arguments = "44444 --rules joker --rolls-left 0 --filled roll_call=50"
    assert list(json.loads(advise(arguments + " --json")[1])["scores"]) == ["fours"]
    status, out, _ = advise(arguments + ",fours=8,full_house=25 --extras 1")
    assert status == 0 and out.startswith(
        "Joker rules. Round 4. 4 4 4 4 4. No rolls left. Total 183."
    )
    assert "Score 40 in Large run" in out and "Ones" not in out


def test_yatzy_has_its_own_lines_and_payments(advise):
    out = advise("66554 --rules yatzy --filled 'one pair=8,yatzy=50,small straight=15'")[1]
    assert "Round 4." in out and "Total 73." in out and "Score 22 in Two pairs" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("1 2 3 4", "5 dice, not 4"),
        ("123456", "5 dice, not 6"),
        ("1 2 3 4 7", "1 to 6, not '7'"),
        ("1 2 3 4 x", "1 to 6, not 'x'"),
        ("12345 --rolls-left 3", "0, 1 or 2"),
        ("12345 --rolls-left -1", "0, 1 or 2"),
        ("12345 --filled twos", "LINE=POINTS"),
        ("12345 --filled twos=six", "LINE=POINTS"),
        ("12345 --filled pair=6", "no line called 'pair'"),
        ("12345 --filled f=0", "could be"),
        ("12345 --filled twos=6,2s=4", "Twos is filled twice"),
        ("12345 --filled twos=7", "Twos can't hold 7: it pays 0, 2, 4, 6, 8 or 10"),
        ("12345 --filled ones=-1", "can't hold -1"),
        ("12345 --filled chance=0", "it pays 5 to 30"),
        ("12345 --filled four_kind=4", "it pays 0 or 5 to 30"),
        ("12345 --filled full_house=20", "it pays 0 or 25"),
        ("12345 --filled roll_call=150", "--extras"),
        ("12345 --filled roll_call=0,ones=5 --extras 1", "only while Roll Call holds 50"),
        ("12345 --filled roll_call=50,ones=3,large_run=40 --extras 1", "in 0 of the other"),
        ("--rolls-left 1", "needs the 5 dice"),
        ("--filled straight=30", "could be Small run or Large run"),
        ("--rules yatzy --filled pair=7", "it pays 0, 2, 4, 6, 8, 10 or 12"),
        ("--rules yatzy --filled small_run=30", "it pays 0 or 15"),
        ("--rules yatzy --filled full_house=25", "it pays 0, 7, 8, 9, 11 to 24, 26, 27 or 28"),
        ("--rules yatzy --filled yatzy=50,ones=5 --extras 1", "Yatzy rules have no extra 100"),
        ("--rules joker --filled roll_call=50,ones=2,large_run=0 --extras 1", "in 0 of the other"),
        ("--rules joker --filled roll_call=50,large_run=40 --extras 1", "in 0 of the other"),
        ("12345 --extras -1", "can't be -1"),
        (f"12345 --filled {listed(all_but())}", "the game is over"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(advise, arguments, cause):
    status, out, err = advise(arguments)
    assert (status, out) == (1, "")
    assert cause in err
