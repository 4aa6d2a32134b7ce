"""The harness itself, checked with tiny programs whose behaviour is known."""

import math
import os
import textwrap
from dataclasses import replace
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path

import pytest
import serial

from tests.board.harness import (
    CHIPS,
    CONSOLE,
    DATA,
    HARDWARE_RESET,
    KITS,
    EmulatorError,
    Pico,
    PowerCut,
    Supply,
    Timeout,
    copy_onto,
    flash_with,
    free_bytes,
    provision,
    read_file,
    unavailable,
)
from tests.board.harness.layout import NVM_START

pytestmark = pytest.mark.board

RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)

DATA_PORT_BOOT = "import usb_cdc; usb_cdc.enable(data=True)"
WRITABLE_BOOT = "import storage; storage.remount('/', readonly=False)"

TFT = """
    import adafruit_st7789, board, busio, displayio, fourwire
    spi = busio.SPI(board.GP18, board.GP19)
    bus = fourwire.FourWire(spi, command=board.GP16, chip_select=board.GP17, reset=board.GP20)
    display = adafruit_st7789.ST7789(
        bus, width=320, height=240, rotation=90, backlight_pin=board.GP21, auto_refresh=False
    )
"""
OLED = """
    import adafruit_displayio_ssd1306, board, busio, displayio, i2cdisplaybus
    i2c = busio.I2C(board.GP1, board.GP0, frequency=400_000)
    bus = i2cdisplaybus.I2CDisplayBus(i2c, device_address=0x3C)
    display = adafruit_displayio_ssd1306.SSD1306(bus, width=128, height=64, auto_refresh=False)
"""
# A 16x8 box at (24, 8), which changes colour when the console is sent a line.
BOX = """
    import vectorio
    palette = displayio.Palette(1)
    palette[0] = {first}
    group = displayio.Group()
    group.append(vectorio.Rectangle(pixel_shader=palette, width=16, height=8, x=24, y=8))
    display.root_group = group
    display.refresh()
    input("drawn")
    palette[0] = {second}
    display.refresh()
    input()
"""
KEYS = """
    import board, keypad, time
    keys = keypad.Keys(
        (board.GP2, board.GP8), value_when_pressed=False, interval=0.004, debounce_threshold=2
    )
    print("ready")
    while True:
        event = keys.events.get()
        if event:
            print("key", event.key_number, event.pressed)
        time.sleep(0.02)
"""
ECHO = """
    import usb_cdc
    print("ready")
    while True:
        usb_cdc.data.write(usb_cdc.data.readline().upper())
"""


@pytest.fixture(scope="module", autouse=True)
def _needs_emulator():
    if reason := unavailable():
        pytest.skip(reason)


@pytest.fixture(params=CHIPS)
def program(tmp_path, request):
    """Makes a flash whose code.py is the given text, for each chip."""
    if reason := unavailable(request.param):
        pytest.skip(reason)

    def install(code, boot=None, library=None):
        (tmp_path / "code.py").write_text(textwrap.dedent(code))
        if boot:
            (tmp_path / "boot.py").write_text(boot)
        if library:
            (tmp_path / f"{library}.py").write_bytes(Path(find_spec(library).origin).read_bytes())
        return flash_with(tmp_path, request.param)

    return install


def output_of(flash, **options):
    with Pico(flash, **options) as pico:
        pico.run_until("code.py output:\n")
        return pico.run_until("\nCode done running").removesuffix("\nCode done running")


def test_the_console_misses_nothing_and_knows_when_it_came(program):
    code = "import time\nfor i in range(300): print(i)\ntime.sleep(0.5)\nprint('late')"
    with Pico(program(code)) as pico:
        pico.run_until("late\n")
        numbers = "".join(f"{i}\n" for i in range(300))
        assert pico.console == f"code.py output:\n{numbers}late\n"
        (started,), (counted,), (late,) = map(pico.times_of, ["output:", "299", "late"])
        assert 1000 < started < counted
        assert late - counted == pytest.approx(500, abs=3)


def test_a_timeout_shows_the_console(program):
    with Pico(program("1 / 0")) as pico, pytest.raises(Timeout, match="ZeroDivisionError"):
        pico.run_until("never", timeout_ms=1500)


def test_the_seed_decides_the_entropy(program):
    flash = program("import os; print(os.urandom(8))")
    assert output_of(flash, seed=1) == output_of(flash, seed=1) != output_of(flash, seed=2)


