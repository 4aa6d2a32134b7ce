import random
from pathlib import Path

import pytest

from rollcall.errors import BadRecord
from rollcall.sheet import Game, IllegalMove, daily_table
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import Record
from rollcall.sheet.table import practice_table
from tests.games import Rigged

PINNED = (Path(__file__).parents[1] / "fixtures/records-v1.txt").read_text().splitlines()[1:]


def practice(*rounds):
    record = Record(practice_table("000000"))
    record.table = Rigged(*rounds)
    record.game = Game(record.table)
    return record


@pytest.mark.parametrize("line", PINNED)
def test_format_1_opens_whole(line):
    text, total, dice = line.split()
    record = parse(text)
    assert (record.game.total, record.game.dice) == (int(total), tuple(map(int, dice)))
    assert record.text() == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "begins with S1"),
        ("S2D20261225-", "needs a newer Roll Call"),
        ("S1D20260229-", "no such date"),
        ("S1P12345-", "6 digits"),
        ("S1X-", "names no table"),
        ("S1D20261225", "not well formed"),
        ("S1D20261225a-", "can't be assisted"),
        ("S1D20261225-000", "move 3 is illegal: no rolls left"),
        ("S1D20261225-AA", "move 2 is illegal: Ones already holds"),
        ("S1D20261225-N", "not a move"),
        ("S1D20261225g-ABCDEFGHIJKLM", "finished game"),
        ("S1D20261225-A.0", "held dice"),
    ],
)
def test_a_bad_record_names_its_fault(text, cause):
    with pytest.raises(BadRecord, match=cause):
        parse(text)


def test_a_mangled_record_is_refused_or_means_just_what_it_says():
    chance, accepted = random.Random(4), 0
    for _ in range(5000):
        letters = list(chance.choice(PINNED).split()[0])
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(letters))
            letters[at : at + chance.randint(0, 1)] = chance.choice(["", *"SDPagr-.019vAM \0é²"])
        text = "".join(letters)
        try:
            assert parse(text).text() == text
            accepted += 1
        except BadRecord:
            pass
    assert 100 < accepted < 4000


def test_dice_released_after_a_roll_stay_released():
    record = parse("S1P000000-5.5")
    record.game.holds = 0
    assert parse(record.text()).game.holds == 0


def test_undo_takes_back_the_extra_and_the_bonus():
    record = practice("66666", "66666", "55555", "44444")
    for line in ("roll_call", "sixes", "fives", "fours"):
        record.game.score(line)
    assert record.game.total == 50 + 75 + 300 + 35
    record.undo()
    game = record.game
    assert (game.total, game.bonus, game.extras, game.dice) == (305, 0, 200, (4,) * 5)
    assert record.assisted


def test_undoing_a_roll_brings_back_its_dice_and_holds():
    record = practice("12345 66666")
    record.game.play("5")
    record.undo()
    assert (record.game.dice, record.game.holds, record.game.rolls_left) == ((1, 2, 3, 4, 5), 5, 2)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("S1D20261225-A", "no undo in a Daily"),
        ("S1P000000-", "nothing to undo"),
        ("S1P000000-ABCDEFGHIJKLM", "over"),
    ],
)
def test_a_refused_undo_changes_nothing(text, reason):
    record = parse(text)
    with pytest.raises(IllegalMove, match=reason):
        record.undo()
    assert record.text() == text


def test_one_rounds_choices_never_change_anothers_dice():
    idle, busy = Game(daily_table(2026, 12, 25)), Game(daily_table(2026, 12, 25))
    for line in "ABCDEFGHIJKL":
        idle.play(line)
        for move in "3c" + line:
            busy.play(move)
        assert idle.dice == busy.dice
