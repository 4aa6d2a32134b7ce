"""Sorts costly moves into habits, by how each differs from the best move.

A habit's `meaning` is true of every move that habit_of() puts under it. A move has one habit at
most, and none if it differs in no way that a few words can tell.
"""

from collections import Counter
from enum import Enum

from rollcall.coach.reasons import Outlook, Reason
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES, Game
from rollcall.sheet.lines import CHANCE, LINES
from rollcall.sheet.table import DICE

_RUNS = LINES.index("small_run"), LINES.index("large_run")


class Habit(Enum):
    STOPS_EARLY = (
        "Stopping with rolls left",
        "You scored when it was better to roll again.",
        "Before you score, see if the dice that you don't need could roll into something better.",
    )
    ROLLS_ON = (
        "Rolling when you should score",
        "You rolled again when it was better to score the dice that you had.",
        "Check the sheet before you roll. If the dice already fill a line well, take it.",
    )
    SPENDS_CHANCE = (
        "Spending Chance too early",
        "You filled Chance when another line was the better place.",
        "Chance takes any dice, so save it for a high roll that fits nowhere else.",
    )
    HOARDS_CHANCE = (
        "Saving Chance for too long",
        "You filled another line when Chance was the better place.",
        "Use Chance when a high roll would spoil a line that can still pay well.",
    )
    WRONG_ZERO = (
        "Putting a zero in the wrong line",
        "A zero was the right idea, but another line was cheaper to give up.",
        "Give up the line that is likely to bring least: often Ones, Roll Call or Four of a kind.",
    )
    NEEDLESS_ZERO = (
        "Taking a zero too soon",
        "You took a zero when it was better to take points in another line.",
        "Before you give up a line, see what the dice pay in cheap ones, such as Ones and Twos.",
    )
    FEARS_ZERO = (
        "Avoiding a zero at any price",
        "You used up a line when it was better to take a zero in another.",
        "A zero in a cheap or unlikely line often costs less than a poor score in a good one.",
    )
    NEGLECTS_BONUS = (
        "Neglecting the bonus",
        "The biggest cost of your move was to your chance of the 35-point bonus.",
        "Three of each number, Ones to Sixes, earns the bonus. Four Sixes make up for poor Ones.",
    )
    GRABS_POINTS = (
        "Grabbing the most points now",
        "You chose a line that paid more at once, and it cost more than that afterwards.",
        "Ask what a line usually brings before you spend it, and fill the hard ones when you can.",
    )
    PASSES_POINTS = (
        "Passing up points",
        "You chose a line that paid less than the best one did.",
        "Look down the whole sheet before you score, and don't save a line that pays well now.",
    )
    EASY_LINE_FIRST = (
        "Filling the easier line first",
        "Two lines paid the same, and you used the one that was worth more to keep.",
        "When two lines pay the same, fill the one that is harder to get again.",
    )
    CHASES_RUNS = (
        "Chasing runs",
        "You held dice for a run when it was better to play for something else.",
        "Unless you have four in a row, matching dice are often the better start.",
    )
    BREAKS_RUNS = (
        "Passing up a run",
        "It was better to hold dice for a run, and you rolled some of them away.",
        "While a run is open, look for three or four numbers in a row before you hold a pair.",
    )
    TWO_PAIRS = (
        "Holding two pairs",
        "You held two pairs when it was better to hold something else.",
        "Two pairs play for little but a Full house. One pair has three dice to grow with.",
    )
    SPARE_DICE = (
        "Holding spare dice",
        "You held the right dice, and also some that were better rolled.",
        "Hold only the dice that your plan needs. Every other die is a free try.",
    )
    HOLDS_TOO_FEW = (
        "Rolling away good dice",
        "The best move held all that you held, and more.",
        "Before you roll, check each loose die: it may already help a line that is open.",
    )
    FILLED_NUMBER = (
        "Collecting a number that is filled",
        "You held a number whose line was filled, when one whose line was open was better.",
        "Check which of Ones to Sixes are still open before you choose a number.",
    )
    LOW_NUMBER = (
        "Collecting low numbers",
        "You held one number when it was better to hold a higher one.",
        "High dice pay more, and in more lines. One high die can beat a low pair.",
    )
    HIGH_NUMBER = (
        "Favouring high numbers",
        "You held one number when it was better to hold a lower one.",
        "Go by how many dice match and which lines are open, not only by the size of the number.",
    )

    def __init__(self, title: str, meaning: str, advice: str) -> None:
        self.title, self.meaning, self.advice = title, meaning, advice


