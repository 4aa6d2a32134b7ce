"""A player with a simulated handheld: real key presses, a fake clock, and a store in memory."""

import io
import itertools
import random

from PIL import Image

from rollcall.play import sheet as sheet_moves
from rollcall.play.sheet_standings import ledger_of
from rollcall.sheet import LINES
from rollcall.store import Store
from rollcall.store.upkeep.blank import blank_image
from rollcall_firmware.games.sheet.routes import to_play
from rollcall_firmware.kernel import keymap as actions
from rollcall_firmware.kernel.buttons import ROLL_KEY, SCORE_KEY
from rollcall_firmware.kernel.starting import start_loop
from rollcall_firmware.kernel.ticks import PERIOD
from rollcall_host.simulator.board import SimulatedBoard
from tests.games import bot_moves
from tests.inked import inked_texts

BUILDS = ("pico-tft", "pico-oled")
LAYOUTS = (*BUILDS, "waveshare-lcd-1.3")  # a build for each size of panel
TODAY = (2026, 12, 25)
_FROM_HOME = {
    "Cards": ("Cards", "Cards"),
    "Table": ("Cards", "Table"),
    "Pass and play": ("Together", "Pass and play"),
    "Scorepad": ("Together", "Scorepad"),
    "Enter a code": ("Practice", "Enter a code"),
    "How to play": ("Help", "How to play"),
    "Tips": ("Help", "Tips"),
}


def is_plain(data):
    """Anything else in a route could keep a scene's code loaded on a board."""
    if isinstance(data, tuple | list):
        return all(map(is_plain, data))
    return data is None or isinstance(data, int | str)


