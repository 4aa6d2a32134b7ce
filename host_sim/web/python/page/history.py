"""Games that have ended."""

from holdings import STRANGER
from ordering import in_order
from rollcall import calendar
from rollcall.errors import BadRecord
from rollcall.play import BY_KEY, mode_of, together
from rollcall.play.players import wins_of
from rollcall.play.players_logged import unsign
from rollcall.play.session import FIRST
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.parsing import parse_head
from rollcall.together import Together
from rollcall.words import sheet as narration
from rollcall.words import standings
from rollcall.words.together import totals, winners

from .boards import seats, sheet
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


def _games(visit: "Visit") -> "Iterator[tuple[LoggedGame, list[Player], str]]":
    """Each with its players and its record's text. The latest date is first, however it arrived."""
    for logged in reversed(in_order(visit.store.games, lambda game: game.day)):
        try:
            players, text = unsign(logged.record)
        except ValueError:
            continue
        mode = mode_of(text)
        if mode and mode.game in _DRAWN:
            yield logged, players, text


def _ids(players: "list[Player]") -> "list[int]":
    return [player.id for player in players] or [FIRST]


def own_games(visit: "Visit") -> "Iterator[tuple[LoggedGame, str]]":
    for logged, players, text in _games(visit):
        if visit.session.player in _ids(players):
            yield logged, text


def serial_of(visit: "Visit", prefix: str) -> int:
    """Of the player's first game whose record begins so, or 0. Any replay comes last.

    Of the replays, one that was finished comes before one that was given up.
    """
    head = visit.session.signed(prefix)
    found = [game for game in visit.store.games if game.record.startswith(head)]
    flags = [game.record[len(head) :].partition("-")[0] for game in found]
    ranks = [("r" in each) * (1 + ("g" in each)) for each in flags]
    return found[ranks.index(min(ranks))].serial if found else 0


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
    if _ids(players)[0] != visit.session.player:
        owner = visit.roster.with_id(_ids(players)[0])
        raise ValueError("that game is %s's" % (owner.called if owner else "a removed player"))
    solo: Record = record
    return solo


def result(visit: "Visit", serial: int) -> "Data":
    players, record = logged_game(visit, serial)
    told = {"mode": record.mode, "title": BY_KEY[record.mode].title, "subtitle": subtitle(record)}
    told["rules"] = record.game.rules.key
    told["player"] = "" if isinstance(record, Together) else visit.whose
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
    drawn, ranked = seats(record, players), []
    for place, seat in together.ranking(record):
        games, wins = wins_of(visit.session, players[seat])
        tally = standings.tally(games, wins) if games else ""
        ranked.append(dict(drawn[seat], place=place, wins=tally))
    return {"winners": winners(record, called) or narration.ending(record.game), "seats": ranked}


def history(visit: "Visit", most: int, own: bool = True) -> "Data":
    """The player's latest games, or else those that others played together here without them."""
    rows: list[Data] = []
    for logged, players, text in _games(visit):
        ids = _ids(players)
        seated = visit.session.player in ids
        if seated if own else not seated and _among_others(visit, ids, text):
            if len(rows) == most:
                return {"games": rows, "more": True}
            try:
                rows.append(_row(visit, logged, players, text))
            except BadRecord:  # its result says what is wrong
                row = {"serial": logged.serial, "title": "A damaged game", "detail": ""}
                rows.append(dict(row, total=None))
    return {"games": rows, "more": False}


def _among_others(visit: "Visit", ids: "list[int]", text: str) -> bool:
    """An imported game is one player's own, and has strangers in its other seats."""
    mode, here = mode_of(text), any(visit.roster.with_id(id) for id in ids)
    return bool(mode and mode.game == "together") and here and max(ids) < STRANGER


def _row(visit: "Visit", logged: "LoggedGame", players: "list[Player]", text: str) -> "Data":
    mode, ids = mode_of(text), _ids(players)
    assert mode
    total: "int | None" = logged.total
    if mode.game == "together":
        record, called = mode.parse(text), [player.called for player in players]
        own = visit.session.player in ids
        total = record.games[ids.index(visit.session.player)].total if own else None
        outcome = winners(record, called) or ("" if own else totals(record, called, [0]))
    else:
        record = parse_head(text)
        outcome = standings.uncounted(record)
    day = calendar.short(calendar.from_day_number(logged.day)) if logged.day else ""
    notes = [day, "" if record.date else subtitle(record), outcome[:-1]]
    detail = " · ".join([note for note in notes if note])
    return {"serial": logged.serial, "title": mode.title, "detail": detail, "total": total}
