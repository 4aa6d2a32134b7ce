"""A game as it stands, as plain data, from which it goes on without its throws being made again."""

from .record import parse_head
from .rules import Die, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .record import Record

    Plain = tuple[Any, ...]


def plain(record: "Record") -> "Plain":
    game = record.game
    last = None if game.last is game.round else _plain_round(game.last)
    counts = game.scores, game.head_starts, game.throws, game.repeats
    return record.text(), counts, _plain_round(game.round), last


def restored(standing: "Plain") -> "Record":
    text, counts, round, last = standing
    record = parse_head(text)
    game, record.moves = record.game, text.partition("-")[2]
    scores, head_starts, game.throws, game.repeats = counts
    game.scores, game.head_starts = [row[:] for row in scores], head_starts[:]
    game.round = _round(round)
    game.last = _round(last) if last else game.round
    return record


def _plain_round(it: Round) -> "Plain":
    dice = [[(d.card, d.face, d.x, d.y, d.ahead) for d in some] for some in (it.dice, it.before)]
    return it.player, it.card, it.banked, it.banked_ahead, it.thrown, it.again, it.ended, dice


def _round(data: "Plain") -> Round:
    it = Round(0, 0, 0)
    it.player, it.card, it.banked, it.banked_ahead, it.thrown, it.again, it.ended, dice = data
    it.dice, it.before = [[Die(*die) for die in some] for some in dice]
    return it