def _plain_text(label, scale):
    wide, high = label.font.get_bounding_box()[:2]
    size = wide * len(label.text) * scale, high * scale
    return (label.y - high // 2) * scale, label.x * scale, label.text, *size


class Flash:
    """What survives switching off."""

    def __init__(self):
        self.nvm = bytearray(b"\xff" * 4096)
        self.file = io.BytesIO(blank_image())

    def store(self, entropy=None):
        return Store(self.nvm, self.file, entropy or random.Random(0).randbytes)


class FakeClock:
    def __init__(self, date, time=(12, 0, 0)):
        self.set(date, time)

    def now(self):
        return self.date and (self.date, self.time)

    def set(self, date, time):
        self.date, self.time = date, time


class FakePort:
    """A data port with a USB-sized buffer, which fills if the host is not `reading`."""

    def __init__(self):
        self.connected = self.reading = True
        self.to_board = self.to_host = b""

    @property
    def in_waiting(self):
        return len(self.to_board)

    def read(self, size):
        data, self.to_board = self.to_board[:size], self.to_board[size:]
        return data

    def write(self, data):
        room = 100 if self.reading else max(0, 256 - len(self.to_host))
        self.to_host += data[:room]
        return len(data[:room])


class _Board(SimulatedBoard):
    ms = PERIOD - 5_000  # so that every journey crosses the counter's wrap

    def ticks(self):
        return self.ms % PERIOD

    def report(self, error):
        self.errors.append(error)


class Player:
    """Buttons are numbered 1 to 5, as on the five-button case.

    On a board with other keys, the player does what that button would do, with the board's own.
    """

    def __init__(
        self, build="pico-tft", date=TODAY, flash=None, seed=1, shortcuts=False, settings=None
    ):
        self.build = build
        self.flash = flash or Flash()
        self.clock = FakeClock(date)
        self.port = FakePort()
        self.shortcuts = shortcuts
        self.expects_errors = False
        entropy = random.Random(seed).randbytes
        store = self.flash.store(entropy)
        if settings:
            store.commit({name: str(value) for name, value in settings.items()})
        self.board = _Board(build, store, self.clock, self.port)
        self.board.entropy = entropy
        self.board.errors = []
        self.app = app = start_loop(self.board)
        self.heard = []  # as a screen reader gets it
        self.spoken = []  # as the voice does
        say, speak = app.say, app.sound.say
        app.say = lambda *what, **how: (say(*what, **how), self.heard.append(app.said))
        app.sound.say = lambda words: (speak(words), words and self.spoken.append(words))
        self.wait(1)

    def after_power_cut(self, **changes):
        return Player(
            **{"build": self.build, "date": self.clock.date, "flash": self.flash, "seed": 2}
            | changes
        )

    # What the player can tell

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def said(self):
        return self.heard[-1]

    @property
    def said_on_opening(self):
        """Of a sheet game's result, whose verdict is said when it is ready."""
        return self.heard[-2]

    @property
    def record(self):
        """Of the game that is on the display, or under its menu."""
        first = self.app.screens[0]
        return getattr(first, "record", None) or first._record

    @property
    def game(self):
        return self.record.game

    @property
    def ledger(self):
        return ledger_of(self.app.session)

    def picture(self):
        return Image.fromarray(self.board.controller.picture())

    def _texts(self):
        """(y, x, text, width, height) of each piece of text on the display, in reading order."""
        layout, found = self.app.layout, []
        cover = self.board.panel.display.root_group
        if cover is not layout.canvas._group:  # a notice, in CircuitPython's own font
            return [_plain_text(label, cover.scale) for label in cover if label.text]
        fonts = layout.font.bitmaps + layout.small.bitmaps
        for _, part in self.app.layout.canvas._shown.values():
            for key, layer in part.items():
                scale = getattr(layer, "scale", 0)  # which only a headline has
                grid = layer[0] if scale else layer
                if grid.bitmap in fonts:
                    text = "".join(chr(grid[index]) for index in range(grid.width))
                    text = text.rstrip() if grid.pixel_shader.is_transparent(0) else text
                    size = grid.tile_width * len(text), grid.tile_height
                    found.append(
                        (key >> 9 & 511, key & 511, text, *(n * (scale or 1) for n in size))
                    )
        return sorted(found)

    def text(self):
        return " ".join(" ".join(piece[2] for piece in self._texts()).split())

    def check_text_fits(self):
        """No letter leaves the display or touches another text, and texts in a row keep apart."""
        width, height = self.board.controller.size
        for y, x, text, wide, high in self._texts():
            assert x + wide <= width + 1 and y + high <= height + 1, f"{text!r} is cut off"
        for one, other in itertools.combinations(inked_texts(self.app.layout), 2):
            assert not one.runs_into(other), f"{one.text!r} runs into {other.text!r}"

    def log(self):
        return [entry.record for entry in self.board.store.entries(0)]

    # What the player can do

    def wait(self, ms):
        end = self.board.ms + ms
        while True:
            idle = self.app.step()
            assert all(is_plain(route.data) for route in self.app.routes)
            if self.board.errors and not self.expects_errors:
                raise self.board.errors[0]
            if idle > 0 and not (self.port.to_board and self.app.listening):
                if self.board.ms == end:
                    return
                self.board.ms = min(end, self.board.ms + idle)

    def set_key(self, key, down):
        self.board.set_key(key, down)

    def press_key(self, key, held=60, then=400):
        self.set_key(key, True)
        self.wait(held)
        self.set_key(key, False)
        self.wait(then)

    def do(self, action, then=400):
        """Make the simplest presses that give this action."""
        keymap, screen = self.app.keymap, self.app.screen
        if screen.controls == actions.FACES:
            action = actions.PICK + 5 if action == actions.ROLL else action
            if keymap.press_for(action, actions.FACES) is None:  # on four buttons
                action = {actions.SHEET: actions.HINT}[action]
        elif action == actions.OTHER and self.screen == "Home" and keymap.kind == "pad":
            action = actions.MENU
        elif keymap.cursor and actions.PICK <= action < actions.KEY:
            wanted, action = action - actions.PICK, actions.PICK_HERE
            while screen.pointer != wanted:
                assert self.screen in ("Play", "Party", "Retry") or screen.taps[wanted]
                self.do(actions.RIGHT if (wanted - screen.pointer) % 5 < 3 else actions.LEFT)
        long, key = divmod(keymap.press_for(action, screen.controls), actions.LONG)
        self.press_key(key, 600 if long else 60, then)

    def key_for(self, action):
        return self.app.keymap.press_for(action, self.app.screen.controls)

    def _press(self, button, long, then):
        if self.app.keymap.legend:
            press = button - 1 + long * actions.LONG
            self.do(actions.Keymap().action(self.app.screen.controls, press), then)
        else:
            self.press_key(button - 1, 600 if long else 60, then)

    def tap(self, *buttons, then=400):
        for button in buttons:
            self._press(button, False, then)

    def long(self, button, then=400):
        self._press(button, True, then)

    def chord(self):
        first, second = self.app.keymap.both
        self.set_key(first, True)
        self.press_key(second, held=700, then=30)
        self.set_key(first, False)
        self.wait(400)

    def roll(self, then=400):
        self.press_key(ROLL_KEY, then=then) if self._has_shortcuts else self.long(5, then)

    def open_sheet(self):
        self.press_key(SCORE_KEY) if self._has_shortcuts else self.long(1)

    @property
    def _has_shortcuts(self):
        return self.shortcuts and not self.app.keymap.legend

    def choose(self, label):
        """Go down a list to this row, and choose it. From Home, it may be a list further on."""
        if self.screen == "Home" and label == "Calendar":
            self._choose("Scores")
            if self.screen == "Calendar":
                return
        if self.screen == "Home" and label in _FROM_HOME:
            first, label = _FROM_HOME[label]
            self.tap(3) if first == "Help" else self._choose(first)
            if first == "Practice":
                self.long(3)
        self._choose(label)
        if label == "Scores" and self.screen == "Calendar":
            self.tap(3)

    def _choose(self, label):
        for _ in range(len(self.app.screen.rows)):
            if self.app.screen.rows[self.app.screen.index].label.startswith(label):
                self.tap(5)
                return
            self.tap(4)
        raise AssertionError(f"{self.screen} has no row {label!r}")

    def press_label(self, label):
        self.tap(self.app.screen.taps.index(label) + 1)

    def menu(self, label):
        self.long(3)
        self.choose(label)

    def enter_faces(self, faces):
        """On the scorepad."""
        for face in map(int, faces):
            self.roll() if face == 6 else self.tap(face)

    def hold(self, mask):
        self.tap(*[die + 1 for die in range(5) if (mask ^ self.game.holds) >> die & 1])

    def select(self, line):
        if not self.app.screen.choosing:
            self.open_sheet()
        for _ in LINES:
            if self.app.screen.view.cursor == LINES.index(line):
                return
            self.tap(4)
        assert self.app.screen.view.cursor == LINES.index(line)

    def score(self, line, then=2000):
        self.select(line)
        self.roll(then) if self.shortcuts else self.tap(5, then=then)

    def play(self, moves):
        """Make these moves, written as in a record, by pressing buttons."""
        for move in moves:
            if move.isupper():
                self.score(LINES[ord(move) - ord("A")])
            else:
                self.hold(int(move, 32))
                self.roll()

    def make(self, move):
        """One move, from the dice or from the sheet."""
        if not move.isupper() and self.app.screen.choosing:
            self.tap(1)
        self.play(move)

    def skip_to(self, moves):
        """Make these moves without the buttons, for a test that is about what comes after."""
        session, record = self.app.session, self.record
        for move in moves:
            if move.isupper():
                sheet_moves.score(session, record, ord(move) - ord("A"))
            else:
                record.game.holds = int(move, 32)
                sheet_moves.roll(session, record)
        self.app.switch(to_play(record))
        self.wait(1)

    def finish(self, then=2000):
        """Let the bot play the game out, pressing buttons only for the last move."""
        moves = bot_moves(self.record.table, self.game.moves)
        self.skip_to(moves[len(self.game.moves) : -1])
        self.score(LINES[ord(moves[-1]) - ord("A")], then)

    def ask(self, request):
        """Send a line to the data port, and return the lines that come back."""
        self.port.to_board += request.encode("latin-1") + b"\r\n"
        self.wait(100)
        lines, self.port.to_host = self.port.to_host.decode().splitlines(), b""
        return lines


def playing(row, *arguments, **options):
    """A player who has just chosen this row of Home."""
    player = Player(*arguments, **options)
    player.choose(row)
    return player
