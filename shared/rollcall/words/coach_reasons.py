"""The coach's reasons in words: what a hold plays for, and what one move trades for another.

`hold` is as in coach.py. A function whose name ends in `_notes` gives the same for a display, in
several wordings. The longest comes first, and the last fits every panel.
"""

from rollcall.coach.advice import tenths
from rollcall.coach.reasons import CERTAIN
from rollcall.coach.value_table import POINT
from rollcall.sheet.game import SCORE_MOVES
from rollcall.sheet.lines import NAMES

from . import capital, sentence
from .coach import amount, move_label, move_words, offer
from .sheet import filling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.reasons import Outlook, Reason

# Where points come from: in a sentence, and in a note.
_SOURCES = (("now", "now"), ("in bonus", "bonus"), ("later", "later"))
_LATER = 2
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
    return " ".join([words] + ([goals + "."] if goals else []) + _versus(reason, hold, not goals))


def why(reason: "Reason", hold: str = "") -> "list[str]":
    """All that there is to tell: a paragraph on the best move, and one on the other."""
    best, other = reason.best, reason.other
    paragraphs = [[sentence(move_words(reason.dice, best.move, hold, reason.game))]]
    if other:
        paragraphs.append(_versus(reason, hold, True))
    for paragraph, outlook in zip(paragraphs, (best, other)):
        goals = outlook and chances(reason, outlook)
        if goals:
            paragraph.append(goals + ".")
    return [" ".join(paragraph) for paragraph in paragraphs]


def because(reason: "Reason", hold: str = "") -> str:
    """To follow words that end by naming the best move, when the other was made."""
    goals, parts = chances(reason, reason.best), trade(reason)
    told = [goals + "."] if goals else []
    if parts:
        told.append("%s pays %s." % (_subject(reason, hold), parts))
    return " ".join(told)


def _versus(reason: "Reason", hold: str, traded: bool) -> "list[str]":
    if not reason.other:
        return []
    parts = trade(reason) if traded else ""
    words = "%s costs %s" % (_subject(reason, hold), _price(reason))
    return [words + (": it pays %s." % parts if parts else ".")]


def cost_note(reason: "Reason") -> str:
    """Such as "Hold 5 costs 0.5"."""
    return "%s costs %s" % (_label(reason), _price(reason)) if reason.other else ""


def reason_notes(reason: "Reason") -> "list[str]":
    """What the best move plays for or, if it scores, what the other move trades."""
    goals, parts = chances(reason, reason.best), _parts(reason)
    if goals:
        return [goals, _short(goals)]
    if not parts:
        return [cost_note(reason) or "The only move"]
    label = _label(reason)
    plain = ["%s %s %s" % (size, way, _SOURCES[source][1]) for size, way, source in parts]
    signed = ["%s %s%s" % (_SOURCES[n][1], "-+"[way == "more"], size) for size, way, n in parts]
    return [
        "%s pays %s" % (label, trade(reason)),
        "%s: %s" % (_short(label), ", ".join(plain)),
        "%s: %s" % (_short(label), ", ".join(signed)),
        _short(cost_note(reason)),
    ]


def chances(reason: "Reason", outlook: "Outlook") -> str:
    """One or two lines that a hold is playing for, with their chances. "" for a score."""
    if outlook.move in SCORE_MOVES:
        return ""
    made, hopes = outlook.made, outlook.hopes
    names = (reason.game.rules.names if reason.game else NAMES) + ("Extra Roll Call",)
    first, second = sorted(range(len(made)), key=lambda n: (-hopes[n], -made[n], n))[:2]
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


def _parts(reason: "Reason") -> "list[tuple[str, str, int]]":
    """Where the other move gets more than the best, then where less: how much, which, where."""
    gaps = reason.now, reason.bonus, reason.later
    # In tenths, rounded down. The largest remainders go up, until they make the cost as shown.
    sizes = [gap * 10 // POINT for gap in gaps]
    ranked = sorted([(-(gap * 10 % POINT), source) for source, gap in enumerate(gaps)])
    for _, source in ranked[: tenths(reason.cost) - sum(sizes)]:
        sizes[source] += 1
    return [
        (("%d.%d" % divmod(abs(size), 10)).replace(".0", ""), way, source)
        for way, sign in (("more", -1), ("less", 1))
        for source, size in enumerate(sizes)
        if sign * size > 0
    ]


def trade(reason: "Reason") -> str:
    """To follow "pays", as in "9 more now, but is worth 14 to keep"."""
    parts = _parts(reason)
    gains = ["%s more %s" % (size, _SOURCES[n][0]) for size, way, n in parts if way == "more"]
    losses = ["%s less %s" % (size, _SOURCES[n][0]) for size, way, n in parts if way == "less"]
    scores = reason.other and reason.other.move in SCORE_MOVES
    if scores and gains and len(losses) == 1 and parts[-1][2] == _LATER:
        losses = ["is worth %s to keep" % parts[-1][0]]
    if len(losses) == 3:
        losses = [losses[0] + ", " + losses[1], losses[2]]
    return ", but ".join([" and ".join(side) for side in (gains, losses) if side])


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


def _short(text: str) -> str:
    for word, digit in (("Three of a", "3 of a"), ("Four of a", "4 of a")):
        text = text.replace(word, digit)
    return text
