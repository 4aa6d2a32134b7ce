"""Makes players here of the people whose games have come from elsewhere."""

from rollcall.errors import IllegalMove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .household import Household
    from .keeping import Keeper


def enrol_each(household: "Household", players: "Iterable[str]") -> "list[str]":
    """Those who are not here yet. Returns sentences about any for whom there is no place."""
    told: "list[str]" = []
    for player in players:
        try:
            if not household.id_of(player):
                household.enrol(player)
        except IllegalMove as error:
            words = "%s has their games here, but can't play: %s." % (player, error)
            told += [words] * (words not in told)
    return told


def enrol_players_of(keeper: "Keeper", household: "Household", device: str) -> "list[str]":
    """If it is the user's own: all who have a name or a game, and were not removed here."""
    if device not in keeper.people.homes:
        return []
    household.name_the_first()
    with_games, removed = keeper.players(), household.removed()
    members = sorted(keeper.people.on(device), key=lambda it: it.id % 10)
    real = [it.player for it in members if it.name or it.player in with_games]
    return enrol_each(household, [player for player in real if player not in removed])
