"""How players are written in the store and the log. The history needs this, and no roster."""

from binascii import a2b_base64, b2a_base64

from rollcall import calendar
from rollcall.errors import BadRecord

from .player import GUEST, Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

MOST = 6
SIGNED = "P1:"  # how a logged game begins, unless it is the first player's alone
CODED = "~"  # before a name in base 64


def encode(name: str) -> str:
    """As one word that any record, request or spreadsheet leaves alone."""
    if all(ord(letter) < 127 and (letter.isalpha() or letter.isdigit()) for letter in name):
        return name
    return CODED + b2a_base64(name.encode()).decode().rstrip("=\n")


def decode(word: str) -> str:
    """May raise ValueError."""
    name = word
    if word[:1] == CODED:
        try:  # the browser's a2b_base64 takes only bytes, and raises a plain Exception
            name = a2b_base64((word[1:] + "=" * (-len(word[1:]) % 4)).encode()).decode()
        except Exception as error:
            if type(error) is not Exception and not isinstance(error, ValueError):
                raise
            name = ""
    if encode(name) != word:
        raise ValueError("a player's name is not well formed")
    return name


def free_number(players: "Sequence[Player]") -> int:
    return min(set(range(1, 10)) - {player.number for player in players})


def numbered(players: "list[Player]") -> "list[Player]":
    """Each guest takes a number that nobody else in the game has."""
    for seat, player in enumerate(players):
        if player.id == GUEST:
            players[seat] = Player(GUEST, player.name, free_number(players))
    return players


def unsign(logged: str) -> "tuple[list[Player], str]":
    """A logged game's players, and its own record. The list is empty if it is not signed."""
    if not logged.startswith(SIGNED):
        return [], logged
    try:
        _, numbers, record, words = logged.split(":")
        ids, names = numbers.split(","), words.split(",")
        if len(ids) != len(names) or len(ids) > MOST or not all(map(calendar.is_number, ids)):
            raise ValueError
        return numbered([Player(int(id), decode(name)) for id, name in zip(ids, names)]), record
    except ValueError:
        raise BadRecord("the record's players are not well formed")
