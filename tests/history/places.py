"""The three kinds of place that show a player's figures, each asked in its own way."""

import io
import sys
from contextlib import contextmanager
from pathlib import Path

from rollcall import calendar
from rollcall.history import told
from rollcall.history.keeping import Keeper
from rollcall.play.sheet_standings import ledger_of
from rollcall_host.archive import open_archive, statistics
from rollcall_host.archive.keeper import Archive
from rollcall_host.roster import find_player
from tests.archive.household import Household, SharedHandheld
from tests.play.typist import every_line

TODAY = "2026-12-25"
DATE = calendar.parse(TODAY)


def december(day):
    return f"2026-12-{day:02}"


def handheld(*names, seed):
    """A household, and its `port`."""
    home = Household(*names, seed=seed)
    home.port = SharedHandheld(home, device="")
    return home


def _summed_up(counts, streaks):
    figures = {name: numbers for name, numbers in counts.items() if any(numbers)}
    return figures | {"streaks": tuple(streaks)}


def in_saves(session, id):
    def read():
        counts = {k: v for k, v in told.read(session) if k not in ("streak", "away", "wrong")}
        ledger = ledger_of(session)
        return _summed_up(counts, (ledger.streak(DATE), ledger.best_streak))

    return session.as_player(id, read)


def on_handheld(home, name):
    return in_saves(home.session, find_player(home.roster, name).id)


def on_site(tab, name):
    (id,) = [it["id"] for it in tab("players")["players"] if it["called"] == name]
    return in_saves(tab._bridge._visit.session, id)


def on_pc(pc, player):
    """By SQL. The engine, and the queries of `scores`, must make the same of those games."""
    with open_archive(pc.folder) as db:
        archive = Archive(db)
        quick, plain = archive.figures(player), Keeper.figures(archive, player)
        shown = statistics.tallies(db, player) | statistics.under_other_rules(db, player)
    assert quick.counts == plain.counts
    for name in ("daily", "practice", "joker", "yatzy"):
        games, average, best = shown.get(name, (0, 0, 0))
        assert plain.counts.get(name, [0, 0, 0]) == [games, round(games * average), best]
    return _summed_up(quick.counts, quick.dailies.streaks(DATE))


@contextmanager
def typing(*lines, at_terminal=False):
    before, sys.stdin = sys.stdin, io.StringIO("".join(f"{line}\n" for line in lines))
    sys.stdin.isatty = lambda: at_terminal
    try:
        yield
    finally:
        sys.stdin = before


def text_play(pc, flags, *lines):
    with typing(*lines):
        return pc.run("play", "--text", *flags.split())


def text_daily(pc, day, flags="", first=()):
    return text_play(pc, f"--mode daily --date {december(day)} {flags}", *first, *every_line())


def site_daily(tab, day, name=""):
    """Returns the tab, reloaded on that day."""
    tab = tab.reloaded(day)
    for player in tab("players")["players"]:
        if player["called"] == name:
            tab("play_as", id=player["id"])
    tab("start_daily")
    tab.finish("daily")
    return tab


def backup_of(pc):
    return pc.run("export", "--all")


def take_in(pc, text, *flags, status=0):
    Path("in.json").write_text(text, "utf-8")
    return pc.run("import", "in.json", *flags, status=status)
