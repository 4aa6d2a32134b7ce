"""What a maker meets, on real CircuitPython: wrong settings, missing parts, hangs and updates."""

import numpy as np
import pytest

from rollcall_firmware.kernel.power import DIM_MS, SLEEP_MS
from rollcall_firmware.widgets.plain import PlainPages
from tests.board.harness import CONSOLE, DATA, Pico, read_file
from tests.board.names import short
from tests.board.twins import ask, evaluate, installed, probed, switch_on, with_file
from tests.player import Player

pytestmark = pytest.mark.board

TFT, OLED = "pico-tft", "pico-oled"
ROLL, SCORE = 6, 7  # as buttons, after the five
SAFE_MODE = (
    "microcontroller.on_next_reset(microcontroller.RunMode.SAFE_MODE);microcontroller.reset()"
)


def with_settings(build, *changes, encoding="utf-8"):
    text = read_file(installed(build), "settings.toml").decode()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return with_file(installed(build), "settings.toml", text.encode(encoding))


def tap(pico, *buttons):
    for button in buttons:
        pico.press(button + 1)
        pico.run(300)
        pico.settle(400)


def narration(pico):
    """What the screen would say."""
    pico.read(DATA)
    pico.write(DATA, b"narrate\r\nnarrate off\r\n")
    pico.run_until("say ", DATA)
    said = pico.run_until("\n", DATA).strip()
    pico.run(200)
    return said


def open_repl(pico):
    pico.write(CONSOLE, b"\x03")
    pico.run_until("Press any key")
    pico.write(CONSOLE, b"\r")
    pico.run_until(">>> ")


def lit(picture):
    """Cropped, since Blinka's copy of the built-in font sits one row lower."""
    mask = picture.convert("L").point(lambda value: 255 * (value > 20))
    return mask.crop(mask.getbbox())


def shows(pico, build, *sections, keys="5 Go on"):
    """Whether the display has the first page of this notice, as the simulator draws it."""
    player = Player(build)
    player.app.layout.canvas.cover(PlainPages(player.board.panel, sections, keys).picture())
    player.app.layout.canvas.show()
    return lit(pico.screen()) == lit(player.picture())


def leave_alone(pico, ms):
    """Pretend that the last press was this long ago: minutes are slow to emulate."""
    ticks = repr(short("ticks"))
    evaluate(pico, f"setattr(app.board, {ticks}, lambda now=app.board.ticks: now() - {ms})")
    evaluate(pico, f"app.power.use(), delattr(app.board, {ticks})")
    pico.run(1000)


def wait_for_restart(pico):
    before, deadline = pico.resets, pico.ms + 9000
    while pico.resets == before:
        assert pico.ms < deadline, pico.console
        pico.run(250)
    pico.run_until("code.py output")
    pico.take_draws()
    while not pico.take_draws().pixels:
        assert pico.ms < deadline + 10_000, pico.console
        pico.run(250)
    pico.settle(600)


@pytest.mark.parametrize(
    "build, encoding, options",
    [
        (TFT, "utf-8-sig", [('"90"', "270"), ('"yes"', "False"), ('"rgb"', "'BGR'")]),
        (OLED, "utf-16", [('"0"', "180"), ('"no"', "true")]),
    ],
)
def test_notepads_settings_turn_invert_and_recolour_the_picture(build, encoding, options):
    typed = [('"GP2"', "2"), ('"GP3"', "“gp3”"), ("ROLLCALL_", "rollcall_"), ("\n", "\r\n")]
    with switch_on(with_settings(build, *options, *typed, encoding=encoding), build) as pico:
        pico.run(2500)  # an inverted panel is lit before its first frame
        wanted = 255 - np.asarray(Player(build).picture().rotate(180), int)[..., ::-1]
        assert abs(np.asarray(pico.screen()) - wanted).max() <= 1
        assert "Roll Call:" not in pico.console