def test_a_bouncing_press_is_one_press_and_the_core_sleeps_around_it(program):
    with Pico(program(KEYS)) as pico:
        pico.run_until("ready\n")
        pico.run(100)
        start, busy = pico.ms, pico.busy_ms
        pico.press(8)
        assert pico.ms - start == pytest.approx(60, abs=0.01)
        pico.run(940)
        assert pico.console.endswith("ready\nkey 1 True\nkey 1 False\n")
        assert 0 < pico.busy_ms - busy < 100


def test_contacts_bounce_and_can_be_held_at_power_on(program):
    code = """
        import board, digitalio
        pin = digitalio.DigitalInOut(board.GP4)
        pin.pull = digitalio.Pull.UP
        level = None
        while True:
            if pin.value != level:
                level = not level if level is not None else pin.value
                print(int(level), end="")
    """
    with Pico(program(code), held=[4]) as pico:
        pico.run_until("output:\n0")
        pico.run(60)
        pico.up(4, bounce_ms=20)
        pico.run(25)
        assert "output:\n0101" in pico.console
        assert pico.console.endswith("1")


def test_the_tft_shows_what_was_drawn(program):
    code = TFT + BOX.format(first=0xFF0000, second=0x0000FF)
    with Pico(program(code, library="adafruit_st7789")) as pico:
        pico.run_until("drawn")
        screen = pico.screen()
        assert (screen.size, screen.getbbox()) == ((320, 240), (24, 8, 40, 16))
        assert screen.getpixel((24, 8)) == RED
        assert pico.take_draws().pixels >= 320 * 240
        assert pico.take_draws() == (None, None, 0)

        asked = pico.ms
        pico.write(CONSOLE, b"\r")
        pico.settle(quiet_ms=50)
        draws = pico.take_draws()
        assert pico.screen().getpixel((24, 8)) == BLUE
        assert asked < draws.first_ms < draws.last_ms == pytest.approx(pico.ms - 50, abs=0.1)
        assert draws.pixels < 200

        reset, software_reset, wake, pixel_format = pico.display_commands()[:4]
        assert (reset.code, software_reset.code, wake.code) == (HARDWARE_RESET, 0x01, 0x11)
        assert wake.ms - software_reset.ms == pytest.approx(150, abs=2)
        assert pixel_format[1:] == (0x3A, b"\x55")


def test_the_oled_shows_what_was_drawn_at_the_speed_of_its_bus(program):
    code = OLED + BOX.format(first=0xFFFFFF, second=0x000000)
    with Pico(program(code, library="adafruit_displayio_ssd1306"), display="ssd1306") as pico:
        pico.run_until("drawn")
        screen = pico.screen()
        assert (screen.size, screen.getbbox()) == ((128, 64), (24, 8, 40, 16))
        assert screen.getpixel((24, 8)) == WHITE
        draws = pico.take_draws()
        assert draws.pixels >= 128 * 64
        assert draws.last_ms - draws.first_ms > 1024 * 9 / 400

        pico.write(CONSOLE, b"\r")
        pico.settle()
        assert pico.screen().getpixel((24, 8)) == BLACK


def test_i2c_has_no_pull_ups_without_a_device(program):
    flash = program("import board, busio; busio.I2C(board.GP1, board.GP0)")
    assert "RuntimeError: No pull up" in output_of(flash)


def test_the_clock_is_found_ticks_and_can_be_set(program):
    code = """
        import board, busio, time
        i2c = busio.I2C(board.GP1, board.GP0)
        i2c.try_lock()
        print(i2c.scan())
        def show(register, count):
            data = bytearray(count)
            i2c.writeto_then_readfrom(0x68, bytes([register]), data)
            print(data.hex())
        show(0x0F, 1)
        time.sleep(2)
        show(0, 7)
        i2c.writeto(0x68, b"\\x04\\x29\\x02\\x28")
        show(4, 3)
        for data in (b"", b"\\x00"):
            try:
                i2c.writeto(0x50, data)
            except OSError as error:
                print(abs(error.errno))  # CircuitPython 10.2 gives it a sign
    """
    new_years_eve = datetime(2026, 12, 31, 23, 59, 58)
    lines = output_of(program(code), clock=new_years_eve, clock_stopped=True).split()
    no_such_device = "19"
    assert lines == ["[104]", "80", "01000005010127", "290228", no_such_device, no_such_device]


def test_the_data_port_carries_a_long_line_at_usb_speed(program):
    line = b"roll call " * 300 + b"\n"
    with Pico(program(ECHO, boot=DATA_PORT_BOOT)) as pico:
        pico.run_until("ready")
        pico.write(DATA, line)
        pico.run_until("\n", port=DATA)
        assert pico.read(DATA) == line.upper()
        assert pico.read(DATA) == b""
        rolls = pico.times_of("ROLL", port=DATA)
        assert rolls[-1] - rolls[0] > len(line) * 8 / 12_000


