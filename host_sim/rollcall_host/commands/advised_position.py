"""The position that `rollcall advise` is asked about, read from its arguments and checked."""

import argparse
import re
from dataclasses import dataclass
from itertools import combinations_with_replacement, groupby

from rollcall.sheet.lines import BONUS_TARGET, EXTRA, UPPER_LINES, Rules
from rollcall.sheet.table import DICE, ROLLS
from rollcall.sheet.variants import rules_named

from ..errors import UserError
from ..line_names import find_line

_FACES = range(1, 7)

Sheet = list[int | None]


@dataclass
class Position:
    sheet: Sheet
    total: int
    dice: tuple[int, ...]
    rolls_left: int
    rules: Rules


def read_position(args: argparse.Namespace) -> Position:
    rules = rules_named(args.rules)
    dice = _read_dice(" ".join(args.dice)) if args.dice else ()
    if not dice and args.rolls_left is not None:
        raise UserError(f"--rolls-left needs the {DICE} dice; leave it out to value the sheet")
    rolls_left = ROLLS - 1 if args.rolls_left is None else args.rolls_left
    if not 0 <= rolls_left < ROLLS:
        raise UserError(f"--rolls-left is 0, 1 or 2, not {rolls_left}")
    sheet = _read_sheet(",".join(args.filled), rules)
    _check_extras(sheet, args.extras, rules)
    return Position(sheet, _total(sheet, args.extras, rules), dice, rolls_left, rules)


def _read_dice(text: str) -> tuple[int, ...]:
    words = text.replace(",", " ").split()
    if len(words) == 1 and words[0].isdecimal():
        words = list(words[0])
    for word in words:
        if word not in map(str, _FACES):
            raise UserError(f"a die shows 1 to 6, not {word!r}")
    if len(words) != DICE:
        raise UserError(f"a roll has {DICE} dice, not {len(words)}")
    return tuple(map(int, words))


def _read_sheet(text: str, rules: Rules) -> Sheet:
    sheet: Sheet = [None] * len(rules.lines)
    for entry in filter(None, map(str.strip, text.split(","))):
        match = re.fullmatch(r"([^=]+?)\s*=\s*(-?[0-9]{1,9})", entry)
        if not match:
            raise UserError(f"--filled takes LINE=POINTS, as in twos=6,chance=22, not {entry!r}")
        try:
            line = find_line(match[1], rules)
        except ValueError as error:
            raise UserError(str(error)) from None
        if sheet[line] is not None:
            raise UserError(f"{rules.names[line]} is filled twice")
        sheet[line] = _checked_points(line, int(match[2]), rules)
    if None not in sheet:
        raise UserError(f"all {len(sheet)} lines are filled, so the game is over")
    return sheet


def _checked_points(line: int, paid: int, rules: Rules) -> int:
    possible = {rules.paid(roll)[line] for roll in combinations_with_replacement(_FACES, DICE)}
    if paid in possible:  # a joker pays no amount that some other roll does not
        return paid
    amounts = []
    for _, pairs in groupby(enumerate(sorted(possible)), lambda pair: pair[1] - pair[0]):
        in_a_row = [str(amount) for _, amount in pairs]
        amounts += [f"{in_a_row[0]} to {in_a_row[-1]}"] if len(in_a_row) > len(_FACES) else in_a_row
    listed = " or ".join(filter(None, (", ".join(amounts[:-1]), amounts[-1])))
    aside = f" (count extra {rules.extra}s with --extras)" if 0 < rules.extra <= paid else ""
    raise UserError(f"{rules.names[line]} can't hold {paid}: it pays {listed}{aside}")


def _check_extras(sheet: Sheet, extras: int, rules: Rules) -> None:
    if extras < 0:
        raise UserError(f"--extras can't be {extras}")
    if extras and not rules.extra:
        raise UserError(f"the {rules.title} rules have no extra {EXTRA}, so leave out --extras")
    if extras and not sheet[rules.roll_call]:
        raise UserError(f"an extra {EXTRA} is earned only while Roll Call holds 50")
    # Each extra came with five alike, scored in a line of its own.
    most = sum(
        line != rules.roll_call and _may_be_five_alike(sheet, line, rules)
        for line, paid in enumerate(sheet)
        if paid is not None
    )
    if extras > most:
        raise UserError(
            f"--extras counts the extra {EXTRA}s, and can't be {extras}: "
            f"five alike could have been scored in {most} of the other filled lines"
        )


def _may_be_five_alike(sheet: Sheet, line: int, rules: Rules) -> bool:
    """The line is taken to be the last that was filled, which is when a joker is most free."""
    before = [*sheet[:line], None, *sheet[line + 1 :]]
    return any(rules.offers((face,) * DICE, before)[line] == sheet[line] for face in _FACES)


def _total(sheet: Sheet, extras: int, rules: Rules) -> int:
    points = [paid or 0 for paid in sheet]
    return (
        sum(points)
        + rules.bonus * (sum(points[:UPPER_LINES]) >= BONUS_TARGET)
        + rules.extra * extras
    )
