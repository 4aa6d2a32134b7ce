"""The games in the history that are the playing player's own."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from rollcall import calendar
from rollcall.errors import BadRecord
from rollcall.play import Mode, mode_of
from rollcall.play.player import Player
from rollcall.play.players_logged import unsign
from rollcall.play.session import FIRST, Session
from rollcall.play.together import ranking
from rollcall.store.reading import LoggedGame
from rollcall.words import cards_standings
from rollcall.words.sheet import under
from rollcall.words.standings import uncounted

from .standings import whose

_LISTED = 5
_PAGE = 64


class Played(NamedTuple):
    day: int  # 0 if the date was not known
    mode: Mode
    record: Any
    players: list[Player]  # empty in a game that was not signed
    seat: int


def _newest_first(session: Session) -> Iterator[LoggedGame]:
    history = session.store.history
    for end in range(history.last, history.first - 1, -_PAGE):
        page = islice(history.entries(max(end - _PAGE, 0)), _PAGE)
        yield from reversed([entry for entry in page if entry.serial <= end])


def own_games(session: Session, game: str = "", start: str = "") -> Iterator[Played]:
    """The latest first: all, those of one game, or those whose records `start` so.

    Those that can't be read are passed over.
    """
    for entry in _newest_first(session):
        try:
            players, text = unsign(entry.record)
            ids, mode = [player.id for player in players] or [FIRST], mode_of(text)
            if (
                mode
                and session.player in ids
                and game in ("", mode.game)
                and text.startswith(start)
            ):
                yield Played(entry.day, mode, mode.parse(text), players, ids.index(session.player))
        except BadRecord:
            continue


def listing(session: Session, typed: str) -> str:
    if typed and not (calendar.is_number(typed) and int(typed)):
        raise ValueError("say how many games, as in: history 20")
    most, lines = int(typed or _LISTED), list[str]()
    for played in own_games(session):
        if len(lines) == most:
            lines.append(f"For earlier games, type: history {most * 4}")
            break
        lines.append(summary(played))
    return whose(session, lines or ["No game has ended yet."])


def summary(played: Played) -> str:
    date = calendar.spoken(calendar.from_day_number(played.day)) if played.day else "No date"
    told = _RESULTS.get(played.mode.game, _total)(played)
    return f"{date}, {played.mode.title}{told} {uncounted(played.record)}".rstrip()


def _total(played: Played) -> str:
    return f": {played.record.game.total}."


def _sheet(played: Played) -> str:
    return under(played.record.game) + _total(played)


def _together(played: Played) -> str:
    record = played.record
    place = next(place for place, seat in ranking(record) if seat == played.seat)
    among = f", place {place} of {len(record.games)}" if len(record.games) > 1 else ""
    return f"{under(record.game)}: {record.games[played.seat].total}{among}."


def _cards(played: Played) -> str:
    game = played.record.game
    total = game.total
    if len(played.players) > 1:
        row = game.scores[played.seat]
        total = 0 if 0 in row else sum(row)
    won = ", won" if len(played.players) > 1 and played.seat in game.winners() else ""
    return f", {cards_standings.summary(game.options)}: {total or 'lost'}{won}."


_RESULTS = {"sheet": _sheet, "together": _together, "cards": _cards}
