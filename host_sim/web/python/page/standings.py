"""Home, the statistics, and the calendar of Dailies."""

from rollcall import calendar
from rollcall.history import reminder
from rollcall.history.dailies import Dailies
from rollcall.history.records import GIVEN_UP
from rollcall.play import BY_KEY, replays
from rollcall.play.players import wins_of
from rollcall.play.sheet_standings import ledger_of, tally_under
from rollcall.play.sheet_starting import OPEN, PASSED, daily_standing
from rollcall.play.today import Day, ranking
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.record import DAILY, PRACTICE, prefix
from rollcall.sheet.table import daily_table
from rollcall.sheet.variants import rules_named
from rollcall.together import PAD, PARTY
from rollcall.words import sheet as narration
from rollcall.words import standings as words

from . import challenges
from .choosing import chosen_rules
from .entering import Entry
from .history import serial_of
from .playing import in_progress, meet_today, subtitle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .visit import Data, Visit

_SATURDAY = 5  # counting from Monday, as day 1 was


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
    games = {mode: in_progress(visit, mode) for mode in (DAILY, PRACTICE, PARTY, PAD)}
    unfinished = replays.kept(session)
    if games[DAILY] and games[DAILY].replay:
        unfinished, games[DAILY] = unfinished + [games[DAILY]], None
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
        "games": {mode: record and _under_way(visit, record) for mode, record in games.items()},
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


def statistics(visit: "Visit") -> "Data":
    meet_today(visit)
    session, ledger = visit.session, ledger_of(visit.session)
    tallies = [(BY_KEY[mode].title, ledger.tallies[mode]) for mode in (DAILY, PRACTICE)]
    for key in RULE_KEYS[1:]:
        if tally_under(session, key).games:
            tallies.append(("Practice, " + rules_named(key).title, tally_under(session, key)))
    wins = [(player.called, wins_of(session, player)) for player in visit.roster.players]
    return {
        "player": visit.called,
        "streak": ledger.streak(visit.today),
        "bestStreak": ledger.best_streak,
        "tallies": [
            {"title": title, "games": each.games, "best": each.best, "average": each.average}
            for title, each in tallies
        ],
        "wins": [{"name": name, "tally": words.tally(*each)} for name, each in wins if each[0]],
    }


def month(visit: "Visit", back: int) -> "Data":
    """The month that is so many before this one, with each date's Daily, replays apart."""
    year, index = divmod(visit.today[0] * 12 + visit.today[1] - 1 - back, 12)
    number = index + 1
    head, first = prefix(daily_table(year, number, 1))[:-2], calendar.day_number((year, number, 1))
    attempts = [it for it in visit.shelf.played_by(visit.label, head) if it.is_attempt]
    played = {
        day - first + 1: {
            "serial": game.number,
            "total": None if game.standing == GIVEN_UP else game.total,
        }
        for day, game in Dailies(attempts, set()).stands.items()
    }
    earlier = any(0 < game.day < first for game in visit.shelf.played_by(visit.label, "S1D"))
    return {
        "title": "%s %d" % (calendar.month_name(number), year),
        "blanks": (first - 1 + _SATURDAY) % 7,
        "earlier": earlier,
        "days": [
            {"day": day, "today": (year, number, day) == visit.today, "game": played.get(day)}
            for day in range(1, calendar.days_in_month(year, number) + 1)
        ],
    }