def test_a_display_with_no_chip_select_on_a_slow_bus_shows_the_same():
    slow = ("ROLLCALL_DISPLAY", 'ROLLCALL_SPI_MHZ = "8"\nROLLCALL_DISPLAY')
    with switch_on(with_settings(TFT, slow, ('"GP17"', '""')), TFT) as pico:
        assert "Roll Call:" not in pico.console
        assert lit(pico.screen()) == lit(Player(TFT).picture())


def test_a_wrong_button_is_named_on_the_display_and_to_a_late_terminal():
    fault = "ROLLCALL_HOLD_2 is GP2, and so is ROLLCALL_HOLD_1."
    with Pico(with_settings(TFT, ('"GP3"', '"GP2"'))) as pico:
        pico.run_until(fault)
        assert shows(pico, TFT, ("Check settings.toml", fault), keys="")
        pico.set_connected(CONSOLE, False)
        pico.run(500)
        pico.set_connected(CONSOLE, True)
        pico.run_until(fault)
        # The PC has the drive, so that the file can be put right.
        open_repl(pico)
        pico.write(CONSOLE, b"import storage; print('ours', not storage.getmount('/').readonly)\r")
        pico.run_until("ours False")


def test_a_missing_display_is_named_on_the_console():
    with Pico(installed(OLED), display=None) as pico:
        pico.run_until("ROLLCALL_SDA and ROLLCALL_SCL have no display on them")
        pico.run(9000)
        assert pico.resets == 0 and "Code done" not in pico.console


def test_a_wrong_optional_setting_is_named_and_the_game_goes_on():
    fault = "ROLLCALL_I2C_ADDRESS is 0x3d, but the display is at 0x3c."
    with switch_on(with_settings(OLED, ('"auto"', '"0x3D"')), OLED) as pico:
        assert fault in pico.console and fault in narration(pico)
        while "settings" in narration(pico):
            tap(pico, 5)
        tap(pico, 4, 5)
        assert "mode=practice" in ask(pico, "game")[0]


def test_with_no_optional_part_it_plays_and_passes_its_self_test():
    absent = [(f'"GP{number}"', '""') for number in (0, 1, 7, 8, 14, 20, 21)]
    with switch_on(with_settings(TFT, *absent), TFT, date=None, held=[2]) as pico:
        pico.up(2)
        pico.run(100)
        assert narration(pico).startswith("Self test. Press button 1.")
        tap(pico, 1, 2, 3, 4, 5, 3, 3)
        assert pico.screen().getpixel((50, 130)) == (255, 0, 0)
        assert pico.screen().getpixel((319, 239)) == (255, 255, 255)
        pico.take_flash_ops()
        tap(pico, 5, 5)
        said = narration(pico)
        for verdict in ("Buttons: Good", "Sound: None", "Clock: None", "Storage: Good"):
            assert verdict in said
        assert {op.region for op in pico.take_flash_ops()} == {"nvm", "data"}
        tap(pico, 1, 4, 5)
        assert "mode=practice" in ask(pico, "game")[0]


def test_with_every_part_it_passes_its_self_test():
    with switch_on(installed(OLED), OLED, held=[2]) as pico:
        pico.up(2)
        pico.run(100)
        tap(pico, 1, 2, 3, 4, 5, ROLL, SCORE, 5, 5)
        said = narration(pico)
        assert "They all work" in said and "It says 2026-12-25" in said
        assert said.count(": Good.") == 5


