"""Home, the statistics, and the calendar of Dailies."""

from rollcall import calendar
from rollcall.play import BY_KEY
from rollcall.play.players import wins_of
from rollcall.play.sheet_standings import ledger_of, tally_under
from rollcall.play.sheet_starting import OPEN, PASSED, daily_standing
from rollcall.play.today import Day, ranking
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.parsing import parse_head
from rollcall.sheet.record import DAILY, PRACTICE, prefix
from rollcall.sheet.table import daily_table
from rollcall.sheet.variants import rules_named
from rollcall.together import PAD, PARTY
from rollcall.words import sheet as narration
from rollcall.words import standings as words

from .history import own_games, serial_of
from .playing import in_progress, subtitle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .visit import Data, Visit

_SATURDAY = 5  # counting from Monday, as day 1 was


def _under_way(visit: "Visit", mode: str) -> "Data | None":
    record = in_progress(visit, mode)
    return record and {
        "progress": narration.progress(record.game, record.replay and mode == DAILY),
        "subtitle": subtitle(record),
        "replay": record.replay,
        "today": record.date == visit.today,
        "begun": bool(record.game.moves if mode in (DAILY, PRACTICE) else record.text()[-1] != "-"),
    }


def home(visit: "Visit") -> "Data":
    session, today = visit.session, visit.today
    games = {mode: _under_way(visit, mode) for mode in (DAILY, PRACTICE, PARTY, PAD)}
    day, standing = Day(session, today), daily_standing(session, today)
    later = calendar.from_day_number(max(ledger_of(session).latest, 1))
    rows = ranking(session, visit.roster, today) if len(visit.roster.players) > 1 else []
    return {
        "date": calendar.spoken(today),
        "player": visit.called,
        "streak": day.streak,
        "open": standing == OPEN,
        "later": calendar.spoken(later) if standing == PASSED else "",
        "played": serial_of(visit, prefix(daily_table(*today))),
        "total": day.total,
        "givenUp": day.given_up,
        "games": games,
        "ranking": [
            {
                "id": player.id,
                "place": place,
                "name": player.called,
                "state": words.daily_state(each),
                "playing": player.id == session.player,
            }
            for place, player, each in rows
        ],
    }


def statistics(visit: "Visit") -> "Data":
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
    number, played, earlier = index + 1, {}, False
    head = prefix(daily_table(year, number, 1))[:-2]
    for logged, text in own_games(visit):
        if text.startswith(head):
            record = parse_head(text)
            if record.date and not record.replay:
                played[record.date[2]] = {
                    "serial": logged.serial,
                    "total": None if record.given_up else logged.total,
                }
        earlier = earlier or text[:3] == head[:3] and text < head
    return {
        "title": "%s %d" % (calendar.month_name(number), year),
        "blanks": (calendar.day_number((year, number, 1)) - 1 + _SATURDAY) % 7,
        "earlier": earlier,
        "days": [
            {"day": day, "today": (year, number, day) == visit.today, "game": played.get(day)}
            for day in range(1, calendar.days_in_month(year, number) + 1)
        ],
    }
