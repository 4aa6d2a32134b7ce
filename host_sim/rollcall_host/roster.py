"""Finds the players that someone at a PC names, and adds those who are new."""

import copy
import re
import unicodedata
from collections.abc import Sequence

from rollcall.errors import IllegalMove
from rollcall.history.text import tidy
from rollcall.play.names import check_name, folded
from rollcall.play.player import Player
from rollcall.play.players import Roster
from rollcall.play.players_logged import MOST

from .errors import UserError

_NUMBERED = re.compile(r"(?:player ?)?([0-9]+)")


def clean_name(typed: str) -> str:
    """One line, with single spaces and nothing that a terminal would obey. It may be empty."""
    return unicodedata.normalize("NFC", tidy(typed))


def find_player(roster: Roster, typed: str) -> Player | None:
    """By name in any case, by "me" for the first player, or by a number, as in "Player 2"."""
    name = clean_name(typed)
    wanted = folded(name)
    if wanted == "me":
        return roster.players[0]
    for player in sorted(roster.players, key=lambda it: clean_name(it.name) != name):
        if player.name and folded(clean_name(player.name)) == wanted:
            return player
    numbered = _NUMBERED.fullmatch(wanted)
    number = numbered[1].lstrip("0") if numbered else ""
    return next((player for player in roster.players if str(player.number) == number), None)


def called(player: Player) -> str:
    """As it is to be printed. A name that came over the serial port may not have been cleaned."""
    return clean_name(player.name) or player.spoken


def listed(roster: Roster) -> str:
    return ", ".join(map(called, roster.players))


def find_or_add(roster: Roster, typed: str) -> Player:
    return find_or_add_all(roster, [typed])[0]


def find_or_add_all(roster: Roster, typed: Sequence[str]) -> list[Player]:
    """The players with these names, in this order. If any is refused, nobody is added."""
    found = check_names(roster, typed)
    try:
        return [
            player or roster.add(clean_name(name))
            for name, player in zip(typed, found, strict=True)
        ]
    except IllegalMove as error:
        raise UserError(str(error)) from None


def check_names(roster: Roster, typed: Sequence[str]) -> list[Player | None]:
    """Each name's player, or None for one who could be added. Changes nothing."""
    names = [clean_name(name) for name in typed]
    found = [find_player(roster, name) for name in names]
    seen: set[int | str] = set()
    for name, player in zip(names, found, strict=True):
        if not player:
            _check_new(roster, name)
        who = player.id if player else folded(name)
        if who in seen:
            raise UserError(f"{called(player) if player else name} is named twice")
        seen.add(who)
    new = [name for name, player in zip(names, found, strict=True) if not player]
    if len(new) > _room(roster):
        raise UserError(
            f"there is no room for {', '.join(new)}: {MOST} players is the most, and these saves "
            f"have {listed(roster)}. `rollcall players remove NAME` makes room"
        )
    return found


def _room(roster: Roster) -> int:
    """How many more fit. Only the roster knows whether its first player takes a place."""
    trial = copy.copy(roster)
    trial.players = list(roster.players)
    while not trial.full:
        trial.players.append(roster.players[0])
    return len(trial.players) - len(roster.players)


def _check_new(roster: Roster, name: str) -> None:
    if not name:
        raise UserError("a name can't be blank")
    if _NUMBERED.fullmatch(name.casefold()) or name.casefold().removeprefix("player ").isdigit():
        raise UserError(
            f"no player has the number in {name!r}, and a name can't be a number. "
            f"The players are {listed(roster)}"
        )
    try:
        check_name(name)
    except IllegalMove as error:
        raise UserError(f"{name!r} won't do: {error}") from None
