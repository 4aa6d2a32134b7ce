"""`rollcall advise`: ranks every move in a position."""

import argparse
import json
import re
from dataclasses import dataclass
from itertools import combinations_with_replacement

from rollcall.coach.advice import Advice
from rollcall.coach.value_table import POINT
from rollcall.sheet.lines import (
    BONUS,
    BONUS_TARGET,
    EXTRA,
    LINES,
    NAMES,
    ROLL_CALL,
    UPPER_LINES,
    all_points,
)
from rollcall.sheet.table import DICE, ROLLS
from rollcall.words import capital
from rollcall.words import coach as narration

from .. import coaching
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


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: rollcall advise 4 5 5 3 2 --rolls-left 2 --filled twos=6,small_run=0"
    parser.add_argument("dice", nargs="+", metavar="DIE", help="the five faces, left to right")
    parser.add_argument(
        "--rolls-left",
        type=int,
        default=ROLLS - 1,
        metavar="N",
        help="2 after a round's first roll, then 1, then 0 (default: %(default)s)",
    )
    parser.add_argument(
        "--filled",
        action="append",
        default=[],
        metavar="LINE=POINTS,...",
        help="the lines scored so far, without the bonus or any extra 100",
    )
    parser.add_argument(
        "--extras",
        type=int,
        default=0,
        metavar="N",
        help="how many extra 100s have been earned so far (default: 0)",
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def run(args: argparse.Namespace) -> None:
    dice = _read_dice(" ".join(args.dice))
    if not 0 <= args.rolls_left < ROLLS:
        raise UserError(f"--rolls-left is 0, 1 or 2, not {args.rolls_left}")
    sheet = _read_sheet(",".join(args.filled))
    _check_extras(sheet, args.extras)
    position = Position(sheet, _total(sheet, args.extras), dice, args.rolls_left)
    advice = coaching.advise(position)
    print(_json(position, args.extras, advice) if args.json else _table(position, advice))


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


def _read_sheet(text: str) -> Sheet:
    sheet: Sheet = [None] * len(LINES)
    for entry in filter(None, map(str.strip, text.split(","))):
        match = re.fullmatch(r"([^=]+?)\s*=\s*(-?[0-9]{1,9})", entry)
        if not match:
            raise UserError(f"--filled takes LINE=POINTS, as in twos=6,chance=22, not {entry!r}")
        try:
            line = find_line(match[1])
        except ValueError as error:
            raise UserError(str(error)) from None
        if sheet[line] is not None:
            raise UserError(f"{NAMES[line]} is filled twice")
        sheet[line] = _checked_points(line, int(match[2]))
    if None not in sheet:
        raise UserError(f"all {len(LINES)} lines are filled, so the game is over")
    return sheet


def _checked_points(line: int, paid: int) -> int:
    possible = {all_points(roll)[line] for roll in combinations_with_replacement(_FACES, DICE)}
    if paid in possible:
        return paid
    amounts = [str(amount) for amount in sorted(possible)]
    if len(amounts) > len(_FACES):  # a line that pays the sum of the dice
        amounts = ["0"] * (0 in possible) + [f"{min(possible - {0})} to {max(possible)}"]
    listed = " or ".join(filter(None, (", ".join(amounts[:-1]), amounts[-1])))
    aside = f" (count extra {EXTRA}s with --extras)" if paid >= EXTRA else ""
    raise UserError(f"{NAMES[line]} can't hold {paid}: it pays {listed}{aside}")


def _check_extras(sheet: Sheet, extras: int) -> None:
    if extras < 0:
        raise UserError(f"--extras can't be {extras}")
    if extras and not sheet[ROLL_CALL]:
        raise UserError(f"an extra {EXTRA} is earned only while Roll Call holds 50")
    # Each extra came with five alike, scored in a line of its own.
    alike = [all_points((face,) * DICE) for face in _FACES]
    most = sum(
        line != ROLL_CALL and any(paid == points[line] for points in alike)
        for line, paid in enumerate(sheet)
    )
    if extras > most:
        raise UserError(
            f"--extras counts the extra {EXTRA}s, and can't be {extras}: "
            f"five alike could have been scored in {most} of the other filled lines"
        )


def _total(sheet: Sheet, extras: int) -> int:
    points = [paid or 0 for paid in sheet]
    return sum(points) + BONUS * (sum(points[:UPPER_LINES]) >= BONUS_TARGET) + EXTRA * extras


def _held(holds: int) -> list[int]:
    return [die for die in range(DICE) if holds >> die & 1]


def _json(position: Position, extras: int, advice: Advice) -> str:
    scores, holds = {}, {}
    for option in advice.options():
        expected = round(option.expected / POINT, 4)
        if option.line is not None:
            scores[LINES[option.line]] = expected
        elif option.holds is not None:
            holds["".join(sorted(str(position.dice[d]) for d in _held(option.holds)))] = expected
    return json.dumps(
        {
            "filled": {LINES[n]: paid for n, paid in enumerate(position.sheet) if paid is not None},
            "extras": extras,
            "dice": position.dice,
            "rolls_left": position.rolls_left,
            "scores": scores,
            "holds": holds,
        }
    )


def _table(position: Position, advice: Advice) -> str:
    dice = " ".join(map(str, position.dice))
    left = ("No rolls", "1 roll", "2 rolls")[position.rolls_left]
    rows = [
        f"Round {advice.round + 1}. {dice}. {left} left. Total {position.total}.",
        "",
        f"{'Move':<29}{'Positions':<11}{'Expect':>6}{'Cost':>7}",
    ]
    for option in advice.options():
        move = capital(narration.move_words(position.dice, option.move))
        positions = " ".join(str(die + 1) for die in _held(option.holds or 0))
        cost = "best" if option.move == advice.best.move else None
        cost = cost or narration.amount(advice.cost(option.move))
        rows.append(f"{move:<29}{positions:<11}{narration.amount(option.expected):>6}{cost:>7}")
    return "\n".join(rows)
