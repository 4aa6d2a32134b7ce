"""The players, the settings that they share, and the guide."""

from rollcall.play.session import FIRST
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.variants import rules_named
from rollcall.words import sheet_guide, together_guide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player

    from .visit import Data, Visit

# Each is a number in the store. Only `animation` is a handheld's too, and begins at 1.
_SETTINGS = ("theme", "animation", "onetap", "nokeys")


def player_with(visit: "Visit", id: int) -> "Player":
    player = visit.roster.with_id(id)
    if not player:
        raise ValueError("that player has been removed")
    return player


def players(visit: "Visit") -> "Data":
    roster = visit.roster
    return {
        "full": roster.full,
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
    return visit.roster.add(name).id


def rename_player(visit: "Visit", id: int, name: str) -> None:
    visit.roster.rename(player_with(visit, id), name)


def remove_player(visit: "Visit", id: int) -> None:
    visit.roster.remove(player_with(visit, id))


def play_as(visit: "Visit", id: int) -> None:
    visit.roster.play_as(player_with(visit, id).id)


def settings(visit: "Visit") -> "Data":
    return {name: visit.session.setting(name) for name in _SETTINGS}


def change_setting(visit: "Visit", name: str, value: int) -> None:
    if name not in _SETTINGS:
        raise ValueError("there is no setting %r" % name)
    visit.session.change(name, value)


def guide(visit: "Visit") -> "Data":
    together = together_guide.RULES
    return {
        "ruleSets": [{"key": key, "title": rules_named(key).title} for key in RULE_KEYS],
        "rules": sheet_guide.RULES,
        "tips": sheet_guide.TIPS,
        "variants": [section for key in RULE_KEYS[1:] for section in sheet_guide.VARIANTS[key]],
        # The others tell of a handheld's buttons.
        "together": [together["pad"][0], together["pad"][-1]],
    }
