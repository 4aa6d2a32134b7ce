"""Finds the game that `review`, `retry` or `share` names."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import cast

from rollcall import calendar
from rollcall.errors import BadRecord
from rollcall.history.text import count
from rollcall.play import mode_of
from rollcall.play.players_logged import unsign
from rollcall.play.session import Session
from rollcall.play.sheet_starting import PLAYED, daily_standing, played_daily
from rollcall.sharing import reading
from rollcall.sheet.lines import RULE_MARKS
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import DAILY, Record, prefix
from rollcall.sheet.table import CODE_DIGITS, practice_table
from rollcall.together import PARTY
from rollcall.together.turns import alone

from ..archive import linked
from .history import Played, own_games, summary
from .standings import whose

LIST = "list"
_LATEST = ("", "last", "latest", "game", "last game")
_LISTED = 20
_ONLY_SHEETS = "only a Daily or a Practice game has a review"


def _games(session: Session, command: str) -> Iterator[Played]:
    """One against rivals has moves to review, and nothing to share."""
    for played in own_games(session, "sheet" if command == "share" else ""):
        if played.mode.game == "sheet" or played.mode.key == PARTY and played.record.rivals:
            yield played


def _own_moves(played: Played) -> Record:
    return (
        alone(played.record, played.seat)
        if played.mode.key == PARTY
        else cast(Record, played.record)
    )


def listing(session: Session, command: str) -> str:
    games = list(islice(_games(session, command), _LISTED + 1))
    if not games:
        raise _none_ended(session)
    lines = [f"{number}: {summary(played)}" for number, played in enumerate(games[:_LISTED], 1)]
    if len(games) > _LISTED:
        lines.append("The numbers go on, for earlier games.")
    return whose(session, [*lines, f"Choose one by its number, as in: {command} {len(games[:2])}"])


def game_named(session: Session, typed: str, command: str) -> Record:
    """The latest, that far back, or that of a date, code, record or link. Raises ValueError."""
    typed = typed.strip("\"'`")
    if linked.is_shared(typed):
        return _from_record(session, reading.read(typed).text())
    if re.match(r"[A-Za-z][0-9][A-Za-z:]", typed):
        return _from_record(session, typed)
    games = map(_own_moves, _games(session, command))
    typed = "1" if typed.casefold() in _LATEST else typed
    code = typed.replace(" ", "")  # as a game's title says it
    if re.fullmatch(r"[0-9]+-[0-9]+-[0-9]+", typed):
        date = calendar.parse(typed)
        found = list(filter(None, [played_daily(session, date)]))
        missing = f"you have no Daily of {calendar.spoken(date)}"
    elif calendar.is_number(code) and len(code) == CODE_DIGITS:
        heads = [session.signed(prefix(practice_table(code), mark)) for mark in RULE_MARKS]
        logged = sorted(session.store.found(*heads), key=lambda game: -game.serial)
        found = [parse(unsign(game.record)[1]) for game in logged]
        missing = f"you have no Practice game with the code {code}"
    elif calendar.is_number(typed) and len(typed) < CODE_DIGITS and int(typed):
        latest = list(islice(games, int(typed)))
        found = latest[int(typed) - 1 :]
        missing = f"you have only {count(len(latest), 'game')} to look back at"
    else:
        raise ValueError(
            f"name a game by its number in {command} list, a date as 2026-12-25, "
            "a Practice code, or its record"
        )
    if not found and not any(_games(session, command)):
        raise _none_ended(session)
    if not found:
        raise ValueError(f"{missing}; type {command} list to see your games")
    return found[0]


def _none_ended(session: Session) -> ValueError:
    return ValueError(_ONLY_SHEETS if next(own_games(session), None) else "no game has ended yet")


def _from_record(session: Session, text: str) -> Record:
    try:
        text = unsign(text)[1]
        mode = mode_of(text)
        if mode and mode.game != "sheet":
            raise ValueError(_ONLY_SHEETS)
        record = parse(text)
    except BadRecord as error:
        raise ValueError(f"that record can't be read: {error}") from None
    if not record.ended:
        raise ValueError("that record is of a game that has not ended")
    if _would_spoil(session, record):
        raise ValueError("that would show the dice of a game that you have yet to finish")
    return record


def _would_spoil(session: Session, record: Record) -> bool:
    """Whether it has the table of a game that can still count: today's, or one in progress."""
    head = session.saved(record.mode).partition("-")[0]  # which has no flag, if the game counts
    if head in [prefix(record.table, mark) for mark in RULE_MARKS]:
        return True
    today = session.today()
    if record.mode != DAILY or not today or record.date != today:
        return False
    return daily_standing(session, today) != PLAYED
