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

from rollcall.protocol import read_fields
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import prefix
from rollcall.sheet.table import practice_table
from rollcall.store import FILE_NAME
from rollcall_host.cli import main
from tests.board.harness import CONSOLE, DATA, Pico, copy_onto, flash_with, read_file
from tests.board.names import translated
from tests.cards.thrower import Thrower
from tests.games import bot_moves
from tests.player import TODAY, Flash

DISPLAYS = {"pico-tft": "st7789", "pico-oled": "ssd1306"}
FIRST_BUTTON_PIN = 2
_PROBE = Path(__file__).with_name("probe.py")


@functools.cache
def installed(build):
    """The flash of a Pico with just what `rollcall install` writes."""
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        assert main(["install", folder, "--board", build]) == 0
        return flash_with(folder)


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


@functools.cache
def _full_log():
    flash = Flash()
    store = flash.store()
    for number in range(1, 1001):
        table = practice_table(f"{500_000 + number}")
        record = parse(f"{prefix(table)}-{bot_moves(table)}")
        store.commit({"pulled": str(number)}, (9000, record.game.total, record.text()))
    return flash


def switch_on(flash, build, date=TODAY, **options):
    """A Pico that has drawn its first screen. With a date, it has a DS3231."""
    pico = Pico(flash, display=DISPLAYS[build], clock=date and datetime(*date, 12), **options)
    while not pico.take_draws().pixels:
        assert pico.ms < 15_000, pico.console
        pico.run(250)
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


def evaluate(pico, expression):
    pico.read(CONSOLE)
    pico.write(CONSOLE, translated(expression).encode() + b"\r")
    pico.run_until("probe: ")
    return ast.literal_eval(pico.run_until("\n"))


def _as_sent(picture):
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
        **options,
    ):
        flash = flash or Flash()
        store = flash.store()
        store.commit({name: str(value) for name, value in (settings or {}).items()})
        store.tidy(force=True)
        image = with_file(installed(build), FILE_NAME, flash.file.getvalue())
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
        (self.pico.down if down else self.pico.up)(FIRST_BUTTON_PIN + key, bounce_ms=5)

    def wait(self, ms):
        super().wait(ms)
        self.pico.run(ms)

    def come_to_rest(self):
        began = self.pico.ms
        come_to_rest(self.pico)
        super().wait(round(self.pico.ms - began))

    def hear_out(self):
        """Wait until the display and the speaker are both at rest."""
        self.come_to_rest()
        self.pico.take_audio()
        self.wait(300)
        while self.pico.take_audio().ms:
            self.wait(300)

    def free_heap(self):
        assert "Traceback" not in self.pico.console, self.pico.console[:2000]
        self.hear_out()
        return int(read_fields("memory", ask(self.pico, "memory")[-2])["free"])

    def check_they_agree(self):
        self.come_to_rest()
        assert "Traceback" not in self.pico.console, self.pico.console[:2000]
        assert _as_sent(self.pico.screen()) == _as_sent(self.picture()), self.text()

    def use_code(self, code="000000"):
        """Start Practice on a table that both know."""
        self.choose("Enter a code")
        for digit in code.rstrip("0"):
            self.tap(*[4] * int(digit), 3)
        self.tap(5)
        self.come_to_rest()
