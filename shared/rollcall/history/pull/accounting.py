"""How much of what a handheld shows a history can account for."""

from ..dailies import Dailies
from ..figures import Figures, counts_of
from ..game import Game
from ..records import COUNTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..keeping import Keeper


def at_most(keeper: "Keeper", player: str) -> Figures:
    """As Keeper.at_most(), for any keeper."""
    return keeper.at_most(player) or ever_counted(keeper, player)


def ever_counted(keeper: "Keeper", player: str) -> Figures:
    games, taken_from = [], keeper.taken_from()
    for game in keeper.games():
        if player in game.players:
            games.append(game)
        elif player in taken_from.get(game.number, ()):
            games.append(_at_best(game, player))
    attempts = [game for game in games if game.is_attempt]
    dailies = Dailies(attempts, set())
    dailies.totals = [game.total for game in attempts if game.standing == COUNTED]
    return Figures(counts_of(games, player), dailies)


def _at_best(game: Game, player: str) -> Game:
    """As the player's, and won if it has seats: which seat they had is not kept."""
    theirs = Game(game.device, game.serial, game.record, game.total, game.day)
    theirs.players, theirs.results = [player], ((0, True),) * len(game.results)
    return theirs
