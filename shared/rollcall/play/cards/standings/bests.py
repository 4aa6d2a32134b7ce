"""A mode's best total for each set of options, as three characters a set, oldest win first."""

from ....cards.options import DIGITS

MOST_SETS = 64  # a win with one more set of options forgets the set that was won longest ago


def read(text: str) -> "list[tuple[int, int]]":
    """Each Options.number and its best total. Anything else in the text is passed over."""
    bests = []
    for at in range(0, len(text) - 2, 3):
        high, low, total = [DIGITS.find(digit) for digit in text[at : at + 3]]
        if min(high, low, total - 1) >= 0:
            bests.append((high * len(DIGITS) + low, total))
    return bests


def best(text: str, number: int) -> int:
    return max([0] + [total for other, total in read(text) if other == number])


def with_win(text: str, number: int, total: int) -> str:
    bests = [pair for pair in read(text) if pair[0] != number]
    bests.append((number, max(total, best(text, number))))
    base = len(DIGITS)
    return "".join(
        [DIGITS[n // base] + DIGITS[n % base] + DIGITS[t] for n, t in bests[-MOST_SETS:]]
    )
