"""The ready-made builds, the loose panels and the Pico W, on real CircuitPython.

The harness has each maker's own pins and panel, so these fail if a pin map is wrong.
"""

import pytest

from rollcall_firmware.kernel.keymap import CHOOSE
from rollcall_firmware.kernel.power import DIM_MS, SLEEP_MS
from rollcall_host.builds import pin_map_path, wiring_of
from tests.board.harness import EmulatorError, Pico, Supply, read_file
from tests.board.test_build import leave_alone, narration, with_settings
from tests.board.twins import (
    READY_MADE,
    Twins,
    as_sent,
    ask,
    evaluate,
    installed,
    key_pin,
    kit_of,
    probed,
    switch_on,
    with_file,
)
from tests.player import Player

pytestmark = pytest.mark.board

each_build = pytest.mark.parametrize("build", READY_MADE)
# A few keys of each keymap, which hold dice, roll them, and move about the sheet.
KEYS = {"four": (3, 2, 0, 3, 1), "pad": (7, 0, 3, 5, 4), "twelve": (1, 5, 14, 14, 13)}
CONTRAST = 0x81  # an OLED's command
# What CircuitPython's own board.c does on these two before any of our code runs. A Pico's image
# stands in for theirs, so boot.py does it here, and the display likewise outlives boot.py.
BUILT_IN = """
import busio, busdisplay, fourwire, microcontroller
def pin(number):
    return None if number is None else getattr(microcontroller.pin, "GPIO%d" % number)
spi = busio.SPI(pin({0.spi.clock}), pin({0.spi.data}))
bus = fourwire.FourWire(
    spi, command=pin({0.spi.data_not_command}), chip_select=pin({0.spi.select}),
    reset=pin({0.spi.reset}),
)
mono = dict(
    color_depth=1, grayscale=True, pixels_in_byte_share_row=False, data_as_commands=True,
    single_byte_bounds=True, SH1107_addressing=True,
)
busdisplay.BusDisplay(
    bus, {1!r}, width={0.glass.width}, height={0.glass.height}, colstart={0.glass.left},
    backlight_pin=pin({0.backlight}), **({{}} if {0.glass.colour} else mono)
)
"""
SWITCHING_ON = {"picosystem": b"\x21\0\x11\0\x29\0", "macropad": b"\xa1\0\xc8\0\xaf\0"}


def as_bought(flash, build):
    if build not in SWITCHING_ON:
        return flash
    first = BUILT_IN.format(kit_of(build), SWITCHING_ON[build]).encode()
    return with_file(flash, "boot.py", first + read_file(flash, "boot.py"))


def brightness(pico):
    if pico.kit.backlight is not None:
        return pico.drive(pico.kit.backlight)
    return [each.data[0] for each in pico.display_commands() if each.code == CONTRAST][-1] / 255


@each_build
def test_its_own_keys_play_as_in_the_simulator_and_it_dims_sleeps_and_wakes(build):
    in_progress = {"practice": "S1P000000-", "animation": 0}
    with Twins(build, settings=in_progress, probe=True) as twins:
        pico, keymap = twins.pico, twins.board.keymap
        twins.check_they_agree()
        pictures = {twins.picture().tobytes()}
        for key in KEYS[keymap.kind]:
            twins.press_key(key)
            twins.check_they_agree()
            pictures.add(twins.picture().tobytes())
        assert len(pictures) > 3
        assert brightness(pico) == pytest.approx(1, abs=0.01)
        game, picture = ask(pico, "game"), pico.screen()
        leave_alone(pico, DIM_MS)
        assert brightness(pico) == pytest.approx(0.1, abs=0.01) and pico.screen() == picture
        leave_alone(pico, SLEEP_MS)
        assert brightness(pico) == 0 and pico.screen().getbbox() is None
        if pico.kit.knob:
            pico.turn(clockwise=True)
        else:
            pico.press(key_pin(build, 0))
        pico.run(600)
        assert brightness(pico) == pytest.approx(1, abs=0.01)
        assert (ask(pico, "game"), pico.screen()) == (game, picture)


@each_build
def test_the_test_key_opens_the_self_test_where_every_key_is_the_one_it_should_be(build):
    wiring = wiring_of(build)
    keymap, held = wiring.keymap, key_pin(build, wiring.keymap.test_key)
    with switch_on(as_bought(installed(build), build), build, held=[held]) as pico:
        ask(pico, "date")  # for the first pixels may have been a built-in display's console
        pico.up(held)
        pico.run(100)
        assert narration(pico).startswith(f"Self test. Press button {keymap.name(0)}.")
        for key in wiring.fitted:
            if keymap.knob and key >= keymap.knob:
                pico.turn(clockwise=key > keymap.knob)
            else:
                pico.press(key_pin(build, key))
            pico.settle(100)
        for _ in ("the display", "the sound"):
            pico.press(key_pin(build, keymap.press_for(CHOOSE)))
            pico.settle(400)
        said = narration(pico)
        assert "Buttons: Good" in said and "Skipped" not in said and "Storage: Good" in said


