"""The people who share a handheld: who they are, who is playing, and whose a logged game is.

A player's id is never used again. Its last digit is the player's number, which may be.
The key `players` is N1, how many players were ever removed, and ID=NAME for each who is left:
N1 1 1=Ann 12=Bob 3=~Wm/Dqw. The key `gone` has ID=NAME for those who were removed while still in an
unfinished game. docs/developing/storage.md has the form of a name, and of a signed record.
"""

from rollcall import calendar
from rollcall.errors import IllegalMove
from rollcall.store.layout import MAX_RECORD
from rollcall.together.rivals import name_for, rivals_in

from .names import check_name, folded
from .player import GUEST, Player
from .players_logged import MOST, SIGNED, decode, encode, free_number, numbered
from .session import FIRST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .session import Session

_FORMAT = "N1"


class Players:
    """The players, in the order of their numbers."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._removals, self.players = 0, [Player(FIRST, "")]
        self._gone: "list[Player]" = []  # who were removed in the middle of a game of several
        words = session.store.get("players").split()
        try:
            if words:
                players = _read(words[2:])
                if words[0] != _FORMAT or not players or players[0].id != FIRST:
                    raise ValueError("the players are in an unknown format")
                self._removals, self.players = int(words[1]), players
                self._gone = _read(session.store.get("gone").split())
        except ValueError:
            session.store.commit({"players": "", "xplayers": " ".join(words)})
            session.set_aside = True

    def with_id(self, id: int) -> "Player | None":
        return ([player for player in self.players if player.id == id] + [None])[0]

    def play_as(self, id: int = 0, remembered: bool = True) -> Player:
        """Make this player the session's. With no id, the one who was remembered."""
        session = self._session
        session.catch_up()
        player = self.with_id(id or session.setting("player")) or self.players[0]
        session.player = player.id
        session.called = player.shown if len(self.players) > 1 else ""
        if id and remembered:
            session.change("player", id)
        return player

    def seated(self, mode: str, count: int) -> "list[Player]":
        """Who is in the mode's game in progress, which has so many seats."""
        words, record = self._session.get(mode + ".who").split(","), self._session.get(mode)
        ids = [int(word) for word in words if calendar.is_number(word)]
        ids = ids if len(ids) == count else [self._session.player] + [GUEST] * (count - 1)
        known = {player.id: player for player in self.players + self._gone}
        players, rivals = [known.get(id) or Player(id, "") for id in ids], rivals_in(record)
        for seat, level in enumerate(rivals, count - len(rivals)):
            players[seat] = Player(GUEST, name_for(level, [each.name for each in players]))
        return numbered(players)

    def chosen(self) -> "list[Player]":
        """Those who will be in the next game of several."""
        chosen = [player for player in self.players if not self._session.get("out", player.id)]
        return chosen[-MOST:]  # of seven, the first sits out: see Roster.full


class Roster(Players):
    """The same, with the changes to them. Each is saved, or raises IllegalMove."""

    @property
    def full(self) -> bool:
        """The first player takes no place until named, or until they have played."""
        session, own = self._session, ("ledger", "cards.won", "table.won", "wins", "daily")
        unused = not (self.players[0].name or any(session.get(key, FIRST) for key in own))
        return len(self.players) - unused >= MOST

    def add(self, name: str) -> Player:
        if self.full:
            raise IllegalMove("there are %d players already" % MOST)
        self._check(name, None)
        number = free_number(self.players)
        player = Player(10 * self._removals + number, name)
        self.players.insert(number - 1, player)
        self._save({})
        return player

    def rename(self, player: Player, name: str) -> None:
        if name != player.name:  # one that is stored stays good, whatever the rules were then
            self._check(name, player)
        player.name = name
        self._save({})

    def remove(self, player: Player) -> None:
        """Their bests and games in progress go. Their logged games stay, and keep their name."""
        if player.id == FIRST:
            raise IllegalMove("the first player can't be removed")
        self._session.catch_up()
        self.players.remove(player)
        self._removals += 1
        keys, suffix = [key.decode() for key in self._session.store.values], "@%d" % player.id
        changes = {key: "" for key in keys if key.endswith(suffix)}
        # A game in progress may still seat them, and will be logged under their name.
        gone = self._still_seated(self._gone + [player])
        changes["gone"], self._gone = _written(gone), gone
        self._save(changes)

    def sit_out(self, player: Player, out: bool) -> None:
        self._session.store.commit({self._session.key("out", player.id): "1" * out})

    def _check(self, name: str, player: "Player | None") -> None:
        check_name(name)
        # Someone who was removed keeps their seat, so nobody else with a seat can take their name.
        gone = self._still_seated(self._gone) if player and self._still_seated([player]) else []
        for other in self.players + gone:
            if name and other is not player and folded(name) == folded(other.name):
                where = " in a game in progress" * (other in gone)
                raise IllegalMove("the name %s is taken%s" % (name, where))

    def _still_seated(self, players: "list[Player]") -> "list[Player]":
        store = self._session.store
        seats = ",".join([store.get(key.decode()) for key in store.values if b".who" in key])
        return [player for player in players if str(player.id) in seats.split(",")]

    def _save(self, changes: "dict[str, str]") -> None:
        changes["players"] = "%s %d %s" % (_FORMAT, self._removals, _written(self.players))
        self._session.store.commit(changes)
        self.play_as(self._session.player, False)


def _written(players: "Sequence[Player]") -> str:
    return " ".join(["%d=%s" % (player.id, encode(player.name)) for player in players])


def _read(words: "list[str]") -> "list[Player]":
    return [Player(int(id), decode(name)) for id, name in [word.split("=") for word in words]]


def sign(session: "Session", mode: str, record: str, changes: "dict[str, str]") -> str:
    """For ending.close(): a record with its players' ids and names, as the log holds it."""
    who = session.get(mode + ".who")
    changes[session.key(mode + ".who")] = ""
    players = Players(session).seated(mode, who.count(",") + 1)
    text = "%s%s:%s:" % (SIGNED, ",".join([str(player.id) for player in players]), record)
    named = text + ",".join([encode(player.name) for player in players])
    # Only a game of Cards with over 200 throws and long names has no room for them.
    return named if len(named) <= MAX_RECORD else text + "," * who.count(",")


def wins_of(session: "Session", player: Player) -> "list[int]":
    """Games of several players, and how many of them were won."""
    return session.counts("wins", 2, player.id)


def add_wins(
    session: "Session", mode: str, count: int, winners: "list[int]", changes: "dict[str, str]"
) -> None:
    """For ending.close(), of a game with so many seats. A game alone is no win."""
    roster = Players(session)
    for seat, player in enumerate(roster.seated(mode, count)):
        if count > 1 and roster.with_id(player.id):
            games, wins = wins_of(session, player)
            wins += seat in winners
            changes[session.key("wins", player.id)] = "%d %d" % (games + 1, wins)
