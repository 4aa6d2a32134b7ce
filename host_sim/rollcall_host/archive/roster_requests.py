"""Asks a handheld who its players are, and names them."""

from rollcall.play.player import Player
from rollcall.play.players_logged import decode, encode
from rollcall.protocol import read_fields, read_number

from ..device.handheld import Handheld, Refused
from ..errors import UserError

_ASKS = 4  # answers to compare, at most, in search of two that agree


class NoPlayers(Refused):
    """The firmware is from before there were players."""


def ask_players(handheld: Handheld) -> list[Player]:
    """The answer has no checksum, so it is believed only once it has come twice."""
    answers: list[list[str]] = []
    for _ in range(_ASKS):
        try:
            answer = handheld.request("players")
        except Refused as error:
            if "unknown" not in str(error):
                raise
            raise NoPlayers(
                f"the firmware on {handheld.name} has no players. Update it with `rollcall install`"
            ) from None
        if answer in answers:
            try:
                return list(map(_player, answer))
            except (KeyError, ValueError):
                break
        answers.append(answer)
    raise UserError(
        f"the list of players on {handheld.name} was garbled."
        " Try again, with another cable or USB socket"
    )


def give_name(handheld: Handheld, player: Player | None, name: str) -> Player:
    """Rename a player, or with None add one. Return them as the handheld then has them."""
    handheld.request(f"name {player.number if player else 'new'} {encode(name)}")
    for found in ask_players(handheld):
        if found.name == name and (not player or found.id == player.id):
            return found
    raise UserError(
        f"the handheld did not take the name {name} as it was sent. List its players, and try again"
    )


def _player(line: str) -> Player:
    fields = read_fields("player", line)
    return Player(read_number(fields["id"]), decode(fields["name"]), read_number(fields["number"]))