@each_build
def test_the_drive_key_gives_the_pc_the_drive(build):
    held = key_pin(build, wiring_of(build).keymap.drive_key)
    with switch_on(as_bought(installed(build), build), build, date=None, held=[held]) as pico:
        assert "read-only" in narration(pico)


def test_a_notice_names_the_boards_own_buttons():
    build = "pimoroni-display-2"
    with switch_on(with_settings(build, ('"none"', '"loud"')), build, date=None) as pico:
        for _ in ("SOUND", "BATTERY"):
            assert "loud" in narration(pico)
            pico.press(key_pin(build, wiring_of(build).keymap.press_for(CHOOSE)))
            pico.settle(400)
        assert "hold button B as you plug" in narration(pico)
        # Its LED lights when a pin is pulled low, as the chip's are until CircuitPython starts.
        assert [pico.drive(pin) for pin in (6, 7, 8, 26, 27, 28)] == [None] * 6


def test_a_built_in_display_shows_why_the_settings_give_none():
    flash = with_settings("macropad", ('"sh1106"', '"sh1160"'))
    with Pico(as_bought(flash, "macropad"), display="macropad") as pico:
        pico.run_until('ROLLCALL_DISPLAY is "sh1160"')
        pico.take_draws()
        pico.run(500)
        assert pico.take_draws().pixels and pico.screen().getbbox()


def test_a_quick_spin_of_the_knob_loses_no_detent_and_the_amplifier_is_on():
    with Twins("macropad") as twins:
        knob, first = twins.board.keymap.knob, twins.app.screen.index
        for key in (knob + 1, knob + 1, knob + 1, knob + 1, knob):
            twins.press_key(key, held=5, then=1)
        twins.wait(300)
        twins.check_they_agree()
        assert twins.app.screen.index == first + 3
        assert twins.pico.drive(14) == 1


@pytest.mark.parametrize(
    "build, old, new",
    [
        ("pico-oled", '"ssd1306"', '"sh1106"'),
        ("pico-tft", '"st7789"', '"ili9341"'),
        ("pico-tft", '"st7789"', '"st7789"\nROLLCALL_SIZE = "240x240"'),
    ],
)
def test_a_loose_panel_needs_only_its_name(tmp_path, build, old, new):
    lines = pin_map_path(build).read_text().replace(old, new).splitlines()
    usual = [line for line in lines if "ROTATION" not in line and "INVERT" not in line]
    (tmp_path / "mine.toml").write_text("\n".join(usual))
    with Twins(tmp_path / "mine.toml", probe=True) as twins:
        twins.press_key(3)
        twins.check_they_agree()
        leave_alone(twins.pico, SLEEP_MS)
        assert twins.pico.screen().getbbox() is None
        twins.pico.press(key_pin(build, 0))
        twins.check_they_agree()


@pytest.mark.parametrize(
    "build, old, new",
    [
        ("waveshare-lcd-1.3", 'OFFSET = "80"', 'OFFSET = "79"'),
        ("macropad", 'OFFSET = "2"', 'OFFSET = "0"'),
        ("macropad", 'OFFSET = "2"', 'OFFSET = "3"'),
    ],
)
def test_the_harness_catches_a_wrong_offset(build, old, new):
    with (
        Pico(with_settings(build, (old, new)), display=build) as pico,
        pytest.raises(EmulatorError, match="outside the glass"),
    ):
        pico.run(6000)


def test_the_harness_shows_a_wrong_rotation():
    build = "picosystem"
    with switch_on(with_settings(build, ('= "180"', '= "0"')), build) as pico:
        upright = as_sent(Player(build).picture())
        assert as_sent(pico.screen()) == upright.rotate(180) != upright


@pytest.mark.parametrize(
    "build, supply, percent",
    [
        ("pico-oled", Supply(3460), 50),
        ("pico-oled", Supply(4700, usb=True), None),
        ("pico-oled", Supply(4700, usb=True, pico_w=True), None),
        ("picosystem", Supply(3810, pin=26), 50),
    ],
)
def test_the_battery_gauge_shows_the_charge_or_nothing(build, supply, percent):
    with switch_on(probed(installed(build)), build, date=None, supply=supply) as pico:
        assert evaluate(pico, "app.screen.percent") == percent
