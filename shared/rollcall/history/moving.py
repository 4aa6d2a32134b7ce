"""Puts right whose games are whose."""

from rollcall.errors import IllegalMove

from .taking import merge_twins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .game import Game
    from .keeping import Keeper


def reseat(keeper: "Keeper", game: "Game", old: str, new: str) -> bool:
    """Return whether it could be done: nobody has two seats in a game."""
    if old not in game.players or new in game.players:
        return False
    game.players[game.players.index(old)] = new
    keeper.update(game)
    if not game.fault:
        keeper.note_taken(game, old)
    if game.is_attempt and game.day in keeper.people.person(old).wrong:
        keeper.people.person(new).wrong.add(game.day)
    return True


def move(keeper: "Keeper", games: "Sequence[Game]", old: str, new: str) -> None:
    """Give `new` the part that `old` has in each game. Raises IllegalMove, and changes nothing."""
    for game in games:
        if old not in game.players:
            raise IllegalMove("game %d is not one that %s played" % (game.number, old))
        if new in game.players:
            raise IllegalMove("%s is in game %d already" % (new, game.number))
    for game in games:
        reseat(keeper, game, old, new)
    merge_twins(keeper, games)
