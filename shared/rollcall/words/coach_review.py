"""A review in words."""

from rollcall.coach.advice import whole
from rollcall.sheet.table import ROLLS

from .coach import move_words, remark
from .coach_reasons import because

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.advice import Choice
    from rollcall.coach.review import Review


NO_MISTAKES = "No move lost points."
_MEANINGS = "\nLost is what your choices cost. Par is the coach's score with the same dice."


def pages(review: "Review") -> "list[tuple[str, str, str]]":
    """For a display, each with a heading, its text and the words to say. Pictures have no text."""
    told = [("Review", "\n".join(summary_lines(review)) + _MEANINGS, summary(review))]
    told.append(("Round by round", "", " ".join(rounds(review)) or "No move."))
    for choice in review.costliest:
        told.append((moment(choice), "", mistake(choice)))
    return told + [("Perfect play", NO_MISTAKES, NO_MISTAKES)] * flawless(review)


def flawless(review: "Review") -> bool:
    """Whether NO_MISTAKES may be said. Giving up loses points too."""
    return not (review.costliest or review.forfeited)


def summary(review: "Review") -> str:
    luck = _signed(review.luck)
    words = "Score %d. Expected %d. Luck %s. " % (review.score, review.expected, luck)
    words += "Lost %d" % review.lost
    if review.forfeited:
        words += ", and giving up cost %d of that" % review.forfeited
    return words + ". Par %d." % review.par


def summary_lines(review: "Review") -> "list[str]":
    """Three figures that add up to the score, the score, and par."""
    rows = [
        ("Expected", str(review.expected)),
        ("Luck", "%+d" % review.luck),
        ("Lost, giving up" if review.forfeited else "Lost", str(-review.lost)),
        ("Score", str(review.score)),
        ("Par", str(review.par)),
    ]
    return ["%-16s%5s" % row for row in rows]


def rounds(review: "Review") -> "list[str]":
    """What the picture of a game shows: each round's luck, and what its choices lost."""
    return [
        "Round %d, luck %s, lost %d." % (round, _signed(whole(luck)), whole(lost))
        for round, (luck, lost) in enumerate(zip(review.luck_by_round, review.lost_by_round), 1)
    ]


def mistake(choice: "Choice", hold: str = "", pause: str = " ") -> str:
    """What was done; after `pause`, what it cost; and after another, any reason."""
    words = "%s: %s. You %s.%s%s" % (
        moment(choice),
        "%d %d %d %d %d" % choice.dice,
        move_words(choice.dice, choice.move, hold, choice.game),
        pause,
        remark(choice, hold),
    )
    reason = because(choice.reason) if choice.reason else ""
    return words + pause + reason if reason else words


def _signed(points: int) -> str:
    return ("minus " if points < 0 else "plus " if points else "") + str(abs(points))


def moment(choice: "Choice") -> str:
    return "Round %d, roll %d" % (choice.round + 1, ROLLS - choice.rolls_left)
