"""Games that have ended."""

from ordering import in_order
from rollcall import calendar
from rollcall.play import BY_KEY, mode_of, together
from rollcall.play.players import wins_of
from rollcall.play.players_logged import unsign
from rollcall.play.session import FIRST
from rollcall.sheet.lines import STANDARD
from rollcall.together import Together
from rollcall.words import sheet as narration
from rollcall.words import standings
from rollcall.words.together import winners

from .boards import sheet
from .playing import subtitle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from rollcall.play.player import Player
    from rollcall.sheet.record import Record
    from rollcall.store.reading import LoggedGame

    from .visit import Data, Visit

_DRAWN = ("sheet", "together")  # the games that the page can show


def own_games(visit: "Visit") -> "Iterator[tuple[LoggedGame, str]]":
    """The player's, each with its record's text. The latest date is first, however it arrived."""
    for logged in reversed(in_order(visit.store.games, lambda game: game.day)):
        try:
            players, text = unsign(logged.record)
        except ValueError:
            continue
        mode, ids = mode_of(text), [player.id for player in players] or [FIRST]
        if mode and mode.game in _DRAWN and visit.session.player in ids:
            yield logged, text


def serial_of(visit: "Visit", prefix: str) -> int:
    """Of the player's first game whose record begins so, or 0. Any replay comes last."""
    head = visit.session.signed(prefix)
    found = [game for game in visit.store.games if game.record.startswith(head)]
    firsts = [game for game in found if "r" not in game.record[len(head) :].partition("-")[0]]
    return (firsts + found)[0].serial if found else 0


def logged_game(visit: "Visit", serial: int) -> "tuple[list[Player], Any]":
    if 0 < serial <= visit.store.last:
        players, text = unsign(visit.store.games[serial - 1].record)
        mode = mode_of(text)
        if mode and mode.game in _DRAWN:
            return players, mode.parse(text)
    raise ValueError("this browser's history has no such game")


def solo_game(visit: "Visit", serial: int) -> "Record":
    players, record = logged_game(visit, serial)
    if isinstance(record, Together):
        raise ValueError("only a Daily or a Practice game has that")
    if (players[0].id if players else FIRST) != visit.session.player:
        raise ValueError("that game is another player's")
    solo: Record = record
    return solo


def result(visit: "Visit", serial: int) -> "Data":
    players, record = logged_game(visit, serial)
    told = {"mode": record.mode, "title": BY_KEY[record.mode].title, "subtitle": subtitle(record)}
    told["rules"] = record.game.rules.key
    if isinstance(record, Together):
        return dict(told, **_ranking(visit, record, players))
    record, verdict = solo_game(visit, serial), visit.verdicts.get(serial)
    return dict(
        told,
        sheet=sheet(record.game),
        standing=standings.standing(record, verdict),
        newBest=bool(verdict and verdict.new_best),
        coached=record.game.rules.key == STANDARD.key,
        today=record.date == visit.today,
    )


def _ranking(visit: "Visit", record: Together, players: "list[Player]") -> "Data":
    called = [player.called for player in players]
    seats = []
    for place, seat in together.ranking(record):
        games, wins = wins_of(visit.session, players[seat])
        seats.append(
            {
                "place": place,
                "name": called[seat],
                "sheet": sheet(record.games[seat]),
                "wins": standings.tally(games, wins) if games else "",
            }
        )
    return {"winners": winners(record, called) or narration.ending(record.game), "seats": seats}


def history(visit: "Visit", most: int) -> "Data":
    """The latest games, and whether there are `more`."""
    rows: list[Data] = []
    for logged, text in own_games(visit):
        if len(rows) == most:
            return {"games": rows, "more": True}
        mode = mode_of(text)
        assert mode
        record = mode.module("rollcall.%s.parsing").parse_head(text)
        day = calendar.short(calendar.from_day_number(logged.day)) if logged.day else ""
        notes = [day, "" if record.date else subtitle(record), standings.uncounted(record)[:-1]]
        detail = " · ".join([note for note in notes if note])
        rows.append(
            {"serial": logged.serial, "title": mode.title, "detail": detail, "total": logged.total}
        )
    return {"games": rows, "more": False}
