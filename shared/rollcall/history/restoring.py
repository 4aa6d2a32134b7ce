"""Takes a backup into a history, empty or used. Where the two disagree, the history is right."""

from rollcall.play.player import Player
from rollcall.play.session import FIRST

from .enrolling import enrol_each
from .moving import reseat
from .outcome import Outcome
from .people import ME, Unfinished, stem
from .records import LINKED
from .taking import Taken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session

    from .backup import Backup
    from .exports.claims import Claim
    from .household import Household
    from .keeping import Keeper


class Restoring:
    def __init__(self, keeper: "Keeper", backup: "Backup", owner: str = "") -> None:
        """With an `owner`, it is that friend's backup, and none of its devices is the user's."""
        self._keeper, self._backup, self._owner = keeper, backup, owner
        self._ours, self._theirs = keeper.people, backup.people
        self._labels, self._with_games = backup.people.labels(), backup.players()
        self._moved = 0
        self._is: "dict[str, str]" = {}  # who each of its players is here

    def restore(self, household: "Household", session: "Session") -> Outcome:
        outcome, self._device = Outcome(), household.device
        for row, cause in self._backup.refused:
            outcome.refuse(row, cause)
        self._match()
        self._take_games(outcome)
        if self._moved:
            outcome.share(self._here(ME)).moved = self._moved
        if not self._owner:
            household.name_the_first()
            outcome.notes += self._enrol(household) + household.resume()
            for key, value in self._backup.settings:
                if not session.store.get(key):
                    session.change(key, value)
        outcome.namesakes = self._ours.take_notes()
        return outcome

    def _here(self, label: str) -> str:
        return self._ours.now(self._is[label]) if label else ""

    def _match(self) -> None:
        """By links and devices, then by names. Only then is its owner taken for ours."""
        ours, theirs, labels = self._ours, self._theirs, self._labels
        for claim in self._backup.claims:
            held = self._keeper.find(claim) if claim.serial == LINKED else None
            if held and not theirs.of(claim.players[0]) and claim.players[0] != ME:
                self._is[claim.players[0]] = held.players[0]
        for label in labels:
            self._by_devices(label)
        if self._owner:
            self._is[ME] = ours.said(self._owner)
            self._take_from_me(self._is[ME])
        else:
            ours.homes |= theirs.homes
            for label in labels:
                self._by_name(label)
            two_names = self._name(ME) and self._has_name(ME)
            if ME not in self._is and self._is_free(ME) and not two_names:
                self._is[ME] = ME
        for label in labels:
            if label not in self._is:
                name = stem(label) if label != ME else self._name(ME) or "Player 1"
                self._is[label] = ours.new(name, bool(theirs.at_home(label)) and not self._owner)
            self._adopt(label)
        for label in labels if not self._owner else ():
            waiting = theirs.person(label).waiting
            more = [Unfinished(it.key, it.value, self._seats(it.seats)) for it in waiting]
            ours.person(self._here(label)).wait(more)
        ours.settle()

    def _take_from_me(self, owner: str) -> None:
        """Their backup may have been taken for the user's own before."""
        for it in self._theirs.of(ME):
            member = self._ours.members.get((it.device, it.id))
            games = list(self._keeper.games(ME, it.device))
            own = it.device == self._device or any(game.logged for game in games)
            if member and member.player == ME and not own:
                self._moved += sum([reseat(self._keeper, game, ME, owner) for game in games])
                member.player = owner
                self._ours.homes.discard(it.device)

    def _seats(self, labels: "list[str]") -> "list[str]":
        return [self._here(label) if label in self._is else "" for label in labels]

    def _is_free(self, player: str) -> bool:
        return player not in map(self._here, self._is)

    def _name(self, label: str) -> str:
        names = [it.name for it in self._theirs.at_home(label) if self._ours.is_real(it.name)]
        return (names + [""])[0]

    def _has_name(self, player: str) -> bool:
        return any(self._ours.is_real(member.name) for member in self._ours.at_home(player))

    def _by_devices(self, label: str) -> None:
        ours = self._ours
        known = [ours.members.get((it.device, it.id)) for it in self._theirs.of(label)]
        found = sorted({member.player for member in known if member})
        found.sort(key=lambda player: (player != ME, not ours.at_home(player), player))
        for other in found[1:]:  # the backup says that they are one
            if not ours.person(other).named and ours.may_join(found[0], other):
                ours.join(other, found[0])
        if found:
            self._is[label] = found[0]

    def _by_name(self, label: str) -> None:
        named = self._theirs.person(label).named
        names = [label] if named else [it.name for it in self._theirs.at_home(label)]
        for name in names if label not in self._is else ():
            for player in self._ours.given(name):
                friend = named and player == ME or label == ME and self._is_only_named(player)
                if self._is_free(player) and not friend:
                    self._is[label] = player
                    return

    def _is_only_named(self, player: str) -> bool:
        return player != ME and not self._ours.at_home(player)

    def _adopt(self, label: str) -> None:
        ours, was = self._ours, self._theirs.person(label)
        for it in self._theirs.of(label):
            if it.device == self._device and (it.device, it.id) in ours.members:
                continue  # the saves here know better
            member = ours.meet(it.device, Player(it.id, it.name), it.serial, self._here(label))
            if not member.gone and (it.gone or it.device == self._device):
                ours.leave(member)
        player = self._here(label)
        ours.person(player).wrong |= was.wrong
        if was.named and player != ME and ours.key(player) == ours.key(label):
            ours.person(player).named = True

    def _take_games(self, outcome: Outcome) -> None:
        taken = Taken(self._keeper, self._backup.claims)
        for claim in self._backup.claims:
            if claim.checked and not claim.fault and not self._fits(claim):
                claim.refuse("its players don't match its seats")
            if claim.fault:
                outcome.set_aside(claim.row, claim)
        taken.aside += [game for game in taken.sound if game.fault]
        taken.sound = [game for game in taken.sound if not game.fault]
        for game in taken.aside:
            game.players = [self._here(max(game.players))]
        for game in taken.sound:
            game.players = self._seats(game.players)
        here = [(it, it) for it in taken.sound] + [it for it in taken.known if not it[1].fault]
        before = [(held, self._backup.former_players.get(id(claim))) for claim, held in here]
        taken.keep(taken_from=[(game, self._seats(labels)) for game, labels in before if labels])
        for player in sorted(set(map(self._here, self._labels)), key=lambda it: (it != ME, it)):
            added = len([game for game in taken.sound if player in game.players])
            known = len([held for _, held in taken.known if player in held.players])
            if added or known:
                share = outcome.share(player)
                share.added, share.known = added, known

    def _fits(self, claim: "Claim") -> bool:
        seated = [player for player in self._seats(claim.players) if player]
        return len(claim.players) == len(claim.ids()) and len(set(seated)) == len(seated)

    def _enrol(self, household: "Household") -> "list[str]":
        """Its household become players here, but for any that were removed here since."""
        theirs, device, players = self._theirs, self._backup.device, []
        members = [it for it in theirs.all_members() if it.device in theirs.homes and not it.gone]
        for it in sorted(members, key=lambda it: (it.device != device, it.device, it.id % 10)):
            player = self._here(it.player)
            real = it.name or it.device == device and it.id > FIRST or it.player in self._with_games
            removed = player in household.removed() and not it.device == device == household.device
            players += [player] * bool(real and not removed)
        return enrol_each(household, players)
