"""Replays records, to learn what they score and whether they count."""

from collections.abc import Sequence
from contextlib import suppress

from rollcall import calendar
from rollcall.errors import BadRecord
from rollcall.play.players_logged import SIGNED, unsign
from rollcall.sharing.logged import NewerRecord, fit, replayed, standing

from .games import kind_of
from .model import Claim, Rejected, Verified

_BULK = 500  # games from which loading numpy pays


def verify(claims: Sequence[Claim]) -> list[Verified | Rejected]:
    quick: Sequence[Verified | None] = [None] * len(claims)
    if len(claims) >= _BULK:
        from .bulk_replay import replay_finished

        quick = replay_finished([_alone(claim.record) for claim in claims])
    return [
        _compare(claim, found or replay(claim.record))
        for claim, found in zip(claims, quick, strict=True)
    ]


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


def _compare(claim: Claim, found: Verified | Rejected) -> Verified | Rejected:
    if isinstance(found, Verified) and found.total != claim.total:
        return Rejected(f"the score is given as {claim.total}, but the moves make {found.total}")
    return found
