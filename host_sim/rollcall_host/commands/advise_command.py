"""`rollcall advise`: ranks every move in a position, or says what a sheet is worth."""

import argparse
import json
import textwrap

from rollcall.coach.advice import Advice, Option
from rollcall.coach.reasons import CERTAIN, Outlook
from rollcall.coach.value_table import POINT
from rollcall.sheet.lines import RULE_KEYS, STANDARD
from rollcall.sheet.table import DICE
from rollcall.words import capital, coach_reasons
from rollcall.words import coach as narration

from .. import coaching
from ..errors import UserError
from .advised_position import Position, read_position

_COLUMNS = 100
_COLUMN_HEADS = f"{'Move':<29}{'Positions':<11}{'Expect':>6}"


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
    parser.add_argument(
        "--need",
        type=int,
        metavar="N",
        help="with one line open: play for the best chance of N more points, with any bonus",
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def run(args: argparse.Namespace) -> None:
    position = read_position(args)
    if args.need is not None:
        print(_to_win(position, args.extras, args.need, args.json))
        return
    if not position.dice:
        print(_worth(position, args.json))
        return
    advice = coaching.advise(position)
    print(
        json.dumps(_facts(position, args.extras, advice)) if args.json else _table(position, advice)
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


def _to_win(position: Position, extras: int, need: int, as_json: bool) -> str:
    """Of moves with the same chance, the one with the best average comes first."""
    if (lines := position.sheet.count(None)) != 1:
        raise UserError(f"--need is for the last round, and {lines} lines are open: see --filled")
    if not position.dice:
        raise UserError(f"--need needs the {DICE} dice")
    if need < 0:
        raise UserError(f"--need is a number of points, and can't be {need}")
    advice, aim = coaching.advise(position), coaching.aim(position, need)
    chances = {option: aim.chance(position, option.move) for option in advice.options()}
    ranked = sorted(chances, key=lambda option: -chances[option])
    best = ranked[0]
    if as_json:
        line = None if best.line is None else position.rules.lines[best.line]
        told = {"need": need, "chance": chances[best] / CERTAIN}
        move = {"score": line} if line else {"hold": _faces(position, best.holds or 0)}
        return json.dumps(_facts(position, extras, advice) | told | {"best": move})
    words = narration.move_words(position.dice, best.move, game=advice.game)
    chance = f"Its chance of {need} more is {coach_reasons.percent(chances[best])}."
    rows = [
        _heading(position, _moment(position)),
        f"Best: {words}. {chance if chances[best] else f'No move can bring {need} more.'}",
        "",
        f"{_COLUMN_HEADS}{'Chance':>8}",
    ]
    rows += [
        f"{_row(position, advice, it)}{coach_reasons.percent(chances[it]):>8}" for it in ranked
    ]
    return "\n".join(rows)


def _faces(position: Position, holds: int) -> str:
    return "".join(sorted(str(position.dice[die]) for die in _held(holds)))


def _facts(position: Position, extras: int, advice: Advice) -> dict[str, object]:
    lines = position.rules.lines
    scores, holds, outcomes = {}, {}, {}
    outlooks = coaching.outlooks(position)
    for option in advice.options():
        expected = round(option.expected / POINT, 4)
        if option.line is not None:
            scores[lines[option.line]] = expected
        elif option.holds is not None:
            faces = _faces(position, option.holds)
            holds[faces], outcomes[faces] = expected, _outcomes(outlooks[option.move], lines)
    return {
        "filled": {lines[n]: paid for n, paid in enumerate(position.sheet) if paid is not None},
        "extras": extras,
        "dice": position.dice,
        "rolls_left": position.rolls_left,
        "scores": scores,
        "holds": holds,
        "outcomes": outcomes,
    }


def _moment(position: Position) -> str:
    left = ("No rolls", "1 roll", "2 rolls")[position.rolls_left]
    return f"{' '.join(map(str, position.dice))}. {left} left"


def _row(position: Position, advice: Advice, option: Option) -> str:
    move = capital(narration.move_words(position.dice, option.move, game=advice.game))
    positions = " ".join(str(die + 1) for die in _held(option.holds or 0))
    return f"{move:<29}{positions:<11}{narration.amount(option.expected):>6}"


def _table(position: Position, advice: Advice) -> str:
    reason, outlooks = coaching.reason(position), coaching.outlooks(position)
    hint = coach_reasons.hint(reason, hold="hold")
    rows = [
        _heading(position, _moment(position)),
        *textwrap.wrap(f"Best: {hint[0].lower()}{hint[1:]}", _COLUMNS),
        "",
        f"{_COLUMN_HEADS}{'Cost':>7}" + "  Plays for" * bool(position.rolls_left),
    ]
    for option in advice.options():
        cost = "best" if option.move == advice.best.move else None
        cost = cost or narration.amount(advice.cost(option.move))
        row = f"{_row(position, advice, option)}{cost:>7}"
        rows.append(f"{row}  {coach_reasons.chances(reason, outlooks[option.move])}".rstrip())
    return "\n".join(rows)
