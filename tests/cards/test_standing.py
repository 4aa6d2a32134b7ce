"""A game as plain data, which is how it crosses from one scene to another."""

import copy
import random

import pytest

from rollcall.cards import entries, hand, throws
from rollcall.cards.options import CARDS, CHOICES, TABLE, Options
from rollcall.cards.record import Record
from rollcall.cards.rules import OFF
from rollcall.cards.standing import plain, restored
from rollcall.errors import IllegalMove
from tests.player import is_plain


def facts(value):
    """Every attribute at any depth, so that a new one which plain() leaves out is noticed."""
    if isinstance(value, list | tuple):
        return list(map(facts, value))
    if hasattr(value, "__dict__"):
        return {name: facts(part) for name, part in vars(value).items()}
    return value


def any_options(chance):
    options = Options()
    for _ in range(20):
        options = options.changed(chance.randrange(len(CHOICES)))
    return options


def any_move(chance, record):
    """A function and what follows the record among its arguments. It may be illegal."""
    card, kind, face = record.game.round.card, chance.random(), chance.randint(1, 6)
    place = chance.choice((OFF, card, card, card, card + 1))
    if kind < 0.2:
        return (Record.take,)
    if record.mode == CARDS:
        aim = hand.STRAIGHT + chance.randint(-3, 3)
        return throws.throw, aim, hand.strength_for(card) + chance.randint(-2, 2)
    if kind < 0.3:
        return (entries.undo,)
    if kind < 0.45 and entries.movable(record):
        return entries.move, chance.randrange(len(entries.movable(record))), place, face
    return entries.enter, place, face


def outcome(record, move, *arguments):
    try:
        move(record, *arguments)
    except IllegalMove as refusal:
        return str(refusal)
    return facts(record), record.game.last is record.game.round


@pytest.mark.parametrize("mode", [CARDS, TABLE])
@pytest.mark.parametrize("seed", range(20))
def test_a_restored_game_goes_on_exactly_as_the_record_does(mode, seed):
    chance = random.Random(seed)
    record = Record(mode, any_options(chance), seed)
    while not record.ended:
        standing = copy.deepcopy(plain(record))
        twin, move = restored(standing), any_move(chance, record)
        assert is_plain(standing) and facts(twin) == facts(record)
        before = copy.deepcopy(standing)
        assert outcome(twin, *move) == outcome(record, *move)
        assert standing == before  # a route may be opened again
    assert facts(restored(plain(record))) == facts(record)
