"""The sheet game in the archive: its lines, and a game gone through with the coach."""

import sys

from rollcall.coach.advice import Choice, tenths
from rollcall.sheet import Game as SheetGame
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import Record
from rollcall.words import coach_review as review_narration
from rollcall.words.coach import amount, move_words

from .. import coaching
from ..errors import UserError
from .model import COUNTED, Game


def columns(record: Record) -> tuple[int | None, ...]:
    return (*record.game.sheet, record.game.bonus, record.game.extras)


def listed(game: Game) -> tuple[str, str]:
    return str(game.total), "" if game.standing == COUNTED else game.standing


def story(game: Game) -> list[str]:
    record = parse(game.record)
    try:
        review = coaching.review(record)
    except UserError as error:
        print(f"These are the moves without the coach: {error}.", file=sys.stderr)
        return ["", *_moves(record, []), "", f"Score {game.total}."]
    mistakes = list(map(review_narration.mistake, review.costliest))
    return [
        *("", *_moves(record, review.choices), ""),
        *(*review_narration.summary_lines(review), ""),
        *(["Costliest choices", *mistakes] if mistakes else [review_narration.NO_MISTAKES]),
    ]


def _moves(record: Record, choices: list[Choice]) -> list[str]:
    """A table. Its last two columns are filled where a choice cost something."""
    rows = [("Round", "Dice", "Move", "Total", *(("Cost", "Best") if choices else ("", "")))]
    game = SheetGame(record.table)
    shown = None
    for index, move in enumerate(record.game.moves):
        dice, round = game.dice, game.round
        game.play(move)
        cost = best = ""
        if choices and tenths(choices[index].cost):
            cost, best = amount(choices[index].cost), move_words(dice, choices[index].best)
        number = "" if round == shown else str(round + 1)
        total = str(game.total) if game.round > round else ""
        rows.append((number, " ".join(map(str, dice)), move_words(dice, move), total, cost, best))
        shown = round
    if record.given_up:
        rows.append((str(game.round + 1), " ".join(map(str, game.dice)), "give up", "", "", ""))
    return ["{:>5}  {:<9}  {:<27}  {:>5}  {:>5}  {}".format(*row).rstrip() for row in rows]
