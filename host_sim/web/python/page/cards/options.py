"""The options and the players of a mode's next game, and starting it."""

from rollcall.cards.options import CHOICES, Options
from rollcall.errors import IllegalMove
from rollcall.play import BY_KEY, cards
from rollcall.play.cards_standings import best_with, bests_of
from rollcall.words import capital

from ..choosing import choose_players, chosen_players
from ..starting import begun
from .ended import ended_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..visit import Data, Visit


def cards_options(visit: "Visit", mode: str) -> "Data":
    options = cards.next_options(visit.session, mode)
    return {
        "title": BY_KEY[mode].title,
        "options": [
            {
                "name": capital(name),
                "value": value,
                "values": [{"key": it, "title": capital(it)} for it in sorted(values)],
            }
            for value, (name, values) in zip(options.values, CHOICES)
        ],
        "seats": options.players,
        "ids": [player.id for player in chosen_players(visit, mode)],
        "best": best_with(bests_of(visit.session, mode), options.number),
    }


def cards_choose(visit: "Visit", mode: str, option: int, value: str) -> None:
    options = cards.next_options(visit.session, mode)
    cards.choose(visit.session, mode, options.changed(option, value))


def cards_choose_as_in(visit: "Visit", serial: int) -> None:
    """The options and the players of a logged game."""
    game = ended_game(visit, serial)
    cards.choose(visit.session, game.mode.key, Options(game.own[3:9]))
    ids = [visit.household.id_of(label) for label in game.players]
    if game.results and any(ids):
        choose_players(visit, ids)


def start_cards(visit: "Visit", mode: str) -> str:
    session, players = visit.session, chosen_players(visit, mode)
    if session.called and cards.next_options(session, mode).players > 1 and not players:
        raise IllegalMove("choose at least one player")
    return begun(visit, cards.start(session, mode, players))
