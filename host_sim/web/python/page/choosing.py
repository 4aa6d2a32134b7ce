"""The rules and the players of the next game. Each choice is saved as it is made."""

from rollcall.play.session import FIRST
from rollcall.play.together import choose_rivals, next_rivals
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.record import DAILY, PRACTICE
from rollcall.together import PAD

from .history import logged_game
from .people import player_with

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player

    from .visit import Data, Visit

_JOINED = "joined"  # set once the first player has been chosen for a game of several


def _rules_setting(visit: "Visit", mode: str) -> str:
    """Practice's are each player's own."""
    return visit.session.key("practice.rules") if mode == PRACTICE else "rules"


def chosen_rules(visit: "Visit", mode: str) -> str:
    return RULE_KEYS[visit.session.setting(_rules_setting(visit, mode)) % len(RULE_KEYS)]


def chosen_players(visit: "Visit", mode: str) -> "list[Player]":
    """A first player who has no name and has never played is left out, if enough others play."""
    session, ticked = visit.session, _ticked(visit)
    keys = (_JOINED, "ledger", "wins", "cards.won", "table.won", DAILY, PRACTICE)
    signs = [session.get(key, FIRST) for key in keys]
    others = [player for player in ticked if player.id != FIRST]
    nobody = not (visit.roster.players[0].name or any(signs))
    fewest = 1 if mode == PAD or next_rivals(session) else 2
    return others if nobody and len(others) >= fewest else ticked


def _ticked(visit: "Visit") -> "list[Player]":
    return [player for player in visit.roster.players if not visit.session.get("out", player.id)]


def next_game(visit: "Visit", mode: str) -> "Data":
    ids = [player.id for player in chosen_players(visit, mode)]
    return {"rules": chosen_rules(visit, mode), "ids": ids}


def choose_rules(visit: "Visit", mode: str, rules: str) -> None:
    visit.session.change(_rules_setting(visit, mode), RULE_KEYS.index(rules))


def choose_player(visit: "Visit", id: int, chosen: bool) -> None:
    visit.roster.sit_out(player_with(visit, id), not chosen)
    if id == FIRST and chosen:
        visit.store.commit({_JOINED: "1"})


def choose_players(visit: "Visit", ids: "list[int]") -> None:
    for player in visit.roster.players:
        choose_player(visit, player.id, player.id in ids)


def choose_as_in(visit: "Visit", serial: int) -> None:
    """The rules and the players of a logged game of several."""
    players, record = logged_game(visit, serial)
    choose_rules(visit, record.mode, record.game.rules.key)
    choose_players(visit, [player.id for player in players])
    if record.mode != PAD:
        choose_rivals(visit.session, record.rivals)
