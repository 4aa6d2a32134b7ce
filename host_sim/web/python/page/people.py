"""The players, and the settings that they share."""

from rollcall.play.session import FIRST
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.variants import rules_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player

    from .visit import Data, Visit

# Each is a number in the store. The last three are a handheld's too, and `animation` begins at 1.
_SETTINGS = ("theme", "onetap", "nokeys", "audible", "trainer", "limit", "animation")


def player_with(visit: "Visit", id: int) -> "Player":
    player = visit.roster.with_id(id)
    if not player:
        raise ValueError("that player has been removed")
    return player


def players(visit: "Visit") -> "Data":
    roster = visit.roster
    return {
        "full": roster.full,
        "removed": visit.household.removed(),
        "players": [
            {
                "id": player.id,
                "name": player.name,
                "called": player.called,
                "playing": player.id == visit.session.player,
                "removable": player.id != FIRST,
            }
            for player in roster.players
        ],
    }


def add_player(visit: "Visit", name: str) -> int:
    id = visit.roster.add(visit.people.normalize("NFC", name)).id
    visit.recount()
    return id


def rename_player(visit: "Visit", id: int, name: str) -> None:
    visit.roster.rename(player_with(visit, id), visit.people.normalize("NFC", name))
    visit.recount()


def remove_player(visit: "Visit", id: int) -> None:
    player = player_with(visit, id)
    if id != FIRST:
        visit.household.set_aside(id)
    visit.roster.remove(player)
    visit.recount()


def bring_back(visit: "Visit", label: str) -> "list[str]":
    if label not in visit.household.removed():
        raise ValueError("that player is here already")
    name = visit.household.enrol(label).called
    notes = visit.household.resume()
    visit.recount()
    return ["%s is back." % name] + notes


def everyone(visit: "Visit") -> "list[Data]":
    """The players here, and then the others who have a game."""
    here = [visit.household.label(player.id) for player in visit.roster.players]
    others = [label for label in visit.shelf.players() if label not in here]
    return [
        {"label": label, "called": visit.name_of(label), "id": visit.household.id_of(label)}
        for label in here + others
    ]


def join_players(visit: "Visit", label: str, id: int) -> "list[str]":
    """The one with that label is the player with that id."""
    if label not in visit.people.labels():
        raise ValueError("there is no such player")
    player, playing = visit.household.label(player_with(visit, id).id), visit.label
    names = visit.name_of(label), visit.name_of(player)
    _, notes = visit.household.join(label, player)
    visit.session.player = visit.household.id_of(visit.people.now(playing))
    visit.recount()
    return ["%s and %s are now one player." % names] + notes


def play_as(visit: "Visit", id: int) -> None:
    visit.roster.play_as(player_with(visit, id).id)


def settings(visit: "Visit") -> "Data":
    return {name: visit.session.setting(name) for name in _SETTINGS}


def change_setting(visit: "Visit", name: str, value: int) -> None:
    if name not in _SETTINGS:
        raise ValueError("there is no setting %r" % name)
    visit.session.change(name, value)


def rule_sets(visit: "Visit") -> "list[Data]":
    return [{"key": key, "title": rules_named(key).title} for key in RULE_KEYS]
