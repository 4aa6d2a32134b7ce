"""The other sets of rules, against tables written from their descriptions."""

from itertools import combinations_with_replacement

import pytest

from rollcall.errors import BadRecord
from rollcall.sheet import LINES, Game, IllegalMove, daily_table, points
from rollcall.sheet.lines import RULE_KEYS, RULE_MARKS
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import Record
from rollcall.sheet.table import practice_table
from rollcall.sheet.variants import rules_named

YATZY = (
    *LINES[:6],
    *("pair", "two_pairs", "three_kind", "four_kind", "small_run", "large_run"),
    *("full_house", "chance", "roll_call"),
)


class Dealt:
    """A table whose rounds begin with these dice."""

    def __init__(self, *rounds):
        self.rounds = [[int(face) for face in dice] for dice in rounds]

    def face(self, round, roll, die):
        return self.rounds[min(round, len(self.rounds) - 1)][die]


def played(rules, *turns, then="12346"):
    game = Game(Dealt(*[dice for dice, _ in turns], then), rules=rules)
    for _, line in turns:
        game.score(line)
    return game


def yatzy_by_hand(dice):
    def best(count):
        return max([face for face in dice if dice.count(face) >= count], default=0) * count

    pairs = {face for face in dice if dice.count(face) >= 2}
    shape = sorted(map(dice.count, set(dice)))
    return (
        *(face * dice.count(face) for face in range(1, 7)),
        best(2),
        2 * sum(pairs) * (len(pairs) == 2),
        best(3),
        best(4),
        15 * (dice == (1, 2, 3, 4, 5)),
        20 * (dice == (2, 3, 4, 5, 6)),
        sum(dice) * (shape == [2, 3]),
        sum(dice),
        50 * (shape == [5]),
    )


def test_every_roll_pays_as_the_rules_say():
    assert rules_named("yatzy").lines == YATZY
    for dice in combinations_with_replacement(range(1, 7), 5):
        assert tuple(points(line, dice[::-1], rules="yatzy") for line in YATZY) == yatzy_by_hand(
            dice
        )
        assert all(points(line, dice, rules="joker") == points(line, dice) for line in LINES)


def test_each_set_of_rules_has_its_own_key_and_mark():
    found = [rules_named(key) for key in RULE_KEYS]
    assert tuple(rules.key for rules in found) == RULE_KEYS
    assert "".join(rules.mark for rules in found) == RULE_MARKS
    for rules in found:
        rolls = list(combinations_with_replacement(range(1, 7), 5))
        amounts = [{rules.paid(dice)[line] for dice in rolls} for line in range(len(rules.lines))]
        assert tuple(line for line, seen in enumerate(amounts) if len(seen) == 2) == rules.fixed


def test_unknown_rules_and_lines_are_named():
    with pytest.raises(ValueError, match="no rules 'poker'; the rules are rollcall, joker, yatzy"):
        Game(daily_table(2026, 1, 1), rules="poker")
    with pytest.raises(ValueError, match="no line 'pair'"):
        points("pair", (1, 1, 2, 3, 4))


@pytest.mark.parametrize(("first", "extra"), [("33333", 100), ("12346", 0)])
def test_a_joker_must_go_in_its_own_number_and_then_pays_in_full_below(first, extra):
    game = played("joker", (first, "roll_call"), then="44444")
    before = game.total
    with pytest.raises(IllegalMove, match="must go in Fours$"):
        game.score("large_run")
    game.score("fours")
    with pytest.raises(IllegalMove, match="must go in Three of a kind or"):
        game.score("ones")
    for line in ("full_house", "small_run", "large_run", "three_kind", "four_kind", "chance"):
        game.score(line)
    game.score("ones")
    assert game.sheet[0] == 0 and game.sheet[6:11] == [20, 20, 25, 30, 40]
    assert game.total - before == 20 + 155 + 8 * extra


def test_five_alike_is_no_joker_while_roll_call_is_open():
    game = played("joker", ("44444", "fours"), ("44444", "large_run"))
    assert game.total == 20


def test_the_highest_games():
    upper = [(str(face) * 5, LINES[face - 1]) for face in range(1, 7)]
    lower = [("66666", line) for line in LINES[6:] if line != "roll_call"]
    assert played("joker", ("66666", "roll_call"), *upper, *lower).total == 1575
    hands = ["66666", "66555", "66666", "66666", "12345", "23456", "66655", "66666", "66666"]
    game = played("yatzy", *upper, *zip(hands, YATZY[6:], strict=True))
    assert (game.total, game.over, game.bonus, game.extras) == (374, True, 50, 0)


def test_a_record_keeps_its_rules_through_undo_and_reading():
    record = Record(practice_table("042517"), "yatzy")
    for move in "O3NG":
        record.game.play(move)
    record.undo()
    assert record.text() == "Y1P042517a-O3N"
    assert parse(record.text()).game.sheet == record.game.sheet


@pytest.mark.parametrize("text", ["Y1D20261225-", "S1P042517-N", "J1P042517-O", "Y2P042517-"])
def test_the_daily_is_always_roll_call_and_only_yatzy_has_fifteen_lines(text):
    with pytest.raises(BadRecord):
        parse(text)
