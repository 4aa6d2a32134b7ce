"""The sheet game in the archive: its lines, and a game gone through with the coach."""

import sys
import textwrap

from rollcall.coach.advice import Choice, tenths
from rollcall.sheet import Game as SheetGame
from rollcall.sheet.lines import LINES
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import Record
from rollcall.words import coach_review as review_narration
from rollcall.words.coach import amount, move_words

from .. import coaching
from ..errors import UserError
from .lessons import Lesson, Move, lesson_of
from .model import COUNTED, Facts, Game

_WIDTH = 79


def facts(record: Record) -> Facts:
    """The table `sheets` has Roll Call's lines, the bonus, the extras, then any other lines."""
    game = record.game
    points = dict(zip(game.rules.lines, game.sheet, strict=True))
    usual = [points.pop(line) for line in LINES]
    return Facts((*usual, game.bonus, game.extras, *points.values()), game.rules.key)


def listed(game: Game) -> tuple[str, str]:
    remarks = game.other_rules, "" if game.standing == COUNTED else game.standing
    return str(game.total), ", ".join(filter(None, remarks))


def story(game: Game, player: str) -> list[str]:
    return coached(parse(game.bare_record))


def coached(record: Record) -> list[str]:
    try:
        review = coaching.review(record)
    except UserError as error:
        print(f"These are the moves without the coach: {error}.", file=sys.stderr)
        return ["", *_moves(record, []), "", f"Score {record.game.total}."]
    lesson = lesson_of(record, review)
    return [
        *("", *_moves(record, review.choices), ""),
        *(*review_narration.summary_lines(review), ""),
        *_rounds(lesson),
        *_mistakes(lesson),
    ]


def _rounds(lesson: Lesson) -> list[str]:
    rows = [("Round", "Line", "Points", "Luck", "Lost")]
    for number, (line, points, luck, lost) in enumerate(lesson.rounds, 1):
        filled = (line, str(points)) if line else ("given up", "")
        rows.append((str(number), *filled, f"{luck:+}" if luck else "0", str(lost)))
    table = ["{:>5}  {:<15}  {:>6}  {:>4}  {:>4}".format(*row) for row in rows]
    return [*table, ""] if lesson.rounds else []


def _mistakes(lesson: Lesson) -> list[str]:
    if not lesson.mistakes:
        return ["No costly moves."]
    lines = ["Costliest choices", "Held dice are in [brackets]."]
    for mistake in lesson.mistakes:
        lines += [
            *("", f"{mistake.moment} cost {amount(mistake.cost)}"),
            f"  {_marked(mistake.dice, mistake.made)}  You: {mistake.made.words}",
            f"  {_marked(mistake.dice, mistake.best)}  Best: {mistake.best.words}",
            *textwrap.wrap(mistake.reason, _WIDTH, initial_indent="  ", subsequent_indent="  "),
        ]
    return lines


def _marked(dice: tuple[int, ...], move: Move) -> str:
    return "".join(
        f"[{face}]" if move.held and move.held[die] else f" {face} "
        for die, face in enumerate(dice)
    )


def _moves(record: Record, choices: list[Choice]) -> list[str]:
    """A table. Its last two columns are filled where a choice cost something."""
    rows = [("Round", "Dice", "Move", "Total", *(("Cost", "Best") if choices else ("", "")))]
    game = SheetGame(record.table, record.game.rules)
    shown = None
    for index, move in enumerate(record.game.moves):
        dice, round = game.dice, game.round
        made = move_words(dice, move, game=game)
        cost = best = ""
        if choices and tenths(choices[index].cost):
            cost = amount(choices[index].cost)
            best = move_words(dice, choices[index].best, game=game)
        game.play(move)
        number = "" if round == shown else str(round + 1)
        total = str(game.total) if game.round > round else ""
        rows.append((number, " ".join(map(str, dice)), made, total, cost, best))
        shown = round
    if record.given_up:
        rows.append((str(game.round + 1), " ".join(map(str, game.dice)), "give up", "", "", ""))
    return ["{:>5}  {:<9}  {:<27}  {:>5}  {:>5}  {}".format(*row).rstrip() for row in rows]
