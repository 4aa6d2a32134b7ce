"""Positions and games for the coach's tests."""

import json
import random
from pathlib import Path
from types import SimpleNamespace

from rollcall.sheet import LINES, Game
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.record import Record
from rollcall.sheet.table import DiceTable, daily_table, practice_table

_CASES = Path(__file__).parents[1] / "fixtures" / "coach-positions.jsonl"
CASES = [json.loads(line) for line in _CASES.read_text().splitlines()]


def position(dice, rolls_left, **filled):
    """All that the coach may look at, and so no table of dice."""
    sheet = [filled.get(line) for line in LINES]
    bonus = 35 * (sum(paid or 0 for paid in sheet[:6]) >= 63)
    total = sum(filled.values()) + bonus
    return SimpleNamespace(sheet=sheet, total=total, dice=tuple(dice), rolls_left=rolls_left)


def all_but(*lines):
    return {line: 5 if line == "chance" else 0 for line in LINES if line not in lines}


def advice_for(coach, game):
    list(coach.solve(game))
    return coach.advise(game)


def legal_moves(game):
    scores = [SCORE_MOVES[line] for line in game.choices()]
    return scores + list(ROLL_MOVES[:31] if game.rolls_left else "")


def careless_game(seed, give_up_after=None):
    """A Practice game of random moves, or a Daily that is given up after so many."""
    choose = random.Random(seed).choice
    if give_up_after is None:
        record = Record(practice_table(f"{seed:06}"))
    else:
        record = Record(daily_table(2026, 3, 1 + seed % 28))
    while not record.game.over and len(record.game.moves) != give_up_after:
        record.game.play(choose(legal_moves(record.game)))
    record.given_up = not record.game.over
    return record


class AllSixes(DiceTable):
    def __init__(self):
        super().__init__(0, None, "000000")

    def face(self, round, roll, die):
        return 6


def late_game(rules, open_lines, **filled):
    game = Game(AllSixes(), rules)
    game.sheet = [None if n in open_lines else filled.get(n, 0) for n in game.rules.lines]
    game.round = len(game.sheet) - len(open_lines)
    game.upper = sum(paid or 0 for paid in game.sheet[:6])
    game.total = sum(paid or 0 for paid in game.sheet) + game.bonus
    return game


def played(table, moves):
    record = Record(table)
    for move in moves:
        record.game.play(move)
    return record