def test_a_host_can_stop_reading_and_close_the_port(program):
    code = """
        import usb_cdc
        usb_cdc.data.write_timeout = 0.05
        while True:
            input("?")
            print(usb_cdc.data.connected, usb_cdc.data.write(bytes(2000)))
    """

    def try_to_write():
        pico.write(CONSOLE, b"\r")
        return pico.run_until("?").split()[:2]

    with Pico(program(code, boot=DATA_PORT_BOOT)) as pico:
        pico.run_until("?")
        pico.set_reading(DATA, False)
        connected, written = try_to_write()
        assert (connected, pico.read(DATA)) == ("True", b"")
        assert 0 < int(written) < 500

        pico.set_reading(DATA, True)
        pico.run(10)
        assert len(pico.read(DATA)) == int(written)
        assert try_to_write() == ["True", "2000"]

        pico.set_connected(DATA, False)
        pico.run(10)
        assert try_to_write()[0] == "False"


def test_pyserial_can_talk_to_a_served_port(program):
    with Pico(program(ECHO, boot=DATA_PORT_BOOT)) as pico:
        pico.run_until("ready")
        with pico.serve(DATA) as url:
            for word in (b"hello\n", b"again\n"):
                with serial.serial_for_url(url, timeout=30) as port:
                    port.write(word)
                    assert port.readline() == word.upper()


def test_the_drive_holds_files_in_the_order_they_were_made(tmp_path):
    empty = flash_with(tmp_path)
    (tmp_path / "deep" / "er").mkdir(parents=True)
    for age, name in enumerate(["a.txt", "deep/er/a long name.txt", "z.txt"]):
        (tmp_path / name).write_text(f"<{name}>")
        os.utime(tmp_path / name, (1e9 - age, 1e9 - age))
    flash = flash_with(tmp_path)
    assert flash.index(b"<z.txt>") < flash.index(b"<deep/er/") < flash.index(b"<a.txt>")
    assert free_bytes(empty) - free_bytes(flash) == 5 * 512

    (tmp_path / "z.txt").unlink()
    (tmp_path / "a.txt").write_text("new")
    flash = copy_onto(flash, tmp_path)
    assert [read_file(flash, name) for name in ("a.txt", "z.txt")] == [b"new", b"<z.txt>"]
    with pytest.raises(FileNotFoundError):
        read_file(flash, "missing.txt")


def test_flash_writes_are_logged_timed_and_kept(program):
    code = """
        print("writing")
        with open("/note.txt", "w") as file:
            file.write("kept")
        print("written")
    """
    with Pico(program(code, boot=WRITABLE_BOOT), flash_time=True) as pico:
        pico.run_until("writing")
        pico.take_flash_ops()
        pico.run_until("written")
        operations = pico.take_flash_ops()
        assert {op.region for op in operations} >= {"data", "boot"}
        assert {"FAT", "directory"} <= {region for op in operations for region in op.regions}
        erase, write = operations[:2]
        assert (erase.kind, erase.size, write.kind) == ("erase", 4096, "program")
        assert write.ms - erase.ms == pytest.approx(45, abs=1)
        assert read_file(pico.flash(), "note.txt") == b"kept"


@pytest.mark.parametrize(("torn", "programmed"), [(False, 256), (True, 128)])
def test_the_power_can_be_cut_at_a_flash_operation(program, torn, programmed):
    code = """
        from microcontroller import nvm
        print("ready")
        for page in range(0, 4096, 256):
            nvm[page : page + 256] = bytes(256)
    """
    with Pico(program(code)) as pico:
        pico.run_until("ready")
        pico.take_flash_ops()
        pico.cut_after(2, torn=torn)
        for _ in range(2):
            with pytest.raises(PowerCut):
                pico.run(500)
        assert [op.region for op in pico.take_flash_ops()] == ["nvm", "nvm"]
        assert pico.flash()[NVM_START : NVM_START + 4096].count(0) == 256 + programmed


def test_a_reset_and_the_watchdog_reboot_with_the_flash_kept(program):
    code = """
        import microcontroller, time, watchdog
        boots = microcontroller.nvm[0]
        print(boots, microcontroller.cpu.reset_reason)
        microcontroller.nvm[0] = boots - 1
        time.sleep(0.1)
        if boots == 255:
            microcontroller.reset()
        microcontroller.watchdog.timeout = 1
        microcontroller.watchdog.mode = watchdog.WatchDogMode.RESET
        time.sleep(5)
    """
    with Pico(program(code)) as pico:
        for resets, reason in enumerate(["POWER_ON", "SOFTWARE", "WATCHDOG"]):
            pico.run_until(f"{255 - resets} microcontroller.ResetReason.{reason}")
            assert pico.resets == resets


