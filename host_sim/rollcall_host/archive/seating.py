"""Works out whose each new game is, and who sat where in a game of several."""

import sqlite3
from collections.abc import Collection, Mapping, Sequence

from rollcall.play.player import Player
from rollcall.play.players_logged import GUEST, SIGNED, unsign
from rollcall.play.session import FIRST

from . import members
from .model import Claim


class Seating:
    """For games that arrive together, from `player`'s log or export.

    `own` has the id that an export gives as `player`'s, for each game in which it gives one.
    """

    def __init__(
        self,
        db: sqlite3.Connection,
        player: str,
        claims: Collection[Claim],
        imported: bool,
        own: Mapping[Claim, int],
    ) -> None:
        self._db, self._player, self._imported, self._own = db, player, imported, own
        self._owned = {claim.device for claim in claims if not claim.record.startswith(SIGNED)}
        self._owners: dict[str, list[str]] = {}

    def meet(self, claims: Sequence[Claim]) -> None:
        """Call with all the sound games first, so that each player ends with their newest name."""
        newest: dict[tuple[str, int], tuple[Player, Claim]] = {}
        for claim in sorted(claims, key=lambda claim: claim.serial):
            for person in unsign(claim.record)[0]:
                key = claim.device, person.id
                if person.id != GUEST and (person.name or key not in newest):
                    newest[key] = person, claim
        # The first player comes last, since who the others are helps to tell who that is.
        for person, claim in sorted(newest.values(), key=lambda pair: pair[0].id == FIRST):
            first = self._first(claim, person) if person.id == FIRST else ""
            members.meet(self._db, claim.device, person, claim.serial, first)

    def player(self, claim: Claim, person: Player) -> str | None:
        """None for a guest."""
        if person.id == FIRST:
            return self._first(claim, person)
        member = members.find(self._db, claim.device, person.id)
        return member.player if member else None

    def _first(self, claim: Claim, person: Player) -> str:
        db, device, own = self._db, claim.device, self._own.get(claim)
        if not self._imported or own == FIRST or not own and device in self._owned:
            return self._player
        if device not in self._owners:
            self._owners[device] = members.owners(db, device)
        if len(self._owners[device]) == 1:
            return self._owners[device][0]
        if not own and self._player not in members.others(db, device):
            return self._player
        known = members.find(db, device, FIRST)
        return known.player if known else members.called(db, person)
