"""Takes what is still whole from a copy of a browser's saves, however it was damaged.

The copy need not be JSON any longer, so it is cut at its quotes, and each value and each game is
recognised by what stands on either side of it. Every game is then verified, as in any import.
"""

import exchange
import export_files
import friends
import holdings
from export_files import BadFile
from holdings import ASIDE, Held
from ordering import in_order
from page_store import DAYS, FORMAT, VERSION
from rollcall import calendar
from rollcall.errors import BadRecord, IllegalMove
from rollcall.play.names import folded
from rollcall.play.players import Roster
from rollcall.play.players_logged import GUEST, decode
from rollcall.play.session import FIRST
from rollcall.sharing import logged
from rollcall.sheet.parsing import parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player
    from rollcall.play.session import Session

_AT_A_TIME = 10


def is_copy(text: str) -> bool:
    """By how the saves begin or end, so that damage to either place does not hide them."""
    head = text[:200].replace(" ", "")
    return '"format":"%s"' % FORMAT in head or '"values":{' in head or "]]}" in text[-8:]


class Copy:
    """As exchange.Incoming, but for every player's games. Raises BadFile."""

    name = ""

    def __init__(self, text: str) -> None:
        if len(text) > export_files.LARGEST:
            raise BadFile("a browser imports up to 2 MB at a time")
        version = text[:200].partition('"version":')[2].partition(",")[0].strip()
        if calendar.is_number(version) and int(version) > VERSION:
            raise BadFile("these saves need a newer Roll Call")
        self._values: "dict[str, str]" = {}
        self._names: "dict[int, str]" = {}  # of the copy's players, by their ids there
        self._sound: "list[Held]" = []
        self._lost = 0
        self._cut = not text.rstrip().endswith("]}")
        log = self._cut_up(text)
        self._waiting = self._imported()
        self._waiting += self._played(log, {_likeness(game) for game in self._waiting})
        self._waiting.reverse()
        self._count = len(self._waiting)
        if not (self._waiting or self._values.get("friends")):
            raise BadFile("this copy of a browser's saves has no ended game left in it")

    def _cut_up(self, text: str) -> "list[tuple[int, int, int, str]]":
        """Keeps the values, and returns each game's serial, day, total and record."""
        pieces, log, serial = text.split('"'), [], 0
        for at in range(2, len(pieces) - 1):
            before, piece = pieces[at - 1].strip(), pieces[at]
            numbers = [word.strip() for word in before.rpartition("[")[2].split(",")]
            if before == ":":
                self._values[pieces[at - 2]] = piece
            elif "[" in before and len(numbers) == 3:
                serial += 1
                if calendar.is_number(numbers[0]) and calendar.is_number(numbers[1]):
                    log.append((serial, int(numbers[0]) % DAYS, int(numbers[1]), piece))
        self._lost = serial - len(log)
        return log

    def _imported(self) -> "list[Held]":
        """Those that the browser had from elsewhere keep the ids that they came with."""
        games = []
        for key, value in self._values.items():
            try:
                games += [holdings.noted(value, int(key[7:]))] if key[:7] == "import." else []
            except (ValueError, IndexError):
                pass  # its copy in the log may be whole
        return in_order(games, lambda game: game.note)

    def _played(self, log: "list[tuple[int, int, int, str]]", imported: "set[str]") -> "list[Held]":
        device, games = self._values.get("device", ""), []
        if len(device) != 12 or device.strip("0123456789abcdef"):
            device = logged.device_for("".join([entry[3] for entry in log[:1]]))
        for serial, day, total, record in log:
            try:
                people = logged.people_in(record)
            except BadRecord:
                self._lost += 1
                continue
            for seat, person in enumerate(people):
                game = Held(device, serial, day, total, record)
                game.player, game.seat = person.id, seat
                if person.id != GUEST and person.id < holdings.STRANGER:
                    self._names[person.id] = person.name or self._names.get(person.id, "")
                    games += [] if _likeness(game) in imported else [game]
        return games

    def check(self) -> int:
        """Verify the next few games. Returns the percentage that is done."""
        for _ in range(min(_AT_A_TIME, len(self._waiting))):
            game = self._waiting.pop()
            try:
                if game.seat != ASIDE:
                    date = game.replay()[0].date
                    game.day = calendar.day_number(date) if date else game.day
                self._sound.append(game)
            except BadRecord:
                self._lost += game.seat == 0
        return 100 - (100 * len(self._waiting) + self._count - 1) // max(self._count, 1)

    def _players(self) -> "dict[int, str]":
        """By its list of them, which leaves out any that were removed. Failing that, by its log."""
        try:
            words = [word.split("=") for word in self._values["players"].split()[2:]]
            return {int(id): decode(name) for id, name in words} or self._names
        except (KeyError, ValueError):
            return {game.player: self._names.get(game.player, "") for game in self._sound}

    def restore(self, session: "Session") -> "list[str]":
        """Give each player their games, and return sentences that say how it went."""
        while self.check() < 100:
            pass
        told, players = [], self._players()
        for id, name in sorted(players.items()):
            games = [game for game in self._sound if game.player == id]
            try:
                told += _give(session, _namesake(session, id, name), games) if games else []
            except (BadFile, IllegalMove) as error:
                told.append("The games of %s were left out: %s." % (name or "a player", error))
        told += _keep_friends(session, self._values.get("friends", ""))
        orphans = len([game for game in self._sound if game.player not in players])
        if orphans:
            told.append("Left out, as the copy no longer lists their players: %d." % orphans)
        if self._lost:
            told.append("Too damaged to read: %d of the games." % self._lost)
        if self._cut:
            told.append("The copy is cut short, and any later games are not in it.")
        return told + ["Unfinished games are not taken from a copy."]


def _likeness(game: Held) -> str:
    """The same for a game and its copy in a log, whatever their ids and flags."""
    return "%d %d %s" % (game.player, game.day, game.text.partition("-")[2].partition(":")[0])


def _namesake(session: "Session", id: int, name: str) -> "Player":
    """Who has that name here, or now takes it. Raises IllegalMove."""
    roster = Roster(session)
    first, called = roster.players[0], name or "Player %d" % (id % 10)
    for player in roster.players:
        if folded(player.called) == folded(called):
            return player
    if id != FIRST or name and first.name:
        return roster.add(name)
    if name:
        roster.rename(first, name)
    return first


def _give(session: "Session", player: "Player", games: "list[Held]") -> "list[str]":
    """Damage can shift a game's serial, so what the player has already is known by its moves."""
    has = {_likeness(game) for game in holdings.all_held(session)}
    for game in games:
        game.player = player.id
    new = [game for game in games if _likeness(game) not in has]
    result = exchange.take(session, new, player)
    result.known += len(games) - len(new)
    return result.words()


def _keep_friends(session: "Session", listed: str) -> "list[str]":
    kept = 0
    for word in reversed(listed.split()):
        name, _, text = word.partition("=")
        try:
            kept += friends.keep_as_friends(session, parse(text), decode(name))
        except ValueError:
            pass  # nothing of it is left to tell
    return ["Added %d under Friends." % kept] if kept else []
