"""The coach gives the same answers in a lent buffer, whatever that held and however short it is."""

import random

import pytest

from rollcall.coach import stages
from rollcall.coach.adviser import Adviser, finish
from rollcall.coach.coach import Coach
from rollcall.coach.value_table import PATH, ValueTable
from rollcall.coach.workspace import LENT_BYTES, Workspace
from rollcall.sheet import Game, practice_table
from rollcall.words.coach_reasons import why


def told(space):
    with open(PATH, "rb") as file:
        adviser, game, words = Adviser(Coach(file, space)), Game(practice_table("000007")), []
        while not game.over:
            reason = finish(adviser.reason(game))
            words.append((why(reason), finish(adviser.advice(game)).costs()))
            game.play(reason.best.move)
    return words


@pytest.mark.parametrize("size", [1000, 4096, LENT_BYTES])
def test_a_game_of_hints(size):
    noise = random.Random(size).randbytes(size)
    lent = memoryview(bytearray(noise))
    assert told(Workspace(lent)) == told(None)
    assert lent != noise


def test_what_a_board_lends_is_just_enough():
    space = Workspace(memoryview(bytearray(LENT_BYTES + 4)))
    with open(PATH, "rb") as file:
        Adviser(Coach(file, space))
    assert isinstance(space.numbers(1), memoryview) and isinstance(space.numbers(1), list)


@pytest.mark.parametrize("code", ["000007", "000008", "042517"])
def test_the_three_stages_agree_with_an_adviser(code):
    chance, lent = random.Random(code), memoryview(bytearray(LENT_BYTES))
    with open(PATH, "rb") as file:
        adviser, game = Adviser(Coach(file)), Game(practice_table(code))
        while not game.over:
            advice, found, space = finish(adviser.advice(game)), stages.Found(), Workspace(lent)
            move = chance.choice(advice.options(4)).move
            lent[:] = chance.randbytes(LENT_BYTES)
            finish(stages.read(ValueTable(file, space), space, game, found))
            finish(stages.rank(game, found))
            reason = finish(stages.explain(game, found, move))
            assert found.costs == advice.costs()
            assert why(reason) == why(finish(adviser.reason(game, move)))
            game.play(move)
