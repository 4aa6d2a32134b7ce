"""Keeps a shared game as one's own or as a friend's, and finds the games to compare it with.

Everything is kept in the session's store, so save that as after any move.
"""

import exchange
import holdings
from rollcall import calendar
from rollcall.play.players import Roster
from rollcall.play.players_logged import decode, encode
from rollcall.sharing import logged
from rollcall.sharing.comparing import same_dice
from rollcall.sheet.parsing import parse, parse_head

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session
    from rollcall.sheet.record import Record

LONGEST_NAME = 40
_KEY = "friends"  # NAME=RECORD for each game, with spaces between


class FriendsGame:
    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text

    @property
    def record(self) -> "Record":
        return parse(self.text)


def keep_as_own(session: "Session", record: "Record") -> "exchange.Imported":
    """As if it were imported for the session's player: see exchange.import_file().

    It counts unless it is assisted, a replay, given up, or a Daily that the player has already.
    Raises exchange.BadFile, a ValueError, while an earlier Daily is in progress.
    """
    text, player = record.text(), Roster(session).with_id(session.player)
    assert player, "the session's player is on the roster"
    day = calendar.day_number(record.date) if record.date else 0
    game = holdings.Held(logged.device_for(text), logged.LINKED, day, record.game.total, text)
    game.replay()
    result = exchange.take(session, [game], player)
    if game.repeat:
        result.notes.append("You had played that Daily already, so this one does not count.")
    return result


def keep_as_friends(session: "Session", record: "Record", name: str) -> bool:
    """List it under a name, for every player of this browser. It is in nobody's standings.

    Return whether it is new; if not, it takes the new name. Raises ValueError for a bad name.
    """
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or min(name) < " ":
        raise ValueError("a friend's name has 1 to %d letters" % LONGEST_NAME)
    if not record.ended:
        raise ValueError("a game can be kept only once it has ended")
    games = friends_games(session)
    others = [game for game in games if game.text != record.text()]
    _save(session, [FriendsGame(name, record.text())] + others)
    return len(others) == len(games)


def friends_games(session: "Session", dice: "Record | None" = None) -> "list[FriendsGame]":
    """The last kept first. With `dice`, only those that can be compared with that game."""
    pairs = [word.split("=") for word in session.store.get(_KEY).split()]
    games = [FriendsGame(decode(name), text) for name, text in pairs]
    return [game for game in games if not dice or same_dice(dice, parse_head(game.text))]


def forget(session: "Session", text: str) -> None:
    """Drop the friend's game that has this `text`."""
    _save(session, [game for game in friends_games(session) if game.text != text])


def _save(session: "Session", games: "list[FriendsGame]") -> None:
    session.store.commit({_KEY: " ".join(["%s=%s" % (encode(it.name), it.text) for it in games])})
