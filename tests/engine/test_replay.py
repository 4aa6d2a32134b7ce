"""Playing a record through quickly ends as playing it move by move does."""

import random

import pytest

from rollcall.errors import BadRecord, IllegalMove
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES, Game, codes_of, digit
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.table import practice_table
from rollcall.together import PAD, PARTY, Together, pad
from rollcall.together.parsing import parse, play
from tests.coach.games import AllSixes
from tests.engine.test_together import any_move
from tests.games import Rigged

SLIPS = ROLL_MOVES + SCORE_MOVES + "xxxwP@`/: é\ud800"


def variations(moves, chance):
    """The whole, and beginnings of it with and without a slip."""
    yield moves
    for _ in range(12):
        at, end = sorted(chance.choices(range(len(moves) + 1), k=2))
        yield moves[:end]
        yield moves[:at] + chance.choice(SLIPS) + moves[at + chance.randrange(2) : end]
    yield moves + chance.choice(SLIPS)


def fields(game):
    return vars(game) | {"table": None}


def chasing_move(game, chance):
    """It holds its commonest face, which brings jokers and extras."""
    face = max(game.dice, key=game.dice.count)
    holds = sum(1 << die for die in range(5) if game.dice[die] == face)
    if game.rolls_left and holds < 31 and chance.random() < 0.9:
        return ROLL_MOVES[holds if chance.random() < 0.8 else chance.randrange(31)]
    lines = game.choices()
    alike = holds == 31 and game.rules.roll_call in lines
    return SCORE_MOVES[game.rules.roll_call if alike else chance.choice(lines)]


def outcome(table, rules, moves, quickly):
    game = Game(table, rules)
    try:
        game.replay(moves) if quickly else list(map(game.play, moves))
    except IllegalMove as error:
        return str(error), fields(game)
    return "", fields(game)


@pytest.mark.parametrize("rules", RULE_KEYS)
def test_a_game(rules):
    chance, extras = random.Random(rules), 0
    tables = [practice_table(f"{code:06}") for code in range(60)]
    for table in [*tables, AllSixes(), Rigged("12345 66666")]:
        game = Game(table, rules)
        while not game.over:
            game.play(chasing_move(game, chance))
        extras += game.extras * (table in tables)
        for moves in variations(game.moves, chance):
            assert outcome(table, rules, moves, True) == outcome(table, rules, moves, False)
    assert extras or rules == "yatzy"


def any_entry(record, chance):
    """Some of the scorepad's turns leave the dice unsaid."""
    move = any_move(record, chance)
    if record.mode == PAD and SCORE_MOVES.index(move[2]) < 6 and chance.random() < 0.5:
        return pad.count_entry(chance.randrange(5)) + move[2]
    return move


@pytest.mark.parametrize("rules", RULE_KEYS)
@pytest.mark.parametrize(("mode", "seats"), [(PARTY, 2), (PARTY, 5), (PAD, 1), (PAD, 4)])
def test_several_players(mode, seats, rules):
    chance, step = random.Random(f"{mode}{seats}{rules}"), 3 if mode == PAD else 1
    for number in range(5):
        code = f"{number:06}" * (mode == PARTY)
        whole = Together(mode, rules, seats, code)
        head = whole.text()
        while not whole.ended:
            play(whole, any_entry(whole, chance))
        for moves in variations(whole.past, chance):
            slow = Together(mode, rules, seats, code)
            try:
                for at in range(0, len(moves), step):
                    play(slow, moves[at : at + step])
            except IllegalMove as error:
                with pytest.raises(BadRecord) as refusal:
                    parse(head + moves)
                assert str(refusal.value) == f"turn {slow.turns + 1} is illegal: {error}"
                continue
            quick, slow.game.holds = parse(head + moves), 0
            assert list(map(fields, quick.games)) == list(map(fields, slow.games))
            assert vars(quick) | {"games": None} == vars(slow) | {"games": None}


def test_a_digit_is_a_place_in_the_roll_moves():
    assert [digit(code) for code in range(256)] == [ROLL_MOVES.find(chr(n)) for n in range(256)]
    assert list(codes_of(SCORE_MOVES)) == list(range(65, 80))
