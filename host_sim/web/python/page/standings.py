"""The list of games, and Home."""

from rollcall import calendar
from rollcall.history import reminder
from rollcall.play import MODES, replays
from rollcall.play.sheet_standings import ledger_of
from rollcall.play.sheet_starting import OPEN, PASSED, daily_standing
from rollcall.play.today import Day, ranking
from rollcall.sheet.record import DAILY, PRACTICE, prefix
from rollcall.sheet.table import daily_table
from rollcall.sheet.variants import rules_named
from rollcall.together import PAD
from rollcall.words import sheet as narration
from rollcall.words import standings as words

from . import challenges
from .choosing import chosen_rules
from .entering import Entry
from .history import serial_of
from .playing import in_progress, meet_today, subtitle
from .visit import on_a_sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .visit import Data, Visit


def modes(visit: "Visit") -> "list[Data]":
    return [{"key": mode.key, "game": mode.game, "title": mode.title} for mode in MODES]


def _unread(text: str) -> "Data | None":
    """As _under_way(), of a game whose code may not have been fetched."""
    told = {"progress": "", "subtitle": "", "date": None, "today": False}
    return dict(told, begun=text[-1] != "-") if text else None


def _under_way(visit: "Visit", record: "Any") -> "Data":
    if record.mode in (DAILY, PRACTICE):
        begun = challenges.worth_keeping(visit.session, record)
    else:
        begun = (
            record.text()[-1] != "-"
            or record.mode == PAD
            and bool(Entry(visit.store, record).faces)
        )
    return {
        "progress": narration.progress(record.game, record.replay and record.mode == DAILY),
        "subtitle": subtitle(record),
        "date": record.date,
        "today": record.date == visit.today,
        "begun": begun,
    }


def home(visit: "Visit") -> "Data":
    meet_today(visit)
    session, today = visit.session, visit.today
    games = {mode.key: in_progress(visit, mode.key) for mode in MODES if on_a_sheet(mode)}
    unfinished = replays.kept(session)
    if games[DAILY] and games[DAILY].replay:
        unfinished, games[DAILY] = unfinished + [games[DAILY]], None
    going = {mode.key: _unread(session.get(mode.key)) for mode in MODES}
    going.update({mode: record and _under_way(visit, record) for mode, record in games.items()})
    rules = rules_named(chosen_rules(visit, PRACTICE))
    day, standing = Day(session, today), daily_standing(session, today)
    later = calendar.from_day_number(max(ledger_of(session).latest, 1))
    rows = ranking(session, visit.roster, today) if len(visit.roster.players) > 1 else []
    return {
        "date": calendar.spoken(today),
        "player": visit.called,
        "streak": day.streak,
        "unsaved": reminder.overdue(session, calendar.day_number(today)),
        "unfinished": words.unfinished_daily(day),
        "open": standing == OPEN,
        "later": calendar.spoken(later) if standing == PASSED else "",
        "played": serial_of(visit, prefix(daily_table(*today))),
        "total": day.total,
        "givenUp": day.given_up,
        "games": going,
        "replays": [_under_way(visit, record) for record in reversed(unfinished)],
        "practiceRules": {"key": rules.key, "title": rules.title},
        "ranking": [
            {
                "id": player.id,
                "place": place,
                "name": player.called,
                "state": ". ".join(
                    filter(None, [words.daily_state(each), words.unfinished_daily(each)])
                ),
                "playing": player.id == session.player,
            }
            for place, player, each in rows
        ],
    }


def put_off_backup(visit: "Visit") -> None:
    reminder.note(visit.session, visit.store.last, calendar.day_number(visit.today))