def held(dice: tuple[int, ...], move: str) -> tuple[bool, ...] | None:
    """For each die, whether the move holds it. None if the move scores."""
    if move in SCORE_MOVES:
        return None
    return tuple(bool(ROLL_MOVES.index(move) >> die & 1) for die in range(len(dice)))


def habit_of(game: Game, reason: Reason) -> Habit | None:
    """Of a costly move under Roll Call's rules: the reason's other move, in the game before it."""
    assert reason.other
    scores, should_score = reason.other.move in SCORE_MOVES, reason.best.move in SCORE_MOVES
    if scores != should_score:
        return Habit.STOPS_EARLY if scores else Habit.ROLLS_ON
    if scores:
        return _of_a_line(game, reason, reason.other)
    return _of_a_hold(game, reason, reason.other)


def _of_a_line(game: Game, reason: Reason, made: Outlook) -> Habit:
    line, best = SCORE_MOVES.index(made.move), SCORE_MOVES.index(reason.best.move)
    paid, better = game.pays()[line] or 0, game.pays()[best] or 0
    if line == CHANCE:
        return Habit.SPENDS_CHANCE
    if not paid:
        return Habit.NEEDLESS_ZERO if better else Habit.WRONG_ZERO
    if best == CHANCE:
        return Habit.HOARDS_CHANCE
    if not better:
        return Habit.FEARS_ZERO
    if _mostly_bonus(reason):
        return Habit.NEGLECTS_BONUS
    if paid == better:
        return Habit.EASY_LINE_FIRST
    return Habit.GRABS_POINTS if paid > better else Habit.PASSES_POINTS


def _of_a_hold(game: Game, reason: Reason, made: Outlook) -> Habit | None:
    kept, best = _faces(game, made.move), _faces(game, reason.best.move)
    for_run, best_for_run = _is_for_a_run(kept, made), _is_for_a_run(best, reason.best)
    if list(kept.values()) == [2, 2]:
        return Habit.TWO_PAIRS
    if for_run and _goal(reason.best) not in _RUNS:
        return Habit.CHASES_RUNS
    if best and best < kept:
        return Habit.SPARE_DICE
    if best_for_run and not for_run:
        return Habit.BREAKS_RUNS
    if kept < best:
        return Habit.HOLDS_TOO_FEW
    if len(kept) == len(best) == 1:
        (face,), (better,) = kept, best
        if game.sheet[face - 1] is not None and game.sheet[better - 1] is None:
            return Habit.FILLED_NUMBER
        return Habit.LOW_NUMBER if face < better else Habit.HIGH_NUMBER
    return Habit.NEGLECTS_BONUS if _mostly_bonus(reason) else None


def _faces(game: Game, move: str) -> Counter[int]:
    holds = held(game.dice, move) or ()
    return Counter(face for face, kept in zip(game.dice, holds, strict=True) if kept)


def _goal(outlook: Outlook) -> int:
    """The line that the coach names first among a hold's chances."""
    return max(range(len(outlook.made)), key=lambda n: (outlook.hopes[n], outlook.made[n]))


def _is_for_a_run(faces: Counter[int], outlook: Outlook) -> bool:
    fits = len(faces) == faces.total() > 1 and max(faces) - min(faces) < DICE
    return fits and _goal(outlook) in _RUNS


def _mostly_bonus(reason: Reason) -> bool:
    return reason.bonus > max(reason.now, reason.later)
