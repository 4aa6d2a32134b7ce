"""The installed firmware on an emulated Pico, with the simulator beside it taking the same presses.

A test plays as it would with a Player, and asks whether the two still agree.
"""

import ast
import contextlib
import copy
import functools
import io
import tempfile
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rollcall.play.session import Session
from rollcall.play.sheet import log
from rollcall.protocol import read_fields
from rollcall.sheet import daily_table
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import prefix
from rollcall.sheet.table import practice_table
from rollcall.store import FILE_NAME
from rollcall_host.cli import main
from rollcall_host.simulator.pin_map import read_wiring
from tests.board.harness import CONSOLE, DATA, Pico, copy_onto, flash_with, read_file
from tests.board.harness.kits import KITS, PANELS, I2c, Kit, Spi
from tests.board.names import translated
from tests.cards.thrower import Thrower
from tests.games import bot_moves
from tests.player import TODAY, FakeClock, Flash

READY_MADE = ("waveshare-lcd-1.3", "pimoroni-display-2", "picosystem", "macropad")
# The name of each build's kit, as Pico(display=) takes it.
DISPLAYS = {"pico-tft": "st7789", "pico-oled": "ssd1306"} | {name: name for name in READY_MADE}
SPEAKING = [build for build in DISPLAYS if read_wiring(build).values["SOUND"] == "speaker"]
FIRST_BUTTON_PIN = 2  # of the two builds with five buttons
_RIVALS_PAUSE_MS = 1600
_PROBE = Path(__file__).with_name("probe.py")


def kit_of(build):
    """A build's parts, or a loose panel and buttons on the pins that a pin map's file gives."""
    if build in DISPLAYS:
        return KITS[DISPLAYS[build]]
    wiring = read_wiring(build)
    values, pin = wiring.values, wiring.pins.get
    if values["BOARD"] in READY_MADE:
        return KITS[values["BOARD"]]
    names = [key[0] for key in wiring.keymap.keys[: wiring.keymap.knob]]
    return Kit(
        PANELS[values["DISPLAY"], values["SIZE"]],
        Spi(*map(pin, ("SCK", "MOSI", "DC", "CS", "RESET"))) if values["BUS"] == "spi" else None,
        I2c(pin("SDA"), pin("SCL")) if "SDA" in wiring.pins else None,
        pin("BACKLIGHT"),
        pin("SOUND_PIN"),
        {name: pin(name) for name in names if name in wiring.pins},
        (pin("KNOB_A"), pin("KNOB_B")) if "KNOB_A" in wiring.pins else None,
    )


@functools.cache
def key_pin(build, key):
    """The pin of one of the keymap's keys."""
    return kit_of(build).buttons[read_wiring(build).keymap.keys[key][0]]


@functools.cache
def installed(build, chip="pico"):
    """The flash of a Pico with just what `rollcall install` writes."""
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        assert main(["install", folder, "--board", str(build)]) == 0
        return flash_with(folder, chip)


def with_file(flash, name, content):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return copy_onto(flash, folder)


def probed(flash):
    """The same, with probe.py ahead of code.py, so that evaluate() works."""
    return with_file(
        flash,
        "code.py",
        translated(_PROBE.read_text()).encode() + b"\n" + read_file(flash, "code.py"),
    )


def full_log():
    """Saves with 1,000 games, all pulled."""
    return copy.deepcopy(_full_log())


def log_with_dailies():
    """The same, but three are Dailies of this week, which Home and the calendar must look for."""
    return copy.deepcopy(_full_log((20, 21, 23)))


@functools.cache
def _full_log(days=()):
    flash = Flash()
    store = flash.store()
    for day in days:
        table = daily_table(*TODAY[:2], day)
        log(Session(store, bytes, FakeClock(None)), parse(f"{prefix(table)}-{bot_moves(table)}"))
    for number in range(1 + len(days), 1001):
        table = practice_table(f"{500_000 + number}")
        record = parse(f"{prefix(table)}-{bot_moves(table)}")
        store.commit({"pulled": str(number)}, (9000, record.game.total, record.text()))
    return flash


def switch_on(flash, build, date=TODAY, **options):
    """A Pico that has drawn its first screen. With a date, it has a DS3231, or is told the date."""
    kit = kit_of(build)
    pico = Pico(flash, display=kit, clock=kit.i2c and date and datetime(*date, 12), **options)
    while not pico.take_draws().pixels:
        assert pico.ms < 15_000, pico.console
        pico.run(250)
    come_to_rest(pico)
    if date and not kit.i2c:
        ask(pico, "date {:04}-{:02}-{:02} 12:00".format(*date))
        come_to_rest(pico)
    return pico


