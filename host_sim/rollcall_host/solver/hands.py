"""The 462 hands of up to five dice, where order does not matter, and how they are related.

Hands of one size are numbered with the most different faces first, then the lowest faces first.
The coach breaks ties between holds in this order, so changing it changes par.
"""

from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rollcall.sheet.table import DICE

Array = NDArray[Any]
Hand = tuple[int, ...]

FACES = range(1, 7)

HANDS: list[list[Hand]] = [
    sorted(combinations_with_replacement(FACES, size), key=lambda hand: (-len(set(hand)), hand))
    for size in range(DICE + 1)
]
ROLLS = HANDS[DICE]
NUMBER = {hand: number for hands in HANDS for number, hand in enumerate(hands)}
# The coach numbers all holds together, the largest first. HOLD_NUMBERS[size][hand] is that number.
_FIRST_HOLDS = [sum(map(len, HANDS[size + 1 : DICE])) for size in range(DICE)]
HOLD_NUMBERS = [first + np.arange(len(HANDS[size])) for size, first in enumerate(_FIRST_HOLDS)]
# How many of the 6 ** 5 ways that five dice can fall make each roll.
WAYS = np.array(
    [factorial(DICE) // prod(factorial(roll.count(f)) for f in FACES) for roll in ROLLS]
)


def _larger(size: int) -> Array:
    return np.array(
        [[NUMBER[tuple(sorted((*hand, face)))] for hand in HANDS[size]] for face in FACES]
    )


def _smaller(size: int) -> list[Array]:
    rows: list[list[int]] = [[] for _ in range(size)]
    for hand in HANDS[size]:
        for row, face in zip(rows, sorted(set(hand)), strict=False):
            at = hand.index(face)
            row.append(NUMBER[hand[:at] + hand[at + 1 :]])
    return [np.array(row) for row in rows]


# LARGER[size][face - 1, hand] is that hand with one more die.
LARGER = [_larger(size) for size in range(DICE)]

# The same by the coach's numbers: [face - 1, hold] is the hold, or roll, that one more die makes.
_NUMBERS = [*HOLD_NUMBERS, np.arange(len(ROLLS))]
COACH_LARGER = np.hstack([_NUMBERS[size + 1][LARGER[size]] for size in reversed(range(DICE))])
# SMALLER[size][n][hand] is that hand without a die of its nth face. Row n stops at the last
# hand that has so many faces, which is the reason for the numbering.
SMALLER = [_smaller(size) for size in range(DICE + 1)]
