"""No text overlaps other text or leaves the panel, with the longest names and numbers."""

import random

import pytest

from rollcall import calendar
from rollcall.coach.grading import Graded
from rollcall.play.players import Roster
from rollcall.play.session import Verdict
from rollcall_firmware.games.sheet.routes import to_verdict
from rollcall_firmware.kernel.keymap import LONG
from rollcall_firmware.scenes.verdict.view import VerdictView
from rollcall_firmware.ui.tiles import TICK
from tests.firmware.regular import month_of_dailies
from tests.player import LAYOUTS, Player
from tests.together.family import begun, session_on

DATE = (2026, 9, 30)  # a Wednesday
LEDGER = "L1 9999 14788521 1480 9999 14788521 1480 9999 {0} {0} 9999 0 0 0"


def crowded(build, **settings):
    flash = month_of_dailies()
    roster = Roster(session_on(flash))
    for seat in range(6):
        name = "W" * 17 + "ABCDEF"[seat]
        roster.add(name) if seat else roster.rename(roster.players[0], name)
    settings |= {"ledger": LEDGER.format(calendar.day_number(DATE) - 1), "wins": "9999 999"}
    player = Player(build, DATE, flash, settings=settings)
    player.board.battery = lambda: 100
    return player


def test_the_check_notices_text_that_touches():
    player = Player()
    layout = player.app.layout
    layout.canvas.part("test")
    layout.text(100, 220, "One")
    layout.text(123, 224, TICK + "Two")
    layout.canvas.show(amend=True)
    with pytest.raises(AssertionError, match="runs into"):
        player.check_text_fits()


@pytest.mark.parametrize("large", [0, 1])
@pytest.mark.parametrize("build", LAYOUTS)
def test_home_the_calendar_and_the_verdict(build, large):
    player = crowded(build, large=large, practice="S1P000000-ABCDEFGHIJKL")
    record = player.record
    player.menu("Home")
    for _ in range(6):
        player.tap(4)
        player.check_text_fits()
    player.choose("Calendar")
    player.check_text_fits()
    record.game.play("M")
    player.app.switch(to_verdict(record, None))
    player.wait(1)
    record.game.total = 1480
    for verdict in (None, Verdict(1480, True, 9999, 1479), Verdict(1480, False, 1000, 1479)):
        for lost, luck in ((0, 1226), (253, -249)):
            record.assisted = not verdict
            player.app.screen.view = view = VerdictView(record, verdict, "W" * 18, 6)
            view.graded = Graded((2,) * 13, lost, luck, 13, ())
            player.app.layout.canvas.clear()
            player.app.dirty = True
            player.wait(1)
            player.check_text_fits()


@pytest.mark.parametrize("mode", ["party", "pad"])
@pytest.mark.parametrize("build", LAYOUTS)
def test_six_players_with_four_figures_each(build, mode):
    player = crowded(build, **begun(mode, 6, 76))
    for _ in range(40):
        for game in player.record.games:
            game.total = 1575
        player.app.layout.canvas.clear()
        player.app.dirty = True
        player.wait(1)
        player.check_text_fits()
        if player.screen == "Ranking":
            return
        entering = mode == "pad" and not (player.app.screen.choosing or player.record.ended)
        rolling = mode == "party" and not player.app.screen.choosing
        player.long(5) if entering or rolling else player.tap(5, then=2000)
    raise AssertionError("the game did not end")


@pytest.mark.parametrize("build", [*LAYOUTS, "pimoroni-display-2", "macropad"])
def test_wherever_random_presses_lead(build):
    chance, player = random.Random(build), crowded(build, trainer=1, animation=0)
    player.board.panel.display.refresh = lambda **_: None  # pixels are slow
    keys = player.app.keymap.needed
    for count in range(400):
        player.app.home() if count % 40 == 0 else None
        player.wait(1)
        player.app.press(chance.randrange(keys) + LONG * (chance.random() < 0.2))
        player.wait(400)
        player.check_text_fits()
