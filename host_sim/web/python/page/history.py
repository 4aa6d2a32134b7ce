"""Games that have ended. The page knows each by its number in the history, as its `serial`."""

from rollcall import calendar
from rollcall.history import moving
from rollcall.history.as_log import is_repeat
from rollcall.history.records import REPLAY
from rollcall.play import BY_KEY, MODES, together
from rollcall.play.player import Player
from rollcall.play.players import wins_of
from rollcall.play.sheet_standings import is_milestone, verdict_now
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.parsing import parse_head
from rollcall.together import Together
from rollcall.together.rivals import rivals_in, with_rivals
from rollcall.together.turns import alone
from rollcall.words import sheet as narration
from rollcall.words import standings
from rollcall.words.together import totals, winners

from .boards import seats, sheet
from .playing import subtitle
from .visit import on_a_sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from rollcall.history.game import Game
    from rollcall.sheet.record import Record

    from .visit import Data, Visit

_SEATED = {":" + mark[:2] for mode in MODES if mode.game != "sheet" for mark in mode.marks}
_REPEAT = "Another attempt counts in its place."


def serial_of(visit: "Visit", prefix: str) -> int:
    """Of the player's game whose record begins so, or 0. Any replay or repeat comes last.

    Of the replays, one that was finished comes before one that was given up.
    """
    games = [game for game in visit.shelf.beginning(prefix) if game.players == [visit.label]]
    ranks = [
        (
            it.standing == REPLAY,
            is_repeat(visit.shelf, it),
            "g" in it.own.partition("-")[0],
            it.number,
        )
        for it in games
    ]
    return min(ranks)[-1] if games else 0


def numbered_game(visit: "Visit", serial: int) -> "Game":
    game = visit.shelf.numbered(serial)
    if not game:
        raise ValueError("this browser's history has no such game")
    return game


def _game(visit: "Visit", serial: int) -> "Game":
    game = numbered_game(visit, serial)
    if not on_a_sheet(game.mode):
        raise ValueError("a game of %s has no sheet" % game.mode.title)
    return game


def _players(visit: "Visit", game: "Game") -> "list[Player]":
    """One who is no player here has the id 0."""
    ids = [visit.household.id_of(it) for it in game.players]
    return [Player(id, name) for id, name in zip(ids, _called(visit, game))]


def _called(visit: "Visit", game: "Game") -> "list[str]":
    return with_rivals(game.own, [visit.name_of(it) for it in game.players])


def logged_game(visit: "Visit", serial: int) -> "tuple[list[Player], Any]":
    game = _game(visit, serial)
    return _players(visit, game), game.mode.parse(game.own)


def solo_game(visit: "Visit", serial: int) -> "Record":
    game = _game(visit, serial)
    if game.results:
        raise ValueError("only a Daily or a Practice game has that")
    if game.players != [visit.label]:
        raise ValueError("that game is %s's" % visit.name_of(game.players[0]))
    solo: Record = game.mode.parse(game.own)
    return solo


def own_moves(visit: "Visit", serial: int) -> "Record":
    """For the coach: a solo game, or the player's seat in one against rivals."""
    game = _game(visit, serial)
    if rivals_in(game.own) and visit.label in game.players:
        return alone(game.mode.parse(game.own), game.players.index(visit.label))
    return solo_game(visit, serial)


def result(visit: "Visit", serial: int) -> "Data":
    game = numbered_game(visit, serial)
    if not on_a_sheet(game.mode):
        return {"game": game.mode.game, "title": game.mode.title, "subtitle": "", "player": ""}
    players, record = logged_game(visit, serial)
    told = {"mode": record.mode, "title": BY_KEY[record.mode].title, "subtitle": subtitle(record)}
    told["rules"], told["movable"] = record.game.rules.key, visit.label in game.players
    told["player"] = "" if isinstance(record, Together) else visit.whose
    if isinstance(record, Together):
        told["rivals"] = bool(record.rivals)
        told["cheered"] = record.seat < record.people
        return dict(told, **_ranking(visit, record, players))
    record, repeat = solo_game(visit, serial), is_repeat(visit.shelf, game)
    fresh = None if repeat else visit.verdicts.get(serial)
    verdict = fresh or (None if repeat else verdict_now(visit.session, record))
    return dict(
        told,
        sheet=sheet(record.game),
        standing=[_REPEAT] if repeat else standings.standing(record, verdict),
        cheered=bool(fresh and (fresh.new_best or is_milestone(fresh.streak))),
        coached=record.game.rules.key == STANDARD.key,
        date=record.date,
    )


def _ranking(visit: "Visit", record: Together, players: "list[Player]") -> "Data":
    called = [player.called for player in players]
    drawn, ranked = seats(record, players), []
    for place, seat in together.ranking(record):
        games, wins = wins_of(visit.session, players[seat]) if players[seat].id else (0, 0)
        tally = standings.tally(games, wins) if games else ""
        ranked.append(dict(drawn[seat], place=place, wins=tally))
    return {"winners": winners(record, called) or narration.ending(record.game), "seats": ranked}


def move_game(visit: "Visit", serial: int, to: str) -> str:
    """Give the player's part in it to someone else."""
    game, new = numbered_game(visit, serial), visit.people.said(to)
    if new in game.players:
        raise ValueError("%s is in that game already" % visit.name_of(new))
    moving.move(visit.shelf, [game], visit.label, new)
    visit.verdicts.pop(serial, None)
    visit.recount()
    return "That game is now %s's." % visit.name_of(new)


def history(visit: "Visit", most: int, own: bool = True) -> "Data":
    """The player's latest games, or else those that others played together here without them."""
    if own:
        games = _first(visit.shelf.played_by(visit.label), most + 1)
    else:
        games = [it for kind in _SEATED for it in _first(_others(visit, kind), most + 1)]
        games.sort(key=lambda game: (-game.day, -game.number))
    return {"games": [_row(visit, game) for game in games[:most]], "more": len(games) > most}


def _others(visit: "Visit", kind: str) -> "Iterable[Game]":
    here = {it.player for it in visit.people.on(visit.store.device)}
    for game in visit.shelf.newest(kind):
        without = game.results and visit.label not in game.players
        if without and game.logged and here & set(game.players):
            yield game


def _first(games: "Iterable[Game]", most: int) -> "list[Game]":
    return [game for _, game in zip(range(most), games)]


def _notes(visit: "Visit", game: "Game") -> "list[str]":
    if not on_a_sheet(game.mode):
        return list(game.mode.module("page.%s.ended").notes(visit, game))
    own = visit.label in game.players
    if game.results:
        record, called = game.mode.parse(game.own), _called(visit, game)
        outcome = winners(record, called) or ("" if own else totals(record, called, [0]))
    else:
        record = parse_head(game.own)
        outcome = _REPEAT if is_repeat(visit.shelf, game) else standings.uncounted(record)
    return ["" if record.date else subtitle(record), outcome[:-1]]


def _row(visit: "Visit", game: "Game") -> "Data":
    day = calendar.short(calendar.from_day_number(game.day)) if game.day else ""
    detail = " · ".join([note for note in [day] + _notes(visit, game) if note])
    total = game.score_of(visit.label) if visit.label in game.players else None
    return {"serial": game.number, "title": game.mode.title, "detail": detail, "total": total}
