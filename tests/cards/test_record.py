"""Records, options and bests: what is stored must mean the same for ever."""

import contextlib
import io
import random
import runpy

import pytest

from rollcall.cards import entries, hand, throws
from rollcall.cards.options import CARDS, DIGITS, TABLE, Options, numbered
from rollcall.cards.parsing import parse
from rollcall.cards.record import Record
from rollcall.cards.rules import MOST_THROWS, OFF, Die
from rollcall.errors import BadRecord
from rollcall.play import cards_standings as bests
from rollcall.sheet import IllegalMove
from rollcall.words.cards_standings import summary
from tests.cards.stored import GOLDEN, stored_records

LONGEST_LOGGED = 480


def test_the_golden_throws_and_games_have_not_changed():
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        runpy.run_path(str(GOLDEN.with_name("golden.py")))
    assert printed.getvalue() == GOLDEN.read_text()


@pytest.mark.parametrize(("total", "text", "scores"), stored_records())
def test_a_stored_record_replays_to_its_scores(total, text, scores):
    record = parse(text)
    assert (record.game.total, record.text(), record.game.scores) == (total, text, scores)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "begins with C1"),
        ("C2T334pw1-", "needs a newer Roll Call"),
        ("C1T334pw1", "not well formed"),
        ("C1C334pw1-", "not well formed"),
        ("C1T334xw1-", "weight can't be x"),
        ("C1C334pw1ab!de-", "seed can't be read"),
        ("C1C334pw1abcde-U", "after throw 0 is illegal"),
        ("C1C334pw1abcde-zK", "out of range"),
        ("C1T334pw1-.", "no score to take"),
        ("C1T334pw1-5=0", "no die to move"),
        ("C1T134pw1-5+0", "no die to move"),
        ("C1T334pw1-z", "not in this game"),
        ("C1T334pw1-0000", "the game is over"),
    ],
)
def test_a_bad_record_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadRecord, match=cause):
        parse(text)


def test_a_damaged_record_is_refused_or_else_is_a_game_that_writes_the_same_text():
    rng, refused = random.Random(7), 0
    short = [text for _, text, _ in stored_records() if len(text) < 60]
    for _ in range(600):
        text = list(rng.choice(short))
        at = rng.randrange(len(text))
        text[at : at + rng.randrange(2)] = rng.choice([*DIGITS, *"+=_.- é²", ""])
        try:
            assert parse("".join(text)).text() == "".join(text)
        except BadRecord:
            refused += 1
    assert 200 < refused < 600


def test_the_longest_table_game_fits_the_log():
    record = Record(TABLE, Options("368mt4"))
    game = record.game
    while not game.over:
        round = game.round
        stalling = round.thrown < 5 or game.throws < 45  # the first round uses up the repeats
        place = (round.card + 2) % 8 if stalling else round.card
        entries.enter(record, place, 1)
    assert game.throws == MOST_THROWS
    for _ in range(entries.MOST_MOVED):
        entries.move(record, 0, OFF, 0)
    with pytest.raises(IllegalMove, match="a game holds only 115 moved dice"):
        entries.move(record, 0, OFF, 0)
    assert len(record.text()) <= LONGEST_LOGGED and parse(record.text()).game.total == 8


def test_repeats_end_before_a_record_of_cards_outgrows_the_log():
    record = Record(CARDS, Options())
    game = record.game
    while not game.over:
        game.throw([*game.staying(), Die(2, 1)])
    assert 200 < game.throws <= MOST_THROWS
    assert len(record.text()) + 2 * MOST_THROWS <= LONGEST_LOGGED


def test_a_throw_that_is_only_watched_changes_nothing_and_is_the_one_then_made():
    record = Record(CARDS, Options(), 5)
    for _ in range(3):
        before = record.text()
        watched = throws.launch(record, hand.STRAIGHT, 20).finish()
        assert record.text() == before
        throws.throw(record, hand.STRAIGHT, 20)
        assert [(d.x, d.y, d.face) for d in watched] == [
            (d.x, d.y, d.face) for d in record.game.last.dice
        ]


def test_every_set_of_options_has_its_own_number_and_summary():
    every = [numbered(number) for number in range(960)]
    assert [options.number for options in every] == list(range(960))
    assert len({summary(options) for options in every}) == 960
    assert summary(Options("168mt4")) == "1 die, 6 throws, 8 cards, metal, tile, 4 players"


def test_bests_keep_the_highest_and_at_the_bound_forget_the_set_won_longest_ago():
    text = bests.with_win(bests.with_win("", 959, 48), 959, 12)
    assert (text, bests.best_with(text, 959), bests.best_with(text, 0)) == ("FTm", 48, 0)
    for number in range(bests.MOST_SETS - 1):
        text = bests.with_win(text, number, 10)
    text = bests.with_win(bests.with_win(text, 959, 4), 500, 9)
    assert [bests.best_with(text, number) for number in (959, 0, 1, 500)] == [48, 0, 10, 9]
    assert len(text) == 3 * bests.MOST_SETS
    assert bests.read_bests("00I!!!0") == [(0, 18)]
