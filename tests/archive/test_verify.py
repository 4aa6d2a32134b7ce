import random

import pytest

from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.record import Record
from rollcall.sheet.table import practice_table
from rollcall_host.archive import bulk_replay
from rollcall_host.archive.verify import replay
from tests.archive.fakes import checked, daily, practice


def chasing_five_alike(code):
    """Random play hardly ever earns the bonus or an extra. This does."""
    record = Record(practice_table(f"{code:06}"))
    game = record.game
    while not game.over:
        face = max(game.dice, key=game.dice.count)
        alike = game.dice.count(face)
        if game.rolls_left and alike < 5:
            game.play(ROLL_MOVES[sum(1 << n for n in range(5) if game.dice[n] == face)])
        else:
            wishes = [11] * (alike == 5) + [face - 1] * (alike >= 3) + [10, 9, 8, 7, 6, 12]
            game.play(SCORE_MOVES[next(n for n in (*wishes, *range(13)) if game.sheet[n] is None)])
    return record.text()


def test_bulk_replay_agrees_with_the_engine():
    texts = [chasing_five_alike(code) for code in range(400)]
    texts += [practice(n, flags=flags)[2] for n, flags in enumerate(("", "a", "r", "ar"))]
    texts += [daily("2028-02-29", flags=flags)[2] for flags in ("", "r")]
    results = bulk_replay.replay_finished(texts)
    assert results == [replay(text) for text in texts]
    assert {35} < {found.sheet[13] for found in results}
    assert {100} < {found.sheet[14] for found in results}


def test_bulk_replay_accepts_nothing_that_the_engine_refuses():
    chance = random.Random(0)
    texts = []
    for n in range(3000):
        text = (daily("2026-02-28") if n % 2 else practice(n % 7))[2]
        at = chance.randrange(len(text) + 1)
        patch = chance.choice([*"039agruvwAMNDP-. \n\u0663", ""])
        texts.append(text[:at] + patch + text[at + chance.randrange(2) :])
    results = bulk_replay.replay_finished(texts)
    assert 100 < sum(map(bool, results)) < 2900
    assert all(found in (None, replay(text)) for text, found in zip(texts, results, strict=True))
    assert bulk_replay.replay_finished(["nonsense"]) == [None]


def test_bulk_replay_of_a_table_whose_shuffle_takes_a_second_pass():
    text = chasing_five_alike(449714)  # about one table in 40,000 does, this one in round 4
    assert bulk_replay.replay_finished([text]) == [replay(text)]


def test_many_claims_get_the_same_answers_as_one():
    games = [practice(1), daily("2026-01-01", rounds=4), (0, 1, practice(2)[2]), (0, 1, "S2-x")]
    assert [bool(fault) for fault, _ in checked(games)] == [False, False, True, True]
    assert checked(games * 130) == checked(games) * 130


@pytest.mark.parametrize(
    "record, reason, newer",
    [
        ("S1P000001-AB", "stops before the game ends", False),
        ("S1P000001-AA", "move 2 is illegal", False),
        ("S1D19990101g-", "year 1999", False),
        ("hello", "begins with S1", False),
        ("S2P000001-AB", "kind S2", True),
        ("S10P1-AB", "kind S10", True),
    ],
)
def test_reasons(record, reason, newer):
    found = replay(record)
    assert reason in found.reason and found.newer == newer
