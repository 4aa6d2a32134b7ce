"""Pig on the emulated plain Pico, with the simulator beside it."""

import shlex
import shutil
from types import SimpleNamespace

from rollcall.added.pig import YOU
from rollcall_firmware.kernel.keymap import HINT, MENU, OTHER
from rollcall_host.cli import main
from rollcall_host.device import planning
from tests.board.harness import DATA, flash_with, free_bytes
from tests.board.test_installed import PICO_FREE_BYTES
from tests.board.twins import Twins, ask, memory, switch_on
from tests.tutorial.following import INSTALL
from tests.tutorial.with_pig.playing import hold, nearly_ended, roll

BUILD = shlex.split(INSTALL)[-1]


def test_it_fits_the_drive_whole(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=PICO_FREE_BYTES))
    monkeypatch.setattr(planning, "_cluster", lambda _: 512)
    assert main([*shlex.split(INSTALL)[1:], str(tmp_path)]) == 0
    said = capsys.readouterr().out
    assert "Installed Roll Call" in said and "Left out" not in said
    assert free_bytes(flash_with(tmp_path)) > 15_000


def test_it_is_played_from_home_and_goes_on_after_a_power_cut():
    with Twins(BUILD, settings={"pig": "5-"}) as twins:
        twins.choose("Pig")
        twins.check_they_agree()
        roll(twins, 3)
        twins.check_they_agree()
        twins.do(OTHER)
        twins.check_they_agree()
        twins.tap(1)
        twins.check_they_agree()
        assert ask(twins.pico, "game") == ["game mode=none", "ok"]
        assert not twins.memory().short
        hold(twins)
        flash = twins.pico.flash()  # as the rival's turn begins
    with switch_on(flash, BUILD) as pico:
        ask(pico, "narrate")
        pico.run_until("1. Rival lost 9. You 15, rival 0. Your turn.", DATA)
        assert "Traceback" not in pico.console and not memory(pico).short


def test_a_win_is_in_scores_and_the_coach_still_has_room():
    with Twins(BUILD, settings=nearly_ended(YOU) | {"speech": 1}) as twins:
        roll(twins)
        twins.check_they_agree()
        assert "You win" in twins.text()
        twins.do(MENU)
        twins.check_they_agree()
        twins.choose("Scores")
        twins.come_to_rest()
        twins.choose("Pig wins")
        twins.check_they_agree()
        assert "Pig wins 1" in twins.text()
        twins.tap(1)
        twins.come_to_rest()
        twins.use_code()
        twins.do(HINT)
        twins.hear_out()
        twins.check_they_agree()
        assert not twins.memory().short
