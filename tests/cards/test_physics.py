"""What the throw's simulation promises, shown with the seeded bots of tools/cards_bots.py."""

import random
from collections import Counter
from itertools import combinations, pairwise
from math import hypot

import pytest

from rollcall.cards import hand, physics, throws
from rollcall.cards.options import CARDS, Options
from rollcall.cards.record import Record
from rollcall.cards.rules import OFF
from tools import cards_bots as bots

CHI_SQUARED_LIMIT = 20.5  # for six faces, chance exceeds it once in a thousand


def chi_squared(faces):
    expected = sum(faces.values()) / 6
    return sum((faces[face] - expected) ** 2 / expected for face in range(1, 7))


@pytest.mark.parametrize("throw", [bots.timed(50), bots.stepped], ids=["timed", "steps"])
@pytest.mark.parametrize("plan", [bots.cautious, bots.thrifty, bots.greedy])
def test_a_player_who_errs_by_50_ms_wins_half_to_four_fifths_of_games(throw, plan):
    assert 0.5 < bots.play(throw, plan, 200).wins < 0.8


def test_skill_decides():
    wins = [bots.play(bots.timed(ms), bots.cautious, 100).wins for ms in (0, 50, 100)]
    assert 1 > wins[0] > wins[1] + 0.1 > wins[2] + 0.3
    assert bots.play(bots.at_random, bots.thrifty, 300).wins < 0.05


@pytest.mark.parametrize("strength", range(18, 38, 2))
def test_no_fixed_input_wins_often(strength):
    assert bots.play(bots.fixed(hand.STRAIGHT, strength), bots.cautious, 20).wins < 0.2


def test_farther_cards_are_harder():
    hits = [bots.landings(bots.timed(50), card, 400, "338pw1").on_card for card in (0, 2, 4, 7)]
    assert all(near > far + 0.03 for near, far in pairwise(hits))


def test_plastic_and_hard_surfaces_bounce_more_and_only_tile_has_gaps():
    found = {code[3:5]: bots.landings(bots.timed(50), 0, 100, code) for code in bots.MATERIALS}
    for weight in "pm":
        felt, wood, tile = (found[weight + surface] for surface in "fwt")
        assert felt.rebound < wood.rebound < tile.rebound
        assert felt.gaps == wood.gaps == 0 and tile.gaps > 0.1
    assert all(found["m" + surface].rebound < found["p" + surface].rebound for surface in "fwt")


def test_a_gap_turns_a_die_aside(monkeypatch):
    def launched():
        records = [Record(CARDS, Options("334mt1"), seed) for seed in range(10)]
        return [
            throws.launch(record, hand.STRAIGHT, s) for record in records for s in range(18, 38)
        ]

    tiled = [(abs(throw.finish()[0].y), throw.event == physics.GAP) for throw in launched()]
    monkeypatch.setattr(physics.Throw, "_in_gap", lambda *_: False)
    smooth = [abs(throw.finish()[0].y) for throw in launched()]
    pairs = [(y, without) for (y, caught), without in zip(tiled, smooth, strict=True) if caught]
    assert len(pairs) >= 10
    assert sum(y for y, _ in pairs) > 1.2 * sum(without for _, without in pairs)


@pytest.mark.parametrize("code", bots.MATERIALS)
def test_a_cards_strength_reaches_that_card_on_every_material(code):
    for card in range(4):
        distance = bots.landings(bots.timed(0), card, 40, code).distance
        assert abs(distance - (300 + 88 * card + 44)) < 22


def test_dice_are_knocked_off_knocked_on_and_turned_over():
    rng, seen = random.Random(1), Counter()
    for seed in range(300):
        record = Record(CARDS, Options(), seed)
        for _ in range(3):
            throws.throw(record, *bots.timed(30)(rng, record, 0))
            seen.update((old.card == 0, new.card == 0) for old, new in record.game.last.moved())
    assert min(seen[True, False], seen[False, True], seen[True, True]) >= 3


@pytest.mark.parametrize("throw", [(30, 20), (0, 0), (60, 61), (28, 35)])
def test_faces_are_uniform_whatever_the_throw(throw):
    assert chi_squared(bots.landings(bots.fixed(*throw), 0, 600).faces) < CHI_SQUARED_LIMIT


def test_faces_are_uniform_on_a_card_and_after_a_knock():
    on_card, knocked = Counter(), Counter()
    for seed in range(900):
        record = Record(CARDS, Options("334mf1"), seed)
        throws.throw(record, hand.STRAIGHT, 19)
        throws.throw(record, hand.STRAIGHT, 21)
        round = record.game.round
        on_card.update(die.face for die in round.dice[1:] if die.card == 0)
        knocked.update(new.face for old, new in round.moved() if old.face != new.face)
    for faces in (on_card, knocked):
        assert faces.total() > 60 and chi_squared(faces) < CHI_SQUARED_LIMIT


def test_every_throw_comes_to_rest_near_the_row_with_no_dice_inside_each_other():
    rng = random.Random(2)
    for seed in range(300):
        record = Record(CARDS, Options(rng.choice(bots.MATERIALS)), seed)
        aim, strength = rng.randint(0, hand.MOST_AIM), rng.randint(0, hand.MOST_STRENGTH)
        for _ in range(3):
            flight = throws.launch(record, aim, strength)
            dice = flight.finish()
            assert flight.steps < physics.MOST_STEPS
            assert all(pose[2] == 0 for pose in flight.poses())
            assert hypot(dice[-1].x, dice[-1].y) < 1600 * hand.MM
            for one, other in combinations(dice, 2):
                assert hypot(one.x - other.x, one.y - other.y) >= hand.DIE_SIZE * hand.MM
            throws.throw(record, aim, strength)


@pytest.mark.parametrize(
    ("x", "y", "card"),
    [
        (299.9, 0, OFF),
        (300, 0, 0),
        (387.9, 31.5, 0),
        (388, -31.5, 1),
        (388, 31.6, OFF),
        (652, 0, OFF),
    ],
)
def test_a_die_is_on_the_card_under_its_centre(x, y, card):
    assert physics.card_at(round(x * hand.MM), round(y * hand.MM), 4) == card
