"""The coach's reasons in words: what a hold plays for, and the main thing that the best move gains.

`hold` is as in coach.py. A function whose name ends in `_notes` gives the same for a display, in
several wordings. The longest comes first, and the last fits every panel.
"""

from rollcall.coach.advice import tenths
from rollcall.coach.reasons import CERTAIN
from rollcall.coach.value_table import POINT
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import NAMES, UPPER_LINES

from . import capital, sentence
from .coach import amount, move_label, move_words, offer
from .sheet import filling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.reasons import Outlook, Reason

_SHORTER = (("Three of a", "3 of a"), ("Four of a", "4 of a"), ("Extra Roll Call", "Extra 100"))
_LONG_SHOT = CERTAIN // 20


def hint(reason: "Reason", terse: bool = False, hold: str = "") -> str:
    """The best move. Unless terse, its reason and what the other move costs follow."""
    move = reason.best.move
    if terse and move in SCORE_MOVES:
        return filling(*offer(reason.dice, SCORE_MOVES.index(move), reason.game)) + "."
    words = sentence(move_words(reason.dice, move, hold, reason.game))
    if terse:
        return words
    goals = chances(reason, reason.best)
    return " ".join([words] + _sentences(goals or gain(reason), _versus(reason, hold)))


def why(reason: "Reason", hold: str = "") -> "list[str]":
    """A paragraph on the best move, and one on any other."""
    best, other = reason.best, reason.other
    words = capital(move_words(reason.dice, best.move, hold, reason.game))
    paragraphs = [_sentences(words, gain(reason), chances(reason, best))]
    if other:
        paragraphs.append(_sentences(_versus(reason, hold), chances(reason, other)))
    return [" ".join(paragraph) for paragraph in paragraphs]


def because(reason: "Reason") -> str:
    """To follow words that end by naming the best move, when the other was made."""
    return " ".join(_sentences(gain(reason), chances(reason, reason.best)))


def _sentences(*phrases: str) -> "list[str]":
    return [phrase + "." for phrase in phrases if phrase]


def _versus(reason: "Reason", hold: str) -> str:
    return "%s costs %s" % (_subject(reason, hold), _price(reason)) if reason.other else ""


def cost_note(reason: "Reason") -> str:
    """Such as "Hold 5 costs 0.5"."""
    return "%s costs %s" % (_label(reason), _price(reason)) if reason.other else ""


def reason_notes(reason: "Reason") -> "list[str]":
    """What the best move plays for or, if it scores, what it gains."""
    note = chances(reason, reason.best) or gain(reason)
    notes = [note, short(note)] * bool(note)
    if reason.best.move in SCORE_MOVES:
        notes.append(short(cost_note(reason)) or "The only move")
    return notes


def gain(reason: "Reason") -> str:
    """The largest of the three parts by which the best move is better, or "" if it is no better."""
    other = reason.other
    if not (other and tenths(reason.cost)):
        return ""
    if reason.now >= max(reason.bonus, reason.later):
        return _gain_now(reason, other)
    if reason.bonus >= reason.later:
        return _gain_in_bonus(reason, other)
    line = _spared(reason.best, other, len(other.ends))
    return _keeping(reason, other, line, "later") if line >= 0 else "It is worth more later"


def _gain_now(reason: "Reason", other: "Outlook") -> str:
    best = reason.best
    if best.move in SCORE_MOVES:
        return "It scores more now" + ", on average" * (other.move not in SCORE_MOVES)
    goal = ranked_goals(best)[0]
    name = goal_names(reason)[goal]
    if goal >= UPPER_LINES and name != "Chance" and best.made[goal] > other.made[goal] + _LONG_SHOT:
        return "%s is more likely" % name
    return "It scores more now, on average"


