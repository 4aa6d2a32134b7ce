"""Players who follow the coach, but for one planted habit each.

A habit is given the game and the coach's moves, best first. It returns its own move, or None.
"""

from collections import Counter

from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import CHANCE, UPPER_LINES
from rollcall.sheet.record import Record
from rollcall.sheet.table import practice_table
from rollcall_host import coaching


def logged(habit, code, day=0, flags=""):
    record, coach = Record(practice_table(f"{code:06}")), coaching.open_coach()
    game = record.game
    while not game.over:
        list(coach.solve(game))
        moves = [option.move for option in coach.advise(game).options()]
        game.play(habit(game, moves) or moves[0])
    record.assisted = "a" in flags
    return day, game.total, record.text()


def faces(dice, move):
    return sorted(face for die, face in enumerate(dice) if ROLL_MOVES.index(move) >> die & 1)


def _lines(game, moves):
    """(move, line, points) for each line, best first, if the coach would score."""
    lines = [SCORE_MOVES.index(move) for move in moves if move in SCORE_MOVES]
    if moves[0] not in SCORE_MOVES:
        return []
    return [(SCORE_MOVES[line], line, game.pays()[line]) for line in lines]


def _holds(game, moves):
    """(move, faces) for each hold, best first, if the coach would roll."""
    if moves[0] in SCORE_MOVES:
        return []
    return [(move, faces(game.dice, move)) for move in moves if move in ROLL_MOVES]


def perfect(game, moves):
    return None


def never_rolls_twice(game, moves):
    return next(m for m in moves if m in SCORE_MOVES) if game.rolls_left == 1 else None


def always_rolls(game, moves):
    return next((move for move in moves if move in ROLL_MOVES), None)


def spends_chance(game, moves):
    return next((m for m, line, paid in _lines(game, moves) if line == CHANCE), None)


def keeps_chance_for_last(game, moves):
    return (
        next((m for m, line, paid in _lines(game, moves) if line != CHANCE and paid), None)
        if (moves[0] == SCORE_MOVES[CHANCE])
        else None
    )


def zeroes_the_worst_line(game, moves):
    zeros = [move for move, _, paid in _lines(game, moves) if not paid]
    return zeros[-1] if moves[0] in zeros else None


def never_takes_a_zero(game, moves):
    return (
        next((m for m, line, paid in _lines(game, moves) if paid and line != CHANCE), None)
        if (moves[0] != SCORE_MOVES[CHANCE])
        else None
    )


def scores_alike_below(game, moves):
    """Four alike go in Three or Four of a kind, and never towards the bonus."""
    if max(Counter(game.dice).values()) == 4 and moves[0] in SCORE_MOVES[:UPPER_LINES]:
        return next((move for move in moves if move in "GH"), None)
    return None


def fills_the_easier_line(game, moves):
    """Three of a kind, where Four of a kind was best."""
    return "G" if moves[0] == "H" and "G" in moves and game.pays()[7] else None


def holds_a_spare_die(game, moves):
    holds = _holds(game, moves)
    if holds and len(holds[0][1]) > len(set(holds[0][1])) == 1:
        best = holds[0][1]
        more = [
            m for m, kept in holds if len(kept) == len(best) + 1 and Counter(best) < Counter(kept)
        ]
        return next(iter(more), None)
    return None


def holds_two_pairs(game, moves):
    pairs = (m for m, kept in _holds(game, moves) if list(Counter(kept).values()) == [2, 2])
    return next(pairs, None)


def never_draws_to_a_run(game, moves):
    holds = _holds(game, moves)
    if holds and len(set(holds[0][1])) > 2:
        return next(move for move, kept in holds if len(set(kept)) < 2)
    return None


def always_draws_to_a_run(game, moves):
    if None not in game.sheet[9:11]:
        return None
    draws = ([2, 3, 4], [3, 4, 5])
    holds = _holds(game, moves)
    if holds and len(set(holds[0][1])) == 1:
        return next((move for move, kept in holds if kept in draws), None)
    return None
