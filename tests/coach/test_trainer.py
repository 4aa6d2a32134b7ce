"""The trainer that every face shows."""

import pytest

from rollcall.coach.advice import tenths
from rollcall.play.trainer import Trainer
from rollcall.sheet.parsing import parse
from rollcall_host import coaching
from tests.player import Flash
from tests.together.family import session_on

PRACTICE = "S1P042517-"  # 5 5 5 3 3
ADVICE = coaching.advise(parse(PRACTICE).game)
HOUSE, CHANCE = "I", "M"


def session_with(**settings):
    session = session_on(Flash())
    for name, value in settings.items():
        session.change(name, value)
    return session


def trainer_with(limit):
    return Trainer(session_with(trainer=1, limit=limit), parse(PRACTICE))


@pytest.mark.parametrize(
    ("text", "on", "watching"),
    [
        (PRACTICE, 1, True),
        (PRACTICE, 0, False),
        ("S1D20261225-", 1, False),
        ("S1D20261225r-", 1, True),
    ],
)
def test_it_watches_when_it_is_on_and_help_is_allowed(text, on, watching):
    assert Trainer(session_with(trainer=on), parse(text)).watching == watching


@pytest.mark.parametrize(("limit", "stops"), [(0, False), (89, True), (90, False)])
def test_it_stops_only_a_move_that_costs_more_than_a_limit(limit, stops):
    assert tenths(ADVICE.cost(HOUSE)) == 90
    trainer = trainer_with(limit)
    assert bool(trainer.stops(HOUSE, ADVICE)) == stops
    assert trainer.stopped == HOUSE * stops


def test_judging_a_move_marks_the_saved_game_as_assisted():
    session = session_with(trainer=1)
    trainer = Trainer(session, parse(PRACTICE))
    assert trainer.watching and not session.saved("practice")
    trainer.stops(ADVICE.best.move, ADVICE)
    assert session.saved("practice") == "S1P042517a-"


def test_it_warns_of_each_move_once_in_a_position():
    trainer = trainer_with(20)
    assert trainer.stops(HOUSE, ADVICE).cost == ADVICE.cost(HOUSE)
    assert trainer.stops(CHANCE, ADVICE) and trainer.stopped == CHANCE
    assert not trainer.stops(HOUSE, ADVICE)


@pytest.mark.parametrize("change", [Trainer.moved, Trainer.forget])
def test_it_warns_again_in_another_position(change):
    trainer = trainer_with(20)
    trainer.stops(HOUSE, ADVICE)
    change(trainer)
    assert not trainer.stopped and trainer.stops(HOUSE, ADVICE)


def test_it_remarks_once_and_only_on_a_move_that_it_let_through():
    trainer = trainer_with(20)
    trainer.stops(HOUSE, ADVICE)
    trainer.stops(HOUSE, ADVICE)
    choice = trainer.moved()
    assert (choice.move, choice.best) == (HOUSE, ADVICE.best.move)
    assert trainer.moved() is None
    trainer.stops(HOUSE, ADVICE)
    assert trainer.moved() is None  # as when it was turned off before another move
