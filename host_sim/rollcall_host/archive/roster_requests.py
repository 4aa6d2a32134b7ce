"""Lists and names a handheld's players, for `rollcall players`."""

from rollcall.history.pull import roster
from rollcall.play.player import Player
from rollcall.play.players_logged import encode

from ..device.handheld import Handheld
from ..errors import UserError


def ask_players(handheld: Handheld) -> list[Player]:
    return handheld.run(roster.ask_players(handheld.link))


def give_name(handheld: Handheld, player: Player | None, name: str) -> Player:
    """Rename a player, or with None add one. Return them as the handheld then has them."""
    handheld.request(f"name {player.number if player else 'new'} {encode(name)}")
    for found in ask_players(handheld):
        if found.name == name and (not player or found.id == player.id):
            return found
    raise UserError(
        f"the handheld did not take the name {name} as it was sent. List its players, and try again"
    )
