"""Ended games of Cards and Table: a result, a row of the history, and the bests."""

from rollcall.cards.options import CARD_NAMES, numbered
from rollcall.history.records import people_in
from rollcall.play import MODES
from rollcall.play.cards_standings import best_with, bests_of, read_bests, tally_of
from rollcall.play.session import Verdict
from rollcall.words import won_by
from rollcall.words.cards import ending
from rollcall.words.cards_standings import options_in, summary, winners
from rollcall.words.standings import standing

from ..history import numbered_game
from .showing import seats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.history.game import Game

    from ..visit import Data, Visit

_MODES = [mode for mode in MODES if mode.game == "cards"]


def ended_game(visit: "Visit", serial: int) -> "Game":
    game = numbered_game(visit, serial)
    if game.mode not in _MODES:
        raise ValueError("that is not a game of Cards or Table")
    return game


def _called(visit: "Visit", game: "Game") -> "list[str]":
    """By seat, in a game that has seats. Guests keep the numbers that they played under."""
    return [
        visit.name_of(label) if label else guest.called
        for label, guest in zip(game.players, people_in(game.record, len(game.players)))
    ]


def cards_result(visit: "Visit", serial: int) -> "Data":
    game = ended_game(visit, serial)
    record, own = game.mode.parse(game.own), visit.label in game.players
    if game.results:
        record.game.called = _called(visit, game)
    fresh = visit.verdicts.get(serial)
    best = best_with(bests_of(visit.session, record.mode), record.options.number)
    verdict = fresh or Verdict(best, False, 0)
    several = record.options.players > 1
    return {
        "mode": record.mode,
        "title": game.mode.title,
        "subtitle": summary(record.options),
        "player": "" if game.results else visit.whose if own else visit.name_of(game.players[0]),
        "cards": CARD_NAMES[: record.options.cards],
        "seats": seats(record.game),
        "total": 0 if several else game.total,
        "ending": winners(record.game) or ending(record.game),
        "standing": standing(record, verdict) if own and not game.results else [],
        "cheered": serial in visit.verdicts and bool(game.total and several or verdict.new_best),
        "movable": own,
    }


def notes(visit: "Visit", game: "Game") -> "list[str]":
    """For its row of the history, with no throw made again."""
    called = _called(visit, game) if game.results else []
    won = won_by([name for name, result in zip(called, game.results) if result[1]])
    return [options_in(game.own), won[:-1] if game.total else "Game lost"]


def cards_statistics(visit: "Visit") -> "list[Data]":
    """Of each mode that has been played. Its bests have the latest won first."""
    found = []
    for mode in _MODES:
        games, wins, streak = tally_of(visit.session, mode.key)
        bests = [
            {"options": summary(numbered(number)), "total": total}
            for number, total in reversed(read_bests(bests_of(visit.session, mode.key)))
        ]
        counts = {"games": games, "wins": wins, "streak": streak}
        found += [dict(counts, title=mode.title, bests=bests)] * bool(games or bests)
    return found
