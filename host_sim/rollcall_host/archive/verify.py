"""Replays records, to learn what they score and whether they count."""

from collections.abc import Sequence
from contextlib import suppress

from rollcall import calendar
from rollcall.errors import BadRecord
from rollcall.history.game import Game
from rollcall.history.records import NewerRecord, fit, replayed, standing
from rollcall.play.players_logged import SIGNED, unsign

from .games import kind_of
from .model import Rejected, Verified

_BULK = 500  # the fewest games that are worth loading numpy for


def check(games: Sequence[Game]) -> None:
    """As Game.check(), and each sound one gets its `facts`, for the archive's tables."""
    quick: Sequence[Verified | None] = [None] * len(games)
    if len(games) >= _BULK:
        from .bulk_replay import replay_finished

        quick = replay_finished([_alone(game.record) for game in games])
    for game, known in zip(games, quick, strict=True):
        found = game.facts = known or replay(game.record)
        if isinstance(found, Rejected):
            game.refuse(*found)
        else:
            date = calendar.parse(found.daily) if found.daily else None
            game.accept(found.total, date, found.results)


def _alone(logged: str) -> str:
    """The record of one player's game, if it is soundly signed. Any other is left as it is."""
    if logged.startswith(SIGNED):
        with suppress(BadRecord):
            people, text = unsign(logged)
            if fit(people, 1):
                return text
    return logged


def replay(logged: str) -> Verified | Rejected:
    try:
        record, results = replayed(logged)
    except BadRecord as error:
        return Rejected(str(error), isinstance(error, NewerRecord))
    return Verified(
        record.mode,
        calendar.iso(record.date) if record.date else None,
        standing(record.assisted, record.given_up, record.replay),
        record.game.total,
        *kind_of(record.mode).facts(record),
        results,
    )
