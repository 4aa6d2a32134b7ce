"""A week of two players, spread over an emulated handheld, a PC and Chromium."""

import datetime
import json
import os
import re
import subprocess
import sys

import pytest

from rollcall.history import told
from rollcall_host.builds import ROOT
from tests.board.harness import DATA, unavailable
from tests.board.twins import Twins, ask
from tests.play.typist import every_line
from tests.programs import require
from tests.together.family import saves_of

pytestmark = pytest.mark.board
NAMES = "Ann", "Bob"
WEB = ROOT / "host_sim/web"


def test_the_week_ends_with_the_same_figures_on_all_three(tmp_path):
    if reason := unavailable():
        pytest.skip(reason)
    require("make", "npm")
    env = os.environ | {"SITE_FOLDER": str(tmp_path / "site")}
    subprocess.run(["make", "site"], cwd=ROOT, env=env, check=True)
    week = [datetime.date.today() - datetime.timedelta(back) for back in range(6, -1, -1)]
    site = {"saves": ""}

    def rollcall(*words, typed=""):
        command = [sys.executable, "-m", "rollcall_host", *words, "--data-dir", tmp_path / "pc"]
        done = subprocess.run(command, input=typed, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def pull():
        with twins.pico.serve(DATA) as url:
            rollcall("pull", "--port", url)

    def on_handheld(date):
        twins.clock.date = date.timetuple()[:3]
        twins.ask(f"date {date}"), ask(twins.pico, f"date {date}")
        for name in NAMES:
            twins.choose("Scores")
            twins.choose("Today")
            twins.choose(next(it.label for it in twins.app.screen.rows if name in it.label))
            twins.play("ABCDEFGHIJKLM")
            twins.come_to_rest()
            twins.tap(1)
            twins.come_to_rest()
        pull()

    def on_pc(date):
        for name in NAMES:
            flags = "--text", "--mode", "daily", "--player", name, "--date", str(date)
            said = rollcall("play", *flags, typed="\n".join(every_line()))
            assert f"Streak {week.index(date) + 1}." in said

    def in_chromium(date, plays=True):
        visit = {"date": str(date), "names": NAMES, "plays": plays, "saves": site["saves"]}
        visit["backup"] = rollcall("export", "--all")
        command = ["npm", "exec", "--no", "tsx", "tests/visit.ts"]
        printed = subprocess.check_output(
            command, cwd=WEB, env=env, input=json.dumps(visit).encode()
        )
        site.update(json.loads(printed))
        rollcall("import", "-", typed=site["backup"])

    with Twins(date=week[0].timetuple()[:3], flash=saves_of(2), settings={"animation": 0}) as twins:
        places = on_handheld, in_chromium, on_pc, on_pc, in_chromium, on_pc, on_handheld
        for date, place in zip(week, places, strict=True):
            place(date)  # the handheld has not been told of the days between its two
        in_chromium(week[-1], plays=False)
        held = [told.parts(line.split()) for line in ask(twins.pico, "figures")[:-1]]
        assert ask(twins.pico, "memory")[0].endswith("short=0")
        assert "Traceback" not in twins.pico.console
    for id, name in enumerate(NAMES, 1):
        said = rollcall("scores", "--player", name)
        best, average = re.search(r"Daily: 7 games, best (\d+), average ([\d.]+)", said).groups()
        assert "Streak: 7 days, longest 7" in said
        assert site["shown"][name] == ["7", "7", "7", best, str(int(float(average) + 0.5))]
        its = {figure: numbers for whose, figure, numbers in held if whose == id}
        games, points, top = its["daily"]
        assert (games, f"{points / 7:.1f}", str(top)) == (7, average, best)
        assert its["streak"][0] == its["streak"][3] == 7