def test_the_fast_core_and_the_stock_core_agree(program):
    code = """
        import binascii, board, busio, fourwire, keypad, math, microcontroller, os, time
        keys = keypad.Keys((board.GP2,), value_when_pressed=False, interval=0.004)
        spi = busio.SPI(board.GP18, board.GP19)
        bus = fourwire.FourWire(spi, command=board.GP16, chip_select=board.GP17)
        print("ready")
        for i in range(1, 40):
            text = repr([-7 ** i // 13, math.sin(i) / i, sorted(os.urandom(4)), keys.events.get()])
            bus.send(0x2C, text.encode())
            print(text, binascii.crc32(text.encode()), time.monotonic_ns())
            time.sleep(0.002)
        microcontroller.nvm[0] = 1
    """
    flash = program(code)

    def observe(stock_core):
        with Pico(flash, stock_core=stock_core) as pico:
            pico.run_until("ready")
            pico.press(2)
            pico.run_until("Code done running")
            assert "Traceback" not in pico.console
            times = [pico.ms, pico.busy_ms, *pico.times_of("\n"), *pico.take_draws()]
            return pico.console, pico.flash(), times

    console, final_flash, times = observe(stock_core=True)
    # To a nanosecond, which is an eighth of a cycle.
    assert observe(stock_core=False) == (console, final_flash, pytest.approx(times, abs=1e-6))


def test_arithmetic_is_the_pcs(program):
    # These need instructions that rp2350js lacks or gets wrong.
    sums = "3**80 // 7**20, int(-5e6), round(2.5), round(-3.5), round(1e3 * 2.5**1.5)"
    sums += ", round(1e3 * math.exp(1))"
    printed = output_of(program(f"import math; print(({sums}))"))
    assert printed.strip() == str(eval(sums, {"math": math}))


def test_the_supply_a_backlight_and_a_knob(program):
    code = """
        import analogio, board, pwmio, rotaryio, time
        light = pwmio.PWMOut(board.GP21, duty_cycle=0x4000)
        knob = rotaryio.IncrementalEncoder(board.GP10, board.GP11)
        print("volts", round(analogio.AnalogIn(board.VOLTAGE_MONITOR).value * 9.9 / 0xFFFF))
        time.sleep(0.1)
        print("turned", knob.position)
    """
    kit = replace(KITS["st7789"], knob=(10, 11))
    with Pico(program(code), display=kit, supply=Supply(4000)) as pico:
        pico.run_until("volts 4\n")
        assert pico.drive(21) == pytest.approx(0.25, abs=0.001)
        pico.turn(clockwise=True)
        pico.run_until("turned 1\n")


def test_audio_comes_out_at_its_sample_rate(program):
    code = """
        import array, audiocore, audiopwmio, board, time
        ramp = audiocore.RawSample(array.array("H", range(0, 0x10000, 0x400)), sample_rate=8000)
        speaker = audiopwmio.PWMAudioOut(board.GP14)
        speaker.play(ramp, loop=True)
        print("playing")
        time.sleep(1)
    """
    with Pico(program(code)) as pico:
        pico.run_until("playing")
        pico.take_audio()
        pico.run(100)
        duty = pico.take_audio().duty
        assert len(duty) == pytest.approx(800, abs=2)
        assert sorted(set(duty)) == pytest.approx([step / 64 for step in range(64)], abs=0.01)


def test_a_missing_image_is_downloaded_and_a_bad_one_refused(tmp_path, monkeypatch):
    image = provision.image()
    source = tmp_path / "download.uf2"
    monkeypatch.setattr(provision, "IMAGE_URL", source.as_uri())
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.delenv("CIRCUITPY_UF2", raising=False)
    assert "could not be fetched" in unavailable()
    source.write_bytes(image[:-512])
    assert "not a whole UF2" in unavailable()
    source.write_bytes(image)
    assert unavailable() is None
    assert (tmp_path / "rollcall" / "circuitpython.uf2").read_bytes() == image

    monkeypatch.setenv("CIRCUITPY_UF2", str(tmp_path / "elsewhere.uf2"))
    with pytest.raises(EmulatorError, match="elsewhere.uf2"):
        provision.image()


def test_the_loser_of_a_race_to_fill_the_cache_uses_the_winners_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def build_slowly(folder):
        provision.cached("part", b"recipe", lambda other: (other / "winner").touch())
        (folder / "loser").touch()

    folder = provision.cached("part", b"recipe", build_slowly)
    assert [path.name for path in folder.parent.glob("*/*")] == ["winner"]
