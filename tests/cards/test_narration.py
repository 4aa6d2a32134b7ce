"""Every outcome has words, and the voice has a clip for each of them."""

import random

import pytest

from rollcall.cards import entries, hand, throws
from rollcall.cards.options import CARDS, TABLE, Options
from rollcall.cards.record import Record
from rollcall.cards.rules import OFF, Die
from rollcall.words import cards as narration
from rollcall.words import cards_standings as summing_up
from tools import cards_bots as bots
from tools.voice.vocabulary import missing


@pytest.mark.parametrize(
    ("x", "y", "words"),
    [
        (250, 0, "Short."),
        (340, -40, "Wide left."),
        (340, 40, "Wide right."),
        (250, 40, "Short and wide right."),
        (480, -40, "Long and wide left."),
        (700, 0, "Long."),
    ],
)
def test_a_miss_says_which_way_to_correct(x, y, words):
    record = Record(CARDS, Options())
    record.game.throw([Die(OFF, 3, x * hand.MM, y * hand.MM)])
    assert narration.landing(record) == words


def test_table_says_which_die_to_pick_up():
    record = Record(TABLE, Options("344pw1"))
    for face in (4, 2, 5):
        entries.enter(record, 0, face)
    expected = "Jack, 1 throw left. Take 5, or throw on. Throw the 2 on the Jack again."
    assert narration.prompt(record) == expected


def test_all_that_is_said_has_clips():
    rng, said = random.Random(3), set()
    for seed in range(60):
        record = Record((CARDS, TABLE)[seed % 2], Options(rng.choice(["368pt3", "135mf1"])), seed)
        game = record.game
        while not record.game.over:
            card = record.game.round.card
            if record.mode == CARDS:
                throws.throw(record, *bots.timed(50)(rng, record, card))
            else:
                place = rng.choice([card, card, OFF, rng.randrange(record.options.cards)])
                entries.enter(record, place, rng.randint(1, 6) if 0 <= place - card <= 1 else 0)
                if entries.movable(record)[1:] and rng.random() < 0.3:
                    old = entries.movable(record)[0]
                    entries.move(record, 0, place, 0 if abs(place - card) > 1 else 3)
                    said.add(narration.moved(record, old, 0))
            game = record.game
            said |= {narration.outcome(record), narration.position(record)}
        said |= {summing_up.scores(game, 0), summing_up.winners(game)}
    said |= {narration.aim(aim) for aim in range(hand.MOST_AIM + 1)}
    said |= {narration.strength(strength, 8) for strength in range(hand.MOST_STRENGTH + 1)}
    assert len(said) > 1000 and not missing(" ".join(said))
