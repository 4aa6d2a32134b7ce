"""`rollcall advise`: ranks every move in a position, or says what a sheet is worth."""

import argparse
import json
import re
import textwrap
from dataclasses import dataclass
from itertools import combinations_with_replacement, groupby

from rollcall.coach.advice import Advice
from rollcall.coach.reasons import CERTAIN, Outlook
from rollcall.coach.value_table import POINT
from rollcall.sheet.lines import (
    BONUS_TARGET,
    EXTRA,
    RULE_KEYS,
    STANDARD,
    UPPER_LINES,
    Rules,
)
from rollcall.sheet.table import DICE, ROLLS
from rollcall.sheet.variants import rules_named
from rollcall.words import capital, coach_reasons
from rollcall.words import coach as narration

from .. import coaching
from ..errors import UserError
from ..line_names import find_line

_FACES = range(1, 7)
_COLUMNS = 100

Sheet = list[int | None]


@dataclass
class Position:
    sheet: Sheet
    total: int
    dice: tuple[int, ...]
    rolls_left: int
    rules: Rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: rollcall advise 4 5 5 3 2 --rolls-left 2 --filled twos=6,small_run=0"
    parser.add_argument(
        "dice",
        nargs="*",
        metavar="DIE",
        help="the five faces, left to right, or none for what the sheet is worth before a roll",
    )
    parser.add_argument(
        "--rules", choices=RULE_KEYS, default=STANDARD.key, help="default: %(default)s"
    )
    parser.add_argument(
        "--rolls-left",
        type=int,
        metavar="N",
        help="2 after a round's first roll, then 1, then 0 (default: 2)",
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
    rules = rules_named(args.rules)
    dice = _read_dice(" ".join(args.dice)) if args.dice else ()
    if not dice and args.rolls_left is not None:
        raise UserError(f"--rolls-left needs the {DICE} dice; leave it out to value the sheet")
    rolls_left = ROLLS - 1 if args.rolls_left is None else args.rolls_left
    if not 0 <= rolls_left < ROLLS:
        raise UserError(f"--rolls-left is 0, 1 or 2, not {rolls_left}")
    sheet = _read_sheet(",".join(args.filled), rules)
    _check_extras(sheet, args.extras, rules)
    position = Position(sheet, _total(sheet, args.extras, rules), dice, rolls_left, rules)
    if not dice:
        print(_worth(position, args.json))
        return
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


def _held(holds: int) -> list[int]:
    return [die for die in range(DICE) if holds >> die & 1]


def _heading(position: Position, moment: str) -> str:
    rules, sheet = position.rules, position.sheet
    under = "" if rules.key == STANDARD.key else f"{rules.title} rules. "
    return f"{under}Round {len(sheet) - sheet.count(None) + 1}. {moment}. Total {position.total}."


def _worth(position: Position, as_json: bool) -> str:
    expected = coaching.expected(position)
    if as_json:
        digits = 2 if position.rules.key == STANDARD.key else 4  # the shipped table is coarser
        return json.dumps({"expected": round(expected / POINT, digits)})
    return f"{_heading(position, 'Before the first roll')} Expect {narration.amount(expected)}."


def _outcomes(outlook: Outlook, lines: tuple[str, ...]) -> dict[str, float]:
    """The likeliest first. Six significant digits keep the smallest chance from rounding to 0."""
    ends = sorted(zip(lines, outlook.ends, strict=True), key=lambda end: -end[1])
    return {line: float(f"{chance / CERTAIN:.6g}") for line, chance in ends if chance}


def _json(position: Position, extras: int, advice: Advice) -> str:
    lines = position.rules.lines
    scores, holds, outcomes = {}, {}, {}
    outlooks = coaching.outlooks(position)
    for option in advice.options():
        expected = round(option.expected / POINT, 4)
        if option.line is not None:
            scores[lines[option.line]] = expected
        elif option.holds is not None:
            faces = "".join(sorted(str(position.dice[die]) for die in _held(option.holds)))
            holds[faces], outcomes[faces] = expected, _outcomes(outlooks[option.move], lines)
    return json.dumps(
        {
            "filled": {lines[n]: paid for n, paid in enumerate(position.sheet) if paid is not None},
            "extras": extras,
            "dice": position.dice,
            "rolls_left": position.rolls_left,
            "scores": scores,
            "holds": holds,
            "outcomes": outcomes,
        }
    )


def _table(position: Position, advice: Advice) -> str:
    dice = " ".join(map(str, position.dice))
    left = ("No rolls", "1 roll", "2 rolls")[position.rolls_left]
    reason, outlooks = coaching.reason(position), coaching.outlooks(position)
    hint = coach_reasons.hint(reason, hold="hold")
    rows = [
        _heading(position, f"{dice}. {left} left"),
        *textwrap.wrap(f"Best: {hint[0].lower()}{hint[1:]}", _COLUMNS),
        "",
        f"{'Move':<29}{'Positions':<11}{'Expect':>6}{'Cost':>7}"
        + "  Plays for" * bool(position.rolls_left),
    ]
    for option in advice.options():
        move = capital(narration.move_words(position.dice, option.move, game=advice.game))
        positions = " ".join(str(die + 1) for die in _held(option.holds or 0))
        cost = "best" if option.move == advice.best.move else None
        cost = cost or narration.amount(advice.cost(option.move))
        row = f"{move:<29}{positions:<11}{narration.amount(option.expected):>6}{cost:>7}"
        rows.append(f"{row}  {coach_reasons.chances(reason, outlooks[option.move])}".rstrip())
    return "\n".join(rows)
