"""Reads a record that someone has pasted, as a game that is in no archive."""

import re

from rollcall.history.records import people_in
from rollcall.history.text import quote
from rollcall.play.players_logged import unsign
from rollcall.play.session import FIRST
from rollcall.together import PARTY

from ..errors import UserError
from ..roster import clean_name
from .model import ME, Game, Rejected, Seat
from .verify import replay

_AROUND = "\"'`‘’“”„«»<>(),;"  # what messages and CSV files put round a record
_DASHES = str.maketrans("‐‑–—−", "-----")
_UNSEEN = re.compile(r"[\s\u00ad\u200b\ufeff]")  # a long record may have been wrapped


def tidied(text: str) -> str:
    return _UNSEEN.sub("", text).strip(_AROUND).translate(_DASHES)


def is_record(text: str) -> bool:
    """Whether tidied text begins as records do: a letter for its game, then its format."""
    return bool(re.match("[A-Za-z][0-9]", text))


def game_of(text: str, typed: str) -> tuple[Game, str]:
    """The game, which has the number 0, and who in it --player means."""
    found = replay(text)
    if isinstance(found, Rejected) and text.endswith("."):  # only Cards ends with its own full stop
        shorter = tidied(text[:-1])
        if not isinstance(second := replay(shorter), Rejected):
            text, found = shorter, second
    if isinstance(found, Rejected):
        check = "" if found.newer else ". Copy the whole record of an ended game, with its capitals"
        raise UserError(f"{quote(text)} can't be reviewed: {found.reason}{check}")

    game = Game(
        0, ME, "", 0, text, found.total, found.daily, found.mode, found.standing, found.rules
    )
    people = people_in(text, len(found.results) or 1)
    names = [clean_name(person.name) or person.spoken for person in people]
    if not found.results:
        return game._replace(player=names[0] if unsign(text)[0] else ME), ME
    game = game.seated([Seat(name, *it) for name, it in zip(names, found.results, strict=True)])
    names = [seat.player for seat in game.seats if seat.player]

    wanted = clean_name(typed).casefold()
    for name, person in zip(names, people, strict=False):
        own = wanted == ME and person.id == FIRST
        if own or wanted in (name.casefold(), person.spoken.casefold(), str(person.number)):
            return game, name
    if wanted == ME and game.mode != PARTY:  # the others are told whole
        return game, ME
    raise UserError(
        f"that game was played by {', '.join(names)}. Choose whose moves to review with --player"
    )