@pytest.mark.parametrize("build, asleep, awake", [(TFT, 0x10, 0x11), (OLED, 0xAE, 0xAF)])
def test_it_sleeps_and_wakes_with_the_game_and_the_date(build, asleep, awake):
    def busy_share():
        before = pico.busy_ms
        pico.run(2000)
        return (pico.busy_ms - before) / 2000

    with switch_on(probed(installed(build)), build, date=None) as pico:
        ask(pico, "date 2026-12-25")
        tap(pico, 5, 2)
        pico.run(2500)
        game, picture = ask(pico, "game"), pico.screen()
        idle = busy_share()
        leave_alone(pico, DIM_MS)
        assert evaluate(pico, "app.board.panel.display.brightness") == pytest.approx(0.1, abs=0.01)
        leave_alone(pico, SLEEP_MS)
        assert pico.screen().getbbox() is None
        sleeping = busy_share()
        print(f"{build}: busy {idle:.1%} idle, {sleeping:.1%} asleep")
        assert sleeping < idle < 0.1
        tap(pico, 1)
        assert (ask(pico, "game"), pico.screen()) == (game, picture)
        assert ask(pico, "date")[0].startswith("date 2026-12-25")
        codes = [command.code for command in pico.display_commands()]
        assert [code for code in codes if code in (asleep, awake)][-2:] == [asleep, awake]


def test_a_hang_or_a_crash_leads_back_to_the_game_but_slow_saves_and_the_repl_do_not():
    hang, crash = "__import__('time').sleep(60)", f"exec('import microcontroller;{SAFE_MODE}')"
    with switch_on(probed(installed(OLED)), OLED) as pico:
        tap(pico, 5, ROLL)
        game = ask(pico, "game")
        pico.take_flash_ops()
        slow_saves = "[(__import__('time').sleep(3), app.board.store.tidy(True)) for _ in 'abc']"
        assert len(evaluate(pico, slow_saves)) == 3 and pico.resets == 0
        for trouble in (crash, hang, crash):
            pico.write(CONSOLE, trouble.encode() + b"\r")
            wait_for_restart(pico)
            assert "has restarted" in narration(pico)
            tap(pico, 5)
            assert ask(pico, "game") == game and "left" in narration(pico)
        assert {op.region for op in pico.take_flash_ops()} <= {"nvm", "data"}

        resets = pico.resets
        open_repl(pico)
        pico.run(9000)
        assert pico.resets == resets


def test_a_crash_at_every_start_is_not_a_loop():
    flash = with_file(installed(OLED), "code.py", f"import microcontroller;{SAFE_MODE}".encode())
    with Pico(flash, display=None) as pico:
        pico.run_until("You are in safe mode")
        assert pico.resets == 3  # into safe mode, out of it, and in again to stay


def test_a_damaged_installation_says_so():
    flash = with_file(installed(OLED), "lib/rollcall_firmware/art/compact.art", b"junk")
    with Pico(flash, display="ssd1306") as pico:
        pico.run_until("Roll Call: ValueError: compact.art is damaged")
        pico.run(1000)
        assert pico.screen().getbbox() and "Code done" not in pico.console


def test_holding_3_gives_the_pc_the_drive_with_no_watchdog():
    with switch_on(probed(installed(OLED)), OLED, held=[4]) as pico:
        pico.run(1000)
        pico.up(4)
        assert "read-only" in narration(pico)
        assert evaluate(pico, "__import__('time').sleep(9)") is None
        assert pico.resets == 0


def test_update_gives_the_pc_the_drive_once_and_a_ds3231_keeps_the_date():
    with switch_on(installed(OLED), OLED, clock_stopped=True) as pico:
        assert ask(pico, "date")[0] == "date unknown"
        ask(pico, "date 2027-01-02 08:30")
        tap(pico, 5, ROLL)
        game = ask(pico, "game")
        assert ask(pico, "update") == ["ok"]
        wait_for_restart(pico)  # which clears the Pico's own clock
        assert "read-only" in narration(pico)
        assert ask(pico, "date")[0].startswith("date 2027-01-02 08:30")
        flash = pico.flash()
    with switch_on(flash, OLED) as pico:
        assert "read-only" not in narration(pico) and ask(pico, "game") == game


def test_right_after_an_installation_a_newcomer_is_told_what_to_do():
    text = "To save games, eject CIRCUITPY, switch off any battery, then unplug and replug."
    with switch_on(with_file(installed(OLED), "boot.py", b""), OLED) as pico:
        assert shows(pico, OLED, ("Installed", text))
