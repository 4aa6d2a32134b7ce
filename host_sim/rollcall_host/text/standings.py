"""Bests, streaks, today's ranking and the tally of wins. Each function returns lines to print."""

from collections.abc import Sequence

from rollcall import calendar
from rollcall.added import ADDED
from rollcall.added.saves import figures_of
from rollcall.cards.options import CARDS, TABLE
from rollcall.history.text import count
from rollcall.play import BY_KEY
from rollcall.play.cards_standings import tally_of
from rollcall.play.player import Player
from rollcall.play.players import Roster, wins_of
from rollcall.play.session import Session
from rollcall.play.sheet_standings import ledger_of, tally_under
from rollcall.play.today import Day, ranking
from rollcall.play.together import ladder_of
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.variants import rules_named
from rollcall.together.rivals import rungs
from rollcall.words import capital
from rollcall.words.standings import daily_state, tally, unfinished_daily

from ..clock import NO_DATE
from ..roster import called


def playing(session: Session) -> Player:
    return Roster(session).with_id(session.player) or Player(session.player, "")


def whose(session: Session, lines: Sequence[str]) -> str:
    """Where there are several players, the lines follow the name of the one they are about."""
    return "\n".join([f"For {called(playing(session))}:"] * bool(session.called) + list(lines))


def _streaks(session: Session) -> str:
    ledger = ledger_of(session)
    now, best = ledger.streak(session.today()), ledger.best_streak
    return f"Daily streak: {count(now, 'day')}. Longest: {count(best, 'day')}."


def streak(session: Session) -> str:
    date, lines = session.today(), [_streaks(session)]
    if date:
        day = Day(session, date)
        state = f"Today's Daily: {daily_state(day, False).lower()}. {unfinished_daily(day)}"
        lines.append(state.rstrip())
    return whose(session, lines)


def scores(session: Session) -> str:
    tallies = {BY_KEY[mode].title: each for mode, each in ledger_of(session).tallies.items()}
    for key in RULE_KEYS[1:]:
        tallies[f"Practice, {rules_named(key).title} rules"] = tally_under(session, key)
    lines = [
        f"{title}: {count(each.games, 'game')}, best {each.best}, average {each.average}."
        for title, each in tallies.items()
        if each.games
    ]
    for mode in (CARDS, TABLE):
        games, won, _ = tally_of(session, mode)
        if games:
            lines.append(f"{BY_KEY[mode].title}: {count(games, 'game')}, {won} won.")
    for key, _ in ADDED:
        if figures := [f"{name} {value}" for name, value in figures_of(session, key)]:
            lines.append(f"{capital(key)}: {', '.join(figures)}.")
    lines += _rungs(session)
    return whose(session, [*lines, _streaks(session)] if lines else ["No game has counted yet."])


def today(session: Session) -> str:
    date = session.today()
    if not date:
        raise ValueError(NO_DATE)
    lines = [f"The Daily of {calendar.spoken(date)}:"]
    for place, player, day in ranking(session, Roster(session), date):
        before = f"Place {place}, " if place and session.called else ""
        who = called(player) if session.called or player.name else "You"
        lines.append(f"{before}{who}: {daily_state(day).lower()}. {unfinished_daily(day)}".rstrip())
    return "\n".join(lines)


def tallies(session: Session, players: Sequence[Player]) -> list[str]:
    """For those of them who have finished a game of several."""
    counts = [(player, wins_of(session, player)) for player in players if not player.rival]
    counts.sort(key=lambda pair: -pair[1][1])
    return [f"{called(player)}: {tally(*each).lower()}." for player, each in counts if each[0]]


def wins(session: Session) -> str:
    lines = tallies(session, Roster(session).players)
    return "\n".join(lines) or "No game of several players has been tallied yet."


def _rungs(session: Session) -> list[str]:
    return [
        f"Against {title}: {tally(games, wins).lower()}."
        for title, games, wins in rungs(ladder_of(session))
        if games
    ]


def ladder(session: Session) -> str:
    lines = _rungs(session) or ["No game against a rival has ended yet."]
    return whose(session, [*lines, "To play one, type: rival beginner, casual, strong or perfect"])


def players(session: Session) -> str:
    lines = [
        player.spoken
        + (f", {called(player)}" if player.name else "")
        + (", playing now." if player.id == session.player else ".")
        for player in Roster(session).players
    ]
    return "\n".join([*lines, "To change player, or add one, type as in: player Ann"])
