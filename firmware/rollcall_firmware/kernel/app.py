"""What every screen is handed: the player's session, the voice, and the way to other screens."""

from rollcall.added import ADDED
from rollcall.added.saves import left_unfinished
from rollcall.play.session import TERSE, Session
from rollcall_firmware.ui.compact import CompactLayout
from rollcall_firmware.ui.roomy import RoomyLayout

from .buttons import LONG_PRESS_MS, Buttons
from .facts import copied
from .scenes import CHECKPOINT, HOME, PLAYED_IN, Code, Route, run
from .sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from rollcall.store.bare import BareStore
    from rollcall_firmware.ui import Layout

    from .interfaces.board import Board
    from .port import Port
    from .screen import Screen


class App:
    def __init__(self, board: "Board") -> None:
        self.board = board
        panel = board.panel
        self.layout: "Layout" = (RoomyLayout if panel.metrics.roomy else CompactLayout)(panel)
        self.layout.canvas.make_room = board.make_room
        self.keymap = board.keymap
        self.buttons = Buttons(board.keymap)
        self.sound = Sound(board.speaker, lambda name: self.session.setting(name), board.buffer)
        board.store.checkpoint = self._checkpoint
        self.port: "Port | None" = None
        self.screens: "list[Screen]" = []  # of the scene, with the one in view last
        self.routes: "list[Route]" = []  # the scenes to go back to, and then this one
        self.switching = False  # whether the last of those has yet to be opened
        self.job: "Iterator[None] | None" = None  # an errand under way, until a press or a sound
        self._job_code: "Code | None" = None
        self.dirty = True  # set it to have the top screen drawn
        self.said = ""  # the last words, with their detail
        self.littered = False  # whether there may be much garbage
        self.short = 0  # how many MemoryErrors there have been
        self.warned_of_loss = 0  # how urgently: see system/before_game.py
        # Of the action in hand:
        self.acted_at = board.ticks()
        self.doubled = False  # its press repeats the last, too soon to be meant
        self.confirming = False  # its press is the one that chooses in a list
        self.direction = 1  # -1 if it is OTHER, from a key that points backwards
        self.remote = False  # it came over serial, not from a finger
        self._answered = False  # in words
        self._unseen = False  # whether the top screen has come up since the last press
        self._in_full = False
        self._first_words = ""  # to go before those of the next screen that opens
        self.reload()

    def reload(self) -> None:
        """Forget all that is not in the store."""
        self.session = Session(self.board.store, self.board.entropy, self.board.clock)
        self.apply_settings()

    def errand(self, name: str, *data: object) -> "Any":
        """Call an errand's main(). There is room for one at a time."""
        self.end_job()
        self.make_room()
        self.littered = True
        return run(name, *data)

    def begin_job(self, names: "tuple[str, ...]", *data: object) -> "Iterator[None]":
        """Start errands whose main() is a generator, in turn. They have the board's buffer."""
        self.end_job()
        self.sound.stop()
        self.job = self._in_turn(names, data)
        return self.job

    def _in_turn(self, names: "tuple[str, ...]", data: "tuple[object, ...]") -> "Iterator[None]":
        for name in names:
            self._end_errand()
            self.make_room()
            self._job_code = Code(name)
            yield from self._job_code.main(*data)

    def end_job(self) -> None:
        self.job = None
        self._end_errand()

    def _end_errand(self) -> None:
        if self._job_code:
            self._job_code.unload()
            self._job_code, self.littered = None, True

    def make_room(self) -> None:
        """Call before any work that leaves new objects behind."""
        if self.littered:
            self.board.make_room()

    def keep(self, found: "Any") -> "Any":
        """A copy of what an errand has found. It doesn't keep the errand's code loaded, and being
        made after a collection, it doesn't lie in the middle of the room that the errand leaves."""
        self.board.collect()
        return copied(found)

    def _checkpoint(self, store: "BareStore") -> None:
        self.sound.stop()  # which has the same buffer
        self.errand(CHECKPOINT, store)

    def apply_settings(self) -> None:
        setting, layout = self.session.setting, self.layout
        self.buttons.long_ms = LONG_PRESS_MS[setting("press") % len(LONG_PRESS_MS)]
        layout.large = bool(setting("large"))
        if layout.theme != setting("contrast") % 2:
            layout.set_theme(setting("contrast") % 2)

    # Words

    @property
    def terse(self) -> bool:
        return self.session.setting("speech") == TERSE and not self._in_full

    @property
    def whose(self) -> str:
        """Who is playing, to go before other words, if there are several players."""
        return "Player %d. " % (self.session.player % 10) if self.session.called else ""

    def in_full(self, tell: "Callable[[], str]") -> str:
        """A screen's words, with nothing left out even if speech is terse."""
        self._in_full = True
        words = tell()
        self._in_full = False
        return words

    def say(self, words: str, detail: str = "") -> None:
        """Speak words that have clips. The serial stream and captions get the detail as well."""
        self._answered = True
        self.end_job()
        self.sound.say(words)
        self.said = words + " " + detail if detail else words
        if self.port and self.said:
            self.port.narrate(self.said)

    # Screens, within a scene

    @property
    def screen(self) -> "Screen":
        return self.screens[-1]

    @property
    def can_go_back(self) -> bool:
        return len(self.screens) + len(self.routes) > 2

    def open(self, screen: "Screen", quietly: bool = False) -> None:
        """Put a screen on top. If `quietly`, the caller will speak, or cover it at once."""
        self.screens.append(screen)
        self._entered(quietly)

    def swap(self, screen: "Screen") -> None:
        """Open a screen in place of the top one."""
        self.screens.pop()
        self.open(screen)

    def close(self, depth: int = -1, quietly: bool = False) -> None:
        """Go back a screen, or until `depth` are left. With none left, go back a scene."""
        if self.screens[:depth]:
            del self.screens[depth:]
            self._entered(quietly)
        else:
            self.back_to(-1)

    def _entered(self, quietly: bool) -> None:
        screen = self.screen
        self.dirty = self._unseen = True
        screen.enter()
        if not quietly:
            words, self._first_words = self._first_words, ""
            self.say(words + screen.describe(), screen.detail())

    # Scenes. The loop opens the next one once the action in hand has returned.

    def switch(self, route: Route, words: str = "") -> None:
        """Leave for a scene that has no way back. `words` are said ahead of its own."""
        self._go([route], words)

    def visit(self, route: Route) -> None:
        """Leave for a scene whose way back is to here."""
        self._go(self.routes[:-1] + [self.here(), route], "")

    def back_to(self, depth: int) -> None:
        """Go back until `depth` scenes are left, or if negative, by so many. Home ends the way."""
        self._go(self.routes[:depth] or [Route(HOME)], "")

    def pass_on(self, route: Route) -> None:
        """Leave for a scene that has the same way back as this one."""
        self._go(self.routes[:-1] + [route], "")

    def here(self) -> Route:
        """The route to the topmost screen that has one."""
        for screen in reversed(self.screens):
            route = screen.route()
            if route:
                return route
        return self.routes[-1]

    def home(self) -> None:
        self.switch(Route(HOME))

    def play(self, mode: str) -> None:
        """Go on with a mode's game in progress."""
        self.switch(Route(PLAYED_IN[mode], mode))

    def start(self) -> None:
        """Go on with the game that was played last, or else go Home."""
        if ADDED and left_unfinished(self.session):
            self.play(left_unfinished(self.session))
            return
        mode = self.session.latest()
        self.play(mode.key) if mode else self.home()

    def _go(self, routes: "list[Route]", words: str) -> None:
        self.routes, self._first_words = routes, words
        self.switching = self._answered = True
