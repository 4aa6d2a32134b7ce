"""How much of what a handheld shows a history can account for."""

from ..dailies import Dailies
from ..figures import Figures, counts_of
from ..game import Game
from ..records import COUNTED, LINKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..keeping import Keeper


def at_most(keeper: "Keeper", player: str) -> Figures:
    """As Keeper.at_most(), even for a keeper that has no record of what was moved.

    A game's own record still shows who played it on its device.
    """
    known = keeper.at_most(player)
    if known:
        return known
    games = []
    for game in keeper.games():
        ever = game if player in game.players else _as_played(keeper, game)
        games += [ever] * (player in ever.players)
    attempts = [game for game in games if game.is_attempt]
    dailies = Dailies(attempts, set())
    dailies.totals = [game.total for game in attempts if game.standing == COUNTED]
    return Figures(counts_of(games, player), dailies)


def _as_played(keeper: "Keeper", game: Game) -> Game:
    if game.fault or game.serial == LINKED:
        return game
    members = [keeper.people.members.get((game.device, id)) for id in game.ids()]
    played = Game(game.device, game.serial, game.record, game.total, game.day)
    played.results, played.players = game.results, [it.player if it else "" for it in members]
    return played
