"""The table of dice: 3 rolls x 5 positions for each round, fixed by a date or a code.

A date's table can never change, so neither can any number in this file. docs/developing/engine.md
specifies the generator. No value exceeds 30 bits, so a board never allocates a long integer.
"""

from rollcall import calendar
from rollcall.shuffling import shuffle

ROUNDS = 13  # in Roll Call
MOST_ROUNDS = 15  # under any rules
ROLLS = 3
DICE = 5
ALL_DICE = 31  # as a mask
CODE_DIGITS = 6
MOST_SEATS = 6  # in a game of several

_CODES = 1_000_000
_FIRST_PRACTICE_SEED = 100_000_000  # above every YYYYMMDD
_FIRST_SEAT_SEED = 200_000_000  # above those of every Practice code
# Each die, its bit in a mask, and its place in a roll's number, which is in base 6.
_PLACES = ((0, 1, 1), (1, 2, 6), (2, 4, 36), (3, 8, 216), (4, 16, 1296))


class DiceTable:
    """Made by daily_table(), practice_table() or seat_table(). It has a date, a code or a seat."""

    seat = ""  # in a game of several: that game's code, and then the seat from 0

    def __init__(self, seed: int, date: "calendar.Date | None", code: str) -> None:
        self.seed = seed
        self.date = date
        self.code = code

    def face(self, round: int, roll: int, die: int) -> int:
        """The face at this place in the table. Each argument counts from 0."""
        if not (0 <= round < MOST_ROUNDS and 0 <= roll < ROLLS and 0 <= die < DICE):
            raise IndexError("the table has no round %r, roll %r, die %r" % (round, roll, die))
        return self.dice_after(round, roll, 0)[die]

    def dice_after(self, round: int, roll: int, holds: int) -> "list[int]":
        """The dice after this roll. `holds` has a mask for each roll so far, the latest lowest."""
        dice, wanted, slot = [0, 0, 0, 0, 0], ALL_DICE, round * ROLLS + roll
        while wanted:  # backwards, so as to deal only the dice that are left to see
            fresh = wanted & ~holds
            if fresh:
                number = shuffle(self.seed, slot)
                for die, bit, place in _PLACES:
                    if fresh & bit:
                        dice[die] = number // place % 6 + 1
            wanted &= holds
            holds >>= DICE
            slot -= 1
        return dice


def daily_table(year: int, month: int, day: int) -> DiceTable:
    """The table that everyone plays on this date."""
    date = calendar.check(year, month, day)
    if year < 1000:
        raise ValueError("a year is written in full, like 2026, not %d" % year)
    return DiceTable(year * 10_000 + month * 100 + day, date, "")


def practice_table(code: str) -> DiceTable:
    if not isinstance(code, str):
        raise ValueError('a Practice code is text, like "042517"')
    if len(code) != CODE_DIGITS or not calendar.is_number(code):
        raise ValueError("a Practice code is %d digits, like 042517" % CODE_DIGITS)
    return DiceTable(_FIRST_PRACTICE_SEED + int(code), None, code)


def seat_table(code: str, seat: int) -> DiceTable:
    """In a game of several, each seat has its own."""
    table = DiceTable(_FIRST_SEAT_SEED + MOST_SEATS * int(code or "0") + seat, None, "")
    table.seat = code + str(seat)
    return table


def code_from(entropy: bytes) -> str:
    """A Practice code from eight random bytes, which leaves a bias under 1 in 10 ** 13."""
    code = 0
    for byte in entropy:
        code = (code * 256 + byte) % _CODES
    return "%06d" % code