def _gain_in_bonus(reason: "Reason", other: "Outlook") -> str:
    """Three of a face are its share of the bonus, and a pair that is held is on the way there."""
    best, dice = reason.best, reason.dice
    holds, scored = max(ROLL_MOVES.find(best.move), 0), SCORE_MOVES.find(best.move)
    held = [dice[die] for die in range(len(dice)) if holds >> die & 1]
    for line in range(UPPER_LINES - 1, -1, -1):
        enough = dice.count(line + 1) >= 3 if line == scored else held.count(line + 1) >= 2
        if enough and best.made[line] > other.made[line] + _LONG_SHOT:
            return "The %s help you towards the bonus" % NAMES[line]
    line = _spared(best, other, UPPER_LINES)
    return _keeping(reason, other, line, "the bonus") if line >= 0 else "The bonus is more likely"


def _spared(best: "Outlook", other: "Outlook", lines: int) -> int:
    """Of the first so many lines, the one that the other move wastes most, or -1."""
    cheapest = max(best.leaves + other.leaves) + POINT  # so that the cheapest counts for something
    wasted = [
        ((other.ends[line] - best.ends[line]) // _LONG_SHOT * (cheapest - other.leaves[line]), line)
        for line in range(lines)
    ]
    most, line = max(wasted)
    return line if most > 0 else -1


def _keeping(reason: "Reason", other: "Outlook", line: int, what_for: str) -> str:
    name = goal_names(reason)[line]
    if other.ends[line] - reason.best.ends[line] > CERTAIN * 3 // 4:
        return "It keeps %s open for %s" % (name, what_for)
    return "It is more likely to keep %s open" % name


def goal_names(reason: "Reason") -> "tuple[str, ...]":
    return (reason.game.rules.names if reason.game else NAMES) + ("Extra Roll Call",)


def ranked_goals(outlook: "Outlook") -> "list[int]":
    """What a hold is playing for comes first."""
    made, hopes = outlook.made, outlook.hopes
    return sorted(range(len(made)), key=lambda n: (-hopes[n], -made[n], n))


def chances(reason: "Reason", outlook: "Outlook") -> str:
    """One or two lines that a hold is playing for, with their chances. "" for a score."""
    if outlook.move in SCORE_MOVES:
        return ""
    made, hopes, names = outlook.made, outlook.hopes, goal_names(reason)
    first, second = ranked_goals(outlook)[:2]
    if not made[first]:
        return "No points now"
    if made[first] == CERTAIN:
        return "Expect %s in %s" % (amount(outlook.now), names[first])
    goals = [first, second] if hopes[second] and made[second] > _LONG_SHOT else [first]
    if len(goals) == 1:  # tell where it often ends instead
        second = max([n for n in range(len(made)) if n != first], key=lambda n: made[n])
        if made[second] >= CERTAIN // 3 or 0 < made[second] == CERTAIN - made[first]:
            goals.append(second)
    if len(goals) == 2 and made[first] + made[second] == CERTAIN:
        return "%s %s, else %s" % (names[first], percent(made[first]), names[second])
    return ", ".join(["%s %s" % (names[goal], percent(made[goal])) for goal in goals])


def percent(chance: int) -> str:
    """Whole, unless that would round to never or to always."""
    rounded = (chance * 200 + CERTAIN) // (2 * CERTAIN)
    if 0 < rounded < 100 or chance in (0, CERTAIN):
        return "%d%%" % rounded
    hundredths = (chance * 20_000 + CERTAIN) // (2 * CERTAIN)
    return "%d.%02d%%" % divmod(min(max(hundredths, 1), 9999), 100)


def _subject(reason: "Reason", hold: str) -> str:
    """The other move, as in "Holding a 5" or "Chance"."""
    assert reason.other
    if reason.other.move in SCORE_MOVES:
        return _label(reason)
    verb, _, rest = move_words(reason.dice, reason.other.move, hold).partition(" ")
    return "%sing %s" % (capital(verb), rest)


def _label(reason: "Reason") -> str:
    assert reason.other
    before = "" if reason.other.now else "zero in "
    return capital(move_label(reason.dice, reason.other.move, before, reason.game))


def _price(reason: "Reason") -> str:
    return amount(reason.cost) if tenths(reason.cost) else "nothing"


def short(text: str) -> str:
    for long, brief in _SHORTER:
        text = text.replace(long, brief)
    return text
