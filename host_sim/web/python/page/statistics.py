"""The statistics, the calendar of Dailies, and the trend of what choices cost."""

from rollcall import calendar
from rollcall.history.dailies import Dailies
from rollcall.history.records import GIVEN_UP, REPLAY
from rollcall.play import BY_KEY
from rollcall.play.players import wins_of
from rollcall.play.sheet_standings import ledger_of, tally_under
from rollcall.play.trend import Trend
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.record import DAILY, PRACTICE, prefix
from rollcall.sheet.table import daily_table
from rollcall.sheet.variants import rules_named
from rollcall.words import standings as words

from .coaching import SLICE, adviser_of
from .playing import meet_today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .visit import Data, Visit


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
    """The month that is so many before this one, with each date's Daily, or else a replay."""
    year, index = divmod(visit.today[0] * 12 + visit.today[1] - 1 - back, 12)
    number = index + 1
    head, first = prefix(daily_table(year, number, 1))[:-2], calendar.day_number((year, number, 1))
    games = list(visit.shelf.played_by(visit.label, head))
    shown = {it.day: it for it in games if it.standing == REPLAY and it.own[11] != "g"}
    shown.update(Dailies([it for it in games if it.is_attempt], set()).stands)
    played = {
        day - first + 1: {
            "serial": game.number,
            "total": None if game.standing == GIVEN_UP else game.total,
            "replay": game.standing == REPLAY,
        }
        for day, game in shown.items()
    }
    return {
        "title": "%s %d" % (calendar.month_name(number), year),
        "blanks": calendar.weekday(first),
        "earlier": first > 1,
        "days": [
            {
                "date": (year, number, day),
                "today": (year, number, day) == visit.today,
                "begun": (year, number, day) <= visit.today,
                "game": played.get(day),
            }
            for day in range(1, calendar.days_in_month(year, number) + 1)
        ],
    }


def begin_trend(visit: "Visit") -> "list[int | None]":
    trend = Trend(visit.session)
    visit.trending = _work_on(trend)
    return trend.costs


def _work_on(trend: Trend) -> "Iterator[list[int | None]]":
    for step, _ in enumerate(trend.work(adviser_of("trend").coach)):
        if not step % SLICE and None in trend.costs:
            yield trend.costs
    trend.remember()
    while True:
        yield trend.costs


def work_on_trend(visit: "Visit") -> "list[int | None]":
    """Does a slice. The costs are the oldest first, and None until they have been worked out."""
    if not visit.trending:
        begin_trend(visit)
    assert visit.trending
    return next(visit.trending)
