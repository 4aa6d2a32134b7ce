"""Pass and play, the scorepad, and their records."""

import random
from itertools import combinations_with_replacement

import pytest

from rollcall.errors import BadRecord, IllegalMove
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.variants import rules_named
from rollcall.together import PAD, PARTY, Together, pad
from rollcall.together.parsing import parse, play


def any_move(record, chance):
    """As it is written."""
    game = record.game
    if record.mode == PAD:
        dice = chance.choices(chance.choice([range(1, 7), (4, 4, 4, 6)]), k=5)
        offers = game.rules.offers(dice, game.sheet)
        lines = [n for n, held in enumerate(game.sheet) if held is None and offers[n] is not None]
        return pad.faces_entry(dice) + SCORE_MOVES[chance.choice(lines)]
    if game.rolls_left and chance.random() < 0.6:
        return chance.choice(ROLL_MOVES[:31])
    return SCORE_MOVES[chance.choice(game.choices())]


def state(record):
    return record.text().partition(".")[0], record.seat, [game.sheet[:] for game in record.games]


@pytest.mark.parametrize("rules", RULE_KEYS)
@pytest.mark.parametrize(("mode", "seats"), [(PARTY, 2), (PARTY, 6), (PAD, 1), (PAD, 6)])
def test_every_state_is_read_back_and_undone_to_the_first_turn(mode, seats, rules):
    chance = random.Random(f"{mode}{seats}{rules}")
    record, states = Together(mode, rules, seats, "042517" * (mode == PARTY)), []
    while not record.ended:
        assert record.seat == record.turns % seats
        states.append(state(record))
        play(record, any_move(record, chance))
        if len(states) % 7 == 0 or record.ended:
            again = parse(record.text())
            assert (state(again), again.text()) == (state(record), record.text())
    assert record.game.total == max(game.total for game in record.games)
    with pytest.raises(IllegalMove, match="over"):
        play(record, "x0A" if mode == PAD else "A")
    undo = record.undo if mode == PARTY else lambda: pad.undo(record)
    while states:
        undo()
        assert state(record) == states.pop()
    with pytest.raises(IllegalMove, match="nothing to undo"):
        undo()


def test_each_seat_has_a_table_of_its_own_which_never_changes():
    record = Together(PARTY, "rollcall", 6, "042517")
    assert [game.dice for game in record.games] == [
        (3, 2, 3, 2, 6),
        (3, 1, 3, 1, 1),
        (2, 4, 2, 6, 2),
        (5, 4, 5, 3, 1),
        (1, 2, 2, 1, 2),
        (3, 3, 3, 2, 2),
    ]


def test_held_dice_are_kept():
    assert parse("T1PS2042517-A3.5").game.held == (True, False, True, False, False)


def test_every_roll_is_written_in_two_characters_and_comes_back_sorted():
    for dice in combinations_with_replacement(range(1, 7), 5):
        assert pad.dice_for(None, pad.faces_entry(dice[::-1]), 0) == dice


@pytest.mark.parametrize("rules", [*map(rules_named, RULE_KEYS)])
def test_unsaid_dice_score_what_the_entry_says(rules):
    def paid(count, line):
        dice = pad.dice_for(rules, pad.count_entry(count), line)
        assert len(set(dice)) > 1 or count == 5 or (count, line) == (1, rules.roll_call)
        return rules.paid(dice)[line]

    for line in range(len(rules.lines)):
        if line < 6:
            assert [paid(count, line) for count in range(6)] == [*range(0, 6 * line + 6, line + 1)]
        elif line != rules.chance:
            assert paid(0, line) == 0
        if line in rules.fixed:
            assert paid(1, line) > 0
        elif line >= 6:
            with pytest.raises(IllegalMove, match="enter the dice"):
                paid(1, line)


def test_the_scorepad_does_the_bonus_and_the_extras():
    game = parse("T1SS1-x1Lx5Fx4Ex4Dx1K").game
    assert (game.extras, game.bonus, game.total) == (100, 35, 50 + 30 + 20 + 16 + 40 + 135)


def test_a_tie_is_shared():
    record = parse("T1SS3-x1Kx1Jx1K")
    assert record.winners() == [0, 2]


@pytest.mark.parametrize(
    "text",
    [
        "T1PS1042517-",
        "T1PS7042517-",
        "T1PZ2042517-",
        "T1PS2-",
        "T1SS0-",
        "T1SS2042517-",
        "T1PS2042517-AAA",
        "T1PS2042517-000",
        "T1PS2042517-.0",
        "T1SS1-x0M",
        "T1SS1-x6A",
        "T1SS1-x2K",
        "T1SS1-00A",
        "T1SS1-zvA",
        "T1SS1-x1",
        "T1SS1-x1N",
        "T1SS1-.1",
        "T1SJ1-x0Lx5Ax5Ax0C",
    ],
)
def test_a_wrong_record_is_refused(text):
    with pytest.raises(BadRecord):
        parse(text)