def come_to_rest(pico):
    """Run until nothing is being drawn, and the core is mostly asleep."""
    began = pico.ms
    while pico.ms < began + 15_000:
        busy, since = pico.busy_ms, pico.ms
        pico.settle(300)
        if pico.busy_ms - busy < 100 and pico.ms - since < 301:
            return
    raise AssertionError("the firmware never rests:\n" + pico.console)


def ask(pico, request):
    """Send a line to the data port, and return the lines of the answer."""
    pico.read(DATA)
    pico.write(DATA, request.encode() + b"\r\n")
    lines = []
    while not lines or lines[-1].split()[0] not in ("ok", "error"):
        lines.append(pico.run_until("\n", DATA).rstrip())
    return lines


class Memory(NamedTuple):
    free: int
    largest: int
    short: int


def memory(pico):
    fields = read_fields("memory", ask(pico, "memory")[-2])
    return Memory(**{name: int(value) for name, value in fields.items()})


def evaluate(pico, expression):
    pico.read(CONSOLE)
    pico.write(CONSOLE, translated(expression).encode() + b"\r")
    pico.run_until("probe: ")
    return ast.literal_eval(pico.run_until("\n"))


def as_sent(picture):
    """Without the low bits, which each side makes up in widening 16-bit colour."""
    return picture.point([value & mask for mask in (0xF8, 0xFC, 0xF8) for value in range(256)])


class Twins(Thrower):
    """Both start from the same saves: `flash`, if given, with `settings` added.

    `held_back` is bytes of heap that the Pico must do without.
    """

    def __init__(
        self,
        build="pico-tft",
        date=TODAY,
        flash=None,
        settings=None,
        shortcuts=False,
        probe=False,
        held_back=0,
        chip="pico",
        **options,
    ):
        flash = flash or Flash()
        store = flash.store()
        store.commit({name: str(value) for name, value in (settings or {}).items()})
        store.tidy(force=True)
        image = with_file(installed(build, chip), FILE_NAME, flash.file.getvalue())
        if held_back:
            code = b"_held_back = bytearray(%d)\n" % held_back + read_file(image, "code.py")
            image = with_file(image, "code.py", code)
        self.pico = switch_on(probed(image) if probe else image, build, date, **options)
        super().__init__(build, date, flash, shortcuts=shortcuts)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.pico.close()

    def set_key(self, key, down):
        super().set_key(key, down)
        knob = self.board.keymap.knob
        if knob is None or key < knob:
            (self.pico.down if down else self.pico.up)(key_pin(self.board.build, key), bounce_ms=5)
        elif down:
            self.pico.turn(clockwise=key > knob)

    def wait(self, ms):
        super().wait(ms)
        self.pico.run(ms)

    def come_to_rest(self):
        began = self.pico.ms
        come_to_rest(self.pico)
        super().wait(round(self.pico.ms - began))

    def take_audio(self):
        return self.pico.take_audio()

    def hear_out(self):
        """Wait until the display and the speaker are both at rest."""
        self.come_to_rest()
        self.take_audio()
        self.wait(300)
        while self.take_audio().ms:
            self.wait(300)

    def let_rivals_play(self):
        """Wait until nothing has been shown or heard for longer than a rival pauses."""
        sent = None
        while sent != (sent := self.pico.display_ms) or self.take_audio().ms:
            self.hear_out()
            self.wait(_RIVALS_PAUSE_MS)

    def memory(self):
        """What the request of that name says, once all is quiet."""
        assert "Traceback" not in self.pico.console, self.pico.console[:2000]
        self.hear_out()
        return memory(self.pico)

    def check_they_agree(self):
        if self.screen in ("SheetResult", "Calendar"):  # whose coach waits for silence
            self.hear_out()
        self.come_to_rest()
        assert "Traceback" not in self.pico.console, self.pico.console[:2000]
        assert as_sent(self.pico.screen()) == as_sent(self.picture()), self.text()

    def use_code(self, code="000000"):
        """Start Practice on a table that both know."""
        self.choose("Enter a code")
        for digit in code.rstrip("0"):
            self.tap(*[4] * int(digit), 3)
        self.tap(5)
        self.come_to_rest()
