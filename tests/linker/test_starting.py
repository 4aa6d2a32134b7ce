"""The linked firmware by itself, in what only a board does: starting, halting and restarting."""

import gc

import pytest

from rollcall_firmware.boards.pico import handover
from tests.linker.circuitpython import FREE_MEMORY, Chip, Reset
from tests.linker.handheld import Handheld, get

pytestmark = pytest.mark.usefixtures("quick")
each_layout = pytest.mark.parametrize("build", ["pico-tft", "pico-oled"])


class PowerOff(BaseException):
    pass


def run_code(handheld, ms):
    """code.py, which never returns."""

    def cut_the_power():
        if handheld.chip.ms > ms:
            raise PowerOff

    handheld.chip.after_sleep = cut_the_power
    with pytest.raises(PowerOff):
        handheld.run("code.py")


def test_code_py_plays_and_lets_go_of_power_on():
    handheld = Handheld(chip := Chip("pico-oled"))
    alive = []

    def feed():
        gc.collect()
        alive[:] = {load.asked for load in handheld.importer.alive()}

    chip.watchdog.feed = feed
    chip.port.to_board = b"press 5\r\ngame\r\n"
    run_code(handheld, 3000)
    assert b"game mode=daily" in chip.port.to_host
    assert sorted(alive) == ["kernel", "sheet", "speech"]
    assert (chip.console, chip.watchdog.mode) == ([], "reset")


@each_layout
def test_the_notices_come_in_turn_before_the_game(build):
    chip = Chip(build)
    chip.settings += b'ROLLCALL_SUOND = "none"\n'
    chip.reset_reason, chip.port = "watchdog", None
    handheld, heard = Handheld(chip).switch_on(), []
    handheld.wait(100)
    assert chip.controller.picture().any() and chip.watchdog.mode is None
    while not (said := get(handheld.app, "said")).startswith("Home.") and len(heard) < 20:
        heard.append(said.partition(".")[0])
        for down in (True, False):
            chip.set_key(4, down)
            handheld.wait(200)
    assert list(dict.fromkeys(heard)) == ["Settings error", "Roll Call", "Error"]
    assert said.startswith("Home.") and chip.watchdog.mode == "reset"
    gc.collect()
    assert "notices" in handheld.importer.asked - {it.asked for it in handheld.importer.alive()}


@each_layout
def test_it_halts_on_a_missing_button_and_says_so(build):
    chip = Chip(build)
    chip.settings = chip.settings.replace(b"ROLLCALL_HOLD_2", b"# ")
    run_code(Handheld(chip), 2000)
    assert chip.console == ["Roll Call: ROLLCALL_HOLD_2 is missing. It needs a pin, like GP2."]
    assert chip.controller.picture().any()


def test_it_halts_with_no_display():
    chip = Chip("pico-oled")
    chip.settings = b""
    run_code(Handheld(chip), 2000)
    assert "Roll Call: ROLLCALL_DISPLAY" in chip.console[0]


def test_it_halts_on_an_error_at_power_on():
    chip = Chip("pico-oled")
    open_file = chip.open
    chip.open = lambda path, mode: open_file(path.replace(".art", ".lost"), mode)
    run_code(Handheld(chip), 2000)
    assert chip.console[-1].endswith("compact.lost. Run rollcall install again.")
    assert chip.controller.picture().any()


def test_a_key_held_at_power_on_opens_the_self_test():
    chip = Chip("pico-oled")
    chip.set_key(chip.wiring.keymap.test_key, True)
    handheld = Handheld(chip).switch_on()
    handheld.wait(100)
    assert "selftest" in handheld.importer.asked and not chip.console


def test_the_battery_and_the_memory_are_measured():
    chip = Chip("pico-oled")
    chip.on_usb = False
    handheld = Handheld(chip).switch_on()
    assert handheld.ask("memory")[0].startswith(f"memory free={FREE_MEMORY} largest=")
    assert get(handheld.app, "said").startswith("Battery low.")


def test_update_has_the_next_boot_py_leave_the_drive_to_the_pc():
    chip = Chip("pico-oled")
    with pytest.raises(Reset):
        Handheld(chip).switch_on().ask("update")
    assert handover.take(bytearray(chip.flash.nvm))
    for remounts in (False, True):
        chip.calls.clear()
        Handheld(chip).run("boot.py")
        assert chip.calls == ["no hid", "no midi", "serial"] + ["remount"] * remounts


def test_safemode_py_restarts_only_once():
    chip = Chip("pico-oled")
    with pytest.raises(Reset):
        Handheld(chip).run("safemode.py")
    Handheld(chip).run("safemode.py")
    assert chip.scratch == b"Roll"
