"""Hands back to a handheld what its players have played elsewhere."""

import sqlite3

from rollcall import calendar
from rollcall.history import handing_back, told
from rollcall.protocol import ProtocolError

from ..device.handheld import Handheld, Refused
from ..errors import UserError
from .keeper import changing

_TRIES = 3


class TooOld(Exception):
    """Its firmware has no `figures`."""


def hand_back(
    db: sqlite3.Connection, handheld: Handheld, last: int, today: "calendar.Date"
) -> list[str]:
    """Call once its log is archived, up to `last`. Returns the players whose figures changed.

    Raises TooOld, or UserError.
    """
    device, changed = handheld.hello.device, dict[str, None]()
    for tries_left in reversed(range(_TRIES)):
        try:
            theirs = _ask(handheld, last)
            with changing(db) as archive:  # which notes the dates that were marked as wrong
                wanted = [
                    (member.player, told.line(last, member.id, *change))
                    for member in archive.people.on(device)
                    for change in handing_back.changes(
                        archive, device, member.id, theirs.get(member.id, {}), today
                    )
                ]
            for player, request in wanted:
                handheld.request(request)
                changed[player] = None
            break
        except (Refused, ProtocolError):
            if not tries_left:
                raise UserError("a game has just ended there, or the line is noisy") from None
    return list(changed)


def _ask(handheld: Handheld, last: int) -> "dict[int, told.Told]":
    try:
        answer = handheld.request("figures")
    except Refused as error:
        raise TooOld if "unknown" in str(error) else error from None
    found: dict[int, told.Told] = {}
    for line in answer:
        id, name, numbers = told.parts(line.split())
        if told.line(last, id, name, numbers) != line:
            raise ProtocolError("the line's checksum is wrong")
        found.setdefault(id, {})[name] = numbers
    return found
