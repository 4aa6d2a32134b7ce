"""Adds one exporter's games. The others in them are their own devices' players, and nobody else."""

from rollcall.play.session import FIRST

from .moving import reseat
from .people import ME
from .records import LINKED, people_in
from .taking import Taken, merge_twins, seats_of, seen_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player

    from .exports.claims import Claim
    from .game import Game
    from .keeping import Keeper
    from .outcome import Outcome
    from .people import Member
    from .taking import Seen


class Giving:
    def __init__(self, keeper: "Keeper", player: str, chosen: bool, outcome: "Outcome") -> None:
        """If the user has `chosen` the player, those of the games that are here already move."""
        self._keeper, self._people = keeper, keeper.people
        self._label, self._chosen, self._outcome = player, chosen, outcome
        self._left: "set[tuple[str, int]]" = set()  # the exporter's ids that stay someone else's
        self._moved: "list[Game]" = []

    @property
    def _player(self) -> str:
        return self._people.now(self._label)

    def give(self, claims: "Sequence[Claim]") -> None:
        keeper, outcome, dated = self._keeper, self._outcome, []
        for claim in claims:
            if claim.undated and not keeper.find(claim):
                outcome.refuse(claim.row, claim.undated)
            else:
                dated.append(claim)
        taken = Taken(keeper, dated)
        for claim in dated:
            if claim.fault:
                outcome.set_aside(claim.row, claim)
        sound = [claim for claim in dated if not claim.fault and id(claim) not in taken.twice]
        self._meet(sound)
        known = {id(game) for game, _ in taken.known}
        redated = len([claim for claim in sound if id(claim) in known and self._mend(claim)])
        self._people.settle()
        for claim in dated:
            if id(claim) not in known and id(claim) not in taken.twice:
                self._seat(claim)
        with_ids = [game for game in taken.sound if game.serial != LINKED]
        taken.keep(taken_from=[(game, seats_of(keeper, game)) for game in with_ids])
        merge_twins(keeper, self._moved)
        for claim in sound:
            held = keeper.find(claim) if claim.row.wrong_date.strip("0.,") else None
            if held and held.is_attempt:
                self._people.person(held.players[0]).wrong.add(held.day)
        share = outcome.share(self._player)
        share.known, share.redated = share.known + taken.had, share.redated + redated
        share.moved += len(self._moved)
        for player, added in sorted(taken.shares().items()):
            outcome.share(player or self._player).added += added

    def _meet(self, claims: "list[Claim]") -> None:
        seen = seen_in(claims)
        self._find_the_exporter(claims, seen)
        for key in sorted({(claim.device, claim.own_id) for claim in claims}):
            if key in seen:
                self._claim(key[0], *seen[key])
        for device in sorted({device for device, _ in seen}):
            self._people.meet_all(device, [seen[key] for key in seen if key[0] == device])

    def _find_the_exporter(self, claims: "list[Claim]", seen: "Seen") -> None:
        """For rows with no seat, as in files from 0.1.0, which had a whole handheld's games."""
        key = self._people.key
        firsts = {claim.device for claim in claims if claim.own_id == FIRST}
        named = {it[0]: it[1] for it in seen if key(seen[it][0].name) == key(self._player)}
        for claim in claims:
            if not claim.own_id:
                id = FIRST if claim.device in firsts else named.get(claim.device, FIRST)
                claim.own_id = id * (id in [person.id for person in people_in(claim.record)])

    def _claim(self, device: str, person: "Player", serial: int) -> None:
        """This one of a device's players is the exporter."""
        people, player = self._people, self._player
        member = people.members.get((device, person.id))
        if member and member.player == player:
            pass
        elif player in [it.player for it in people.on(device)] and not (member and member.gone):
            self._left.add((device, person.id))
            whose = member.player if member else person.called
            who = "you are" if player == ME else player + " is"
            self._outcome.notes.append(
                "The games of %s stay theirs, since %s another player where they were played."
                % (whose, who)
            )
            return
        elif not member:
            people.meet(device, person, serial, player)
        elif self._chosen or not (member.player == ME or device in people.homes):
            self._move(member)
        if player == ME and people.members[device, person.id].player == ME and person.id == FIRST:
            people.homes.add(device)

    def _move(self, member: "Member") -> None:
        """Make a device's player the exporter, with their games, unless the user logged any.

        A first player's imported solo games stay, since saves can be copied for a friend. _mend()
        moves those that are in the file.
        """
        old, id, keeper = member.player, member.id, self._keeper
        games = keeper.games(old, member.device)
        if old == ME and any(game.logged for game in games):
            return
        for game in games:
            if game.fault:
                theirs = id == FIRST
            else:
                theirs = (id, old) in zip(game.ids(), game.players)
                theirs &= id != FIRST or game.logged or bool(game.results)
            if theirs:
                self._reseat(game, old)
        member.player = self._player
        if old == ME and id == FIRST:
            self._people.homes.discard(member.device)

    def _reseat(self, game: "Game", old: str) -> None:
        if reseat(self._keeper, game, old, self._player):
            self._moved.append(game)

    def _mend(self, claim: "Claim") -> bool:
        """Move a game that is here, if need be. Return whether its date was put right."""
        held = self._keeper.find(claim) if self._chosen or claim.date_is_plain else None
        if not held:
            return False
        if self._chosen and claim.own_id and (claim.device, claim.own_id) not in self._left:
            old = held.players[held.ids().index(claim.own_id)]
            if not (old == ME and held.logged):
                self._reseat(held, old)
        if held.logged or held.day == claim.day or not claim.date_is_plain or claim.undated:
            return False
        held.day = claim.day
        self._keeper.update(held)
        return True

    def _seat(self, claim: "Claim") -> None:
        if claim.fault or claim.serial == LINKED:
            claim.players = [self._player] + [""] * (len(claim.results) - 1)
            return
        claim.players = seats_of(self._keeper, claim)
        theirs = claim.own_id and (claim.device, claim.own_id) not in self._left
        if theirs and self._player not in claim.players:
            claim.players[claim.ids().index(claim.own_id)] = self._player
