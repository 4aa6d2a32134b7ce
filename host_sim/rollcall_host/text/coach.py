"""The coach's hints, reasons and reviews in text play. Each function returns lines to print."""

import shlex

from rollcall.coach.advice import Choice, tenths
from rollcall.coach.review import Review
from rollcall.play.session import FIRST, Session
from rollcall.sheet import Game
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.record import Record
from rollcall.words import coach as narration
from rollcall.words import coach_reasons, coach_why, sentence
from rollcall.words import coach_review as review_narration

from .. import coaching
from ..errors import UserError
from ..roster import called
from .standings import playing

HOLD = "hold faces"  # a plain `hold` takes positions


def no_coach(error: UserError) -> str:
    return f"{narration.NO_COACH} {sentence(error)}"


def hint(game: Game) -> str:
    reason = coaching.reason(game)
    told = _lines(coach_reasons.hint(reason, hold=HOLD))
    return f"{told}\nFor the best move, type: {_command(game, reason.best.move)}"


def why(game: Game, move: str = "", to_play: bool = False) -> str:
    """The best move beside this one, or the runner-up. `to_play` adds what to type for the best."""
    best = coaching.advise(game).best.move
    is_best = bool(move) and _same(game, move, best)
    reason = coaching.reason(game, "" if is_best else move)
    first, *others = coach_reasons.why(reason, HOLD)
    lead = "That is the best move" if is_best else "Best"
    lines = [f"{lead}: {first[0].lower()}{first[1:]}", *(others or ["It is the only move."])]
    lines = [_lines(line) for line in lines]
    if to_play:
        lines.append(f"For the best move, type: {_command(game, best)}")
    return "\n".join(lines)


def sums(game: Game, move: str) -> str:
    """For the same two moves as why()."""
    is_best = bool(move) and _same(game, move, coaching.advise(game).best.move)
    found = coach_why.side_by_side(coaching.reason(game, "" if is_best else move), bool(move))
    if not found.parts:
        return found.gain
    return f"{coach_why.SUMS}, in points on average: {coach_why.sums_said(found)}"


def remark(game: Game, choice: Choice) -> str:
    """What a choice in this position cost, and why."""
    lines = [narration.remark(choice, HOLD)]
    if tenths(choice.cost):
        lines.append(_lines(coach_reasons.because(coaching.reason(game, choice.move))))
    return "\n".join(filter(None, lines))


def verdict(review: Review) -> str:
    """The figures, and the costliest moves with their reasons."""
    lines = [review_narration.summary(review)]
    for choice in review.costliest:
        done, cost, *reason = review_narration.mistake(choice, HOLD, "\n").split("\n")
        lines += [done, cost, *map(_lines, reason)]
    return "\n".join(lines + [review_narration.NO_MISTAKES] * review_narration.flawless(review))


def review(record: Record, name: str = "") -> str:
    """`name` is what the player called the game, if it is not the latest."""
    try:
        result = coaching.review(record)
    except UserError as error:
        return no_coach(error)
    lines = [verdict(result)]
    if rounds := review_narration.rounds(result):
        lines += ["Round by round, what the dice gave and what your choices lost:", *rounds]
    if result.to_retry:
        lines.append(f"To retry the costly moves, type: retry {name}".rstrip())
    return "\n".join(lines)


def review_if_ready(session: Session, record: Record) -> tuple[str, Review | None]:
    """For a game's end, which must not keep the player waiting while its rules are solved."""
    rules = record.game.rules
    if coaching.is_solved(rules.key):
        try:
            result = coaching.review(record)
        except UserError as error:
            return no_coach(error), None
        return verdict(result), result
    who = "" if session.player == FIRST else f" --player {shlex.quote(called(playing(session)))}"
    return f"{rules.title} rules are not solved yet. For a review, run: rollcall review{who}", None


def _lines(words: str) -> str:
    return words.replace(". ", ".\n")


def _held(move: str) -> list[int]:
    return [die for die in range(5) if ROLL_MOVES.index(move) >> die & 1]


def _command(game: Game, move: str) -> str:
    if move in SCORE_MOVES:
        return f"score {game.rules.names[SCORE_MOVES.index(move)].lower()}"
    return "hold " + (" ".join(str(die + 1) for die in _held(move)) or "none")


def _same(game: Game, one: str, other: str) -> bool:
    """Holding other dice with the same faces is the same move."""
    if one in SCORE_MOVES or other in SCORE_MOVES:
        return one == other
    first, second = (sorted(game.dice[die] for die in _held(move)) for move in (one, other))
    return first == second
