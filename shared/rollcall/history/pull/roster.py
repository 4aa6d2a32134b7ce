"""Asks a handheld who its players are."""

from rollcall.play.player import Player
from rollcall.play.players_logged import decode
from rollcall.protocol import read_fields, read_number

from .link import Fault, Unknown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .link import Link, Steps

_ASKS = 4  # answers to compare, at most, in search of two that agree


def ask_players(link: "Link") -> "Steps[list[Player]]":
    """The answer has no checksum, so it is believed only once it has come twice."""
    answers: "list[list[str]]" = []
    for _ in range(_ASKS):
        try:
            answer = yield from link.request("players")
        except Unknown:
            words = "the firmware on %s has no players. Update it with `rollcall install`"
            raise Unknown(words % link.name)
        if answer in answers:
            try:
                return list(map(_player, answer))
            except (KeyError, ValueError):
                break
        answers.append(answer)
    raise Fault(
        "the list of players on %s was garbled. Try again, with another cable or USB socket"
        % link.name
    )


def _player(line: str) -> Player:
    fields = read_fields("player", line)
    return Player(read_number(fields["id"]), decode(fields["name"]), read_number(fields["number"]))
