"""What every screen is handed: the player's session, the voice, and the stack of screens."""

from rollcall.play.session import TERSE, Session
from rollcall_firmware.sound import Sound

from . import HOME, Screen, loader
from .buttons import LONG_PRESS_MS, Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from rollcall.play import Mode
    from rollcall_firmware.interfaces.board import Board, Panel
    from rollcall_firmware.link import Link
    from rollcall_firmware.ui import Layout

_FIRST_GAME = "games.sheet.playing.Play"


def layout_for(panel: "Panel") -> "Layout":
    metrics = loader.load("ui.metrics").BY_SIZE[panel.display.width, panel.display.height]
    layout: "Layout" = loader.find("ui.%s.PanelLayout" % metrics.layout)(panel, metrics)
    return layout


class _Bookmark(Screen):
    """Stands in the stack for a screen that has been closed to make room."""

    def __init__(self, screen: Screen) -> None:
        self.marked, self.arguments = screen.name, screen.arguments
        self.values = {name: getattr(screen, name) for name in screen.place}
        # Its game stays loaded, for the record among its arguments.
        self.name = ".".join(screen.name.split(".")[:2]) if screen.arguments else ""


class App:
    def __init__(self, board: "Board") -> None:
        self.board = board
        self.layout = layout_for(board.panel)
        self.keymap = board.keymap
        self.buttons = Buttons(board.keymap)
        self.screens: "list[Screen]" = []
        self.link: "Link | None" = None  # made when the data port is first used
        self.dirty = True  # set it to have the top screen drawn
        self.said = self._spoken = ""  # the last words, with and without their detail
        self.warned_of_loss = False
        # Of the action in hand:
        self.acted_at = board.ticks()
        self.doubled = False  # its press repeats the last, too soon to be meant
        self.confirming = False  # its press is the one that chooses in a list
        self.direction = 1  # -1 if it is OTHER, from a key that points backwards
        self.remote = False  # it came over serial, not from a finger
        self._ahead = ""  # what was got ready for it while its button was down
        self._answered = False  # in words
        self._in_full = False
        self._busy = False  # a screen's act() or tick() is running
        self._waiting: "tuple[str, tuple[object, ...], str, int, int] | None" = None  # see switch()
        self._overdue = False  # a checkpoint, as that switch leaves a screen that was fit for it
        self.reload()
        self.sound = Sound(board.speaker, lambda name: self.session.setting(name))

    def reload(self) -> None:
        """Forget all that is not in the store."""
        self.session = Session(self.board.store, self.board.entropy, self.board.clock)
        if self.board.store.get("players"):
            from rollcall.play.players import Roster  # which someone who plays alone never needs

            Roster(self.session).play_as()
        self.apply_settings()

    def apply_settings(self) -> None:
        setting, layout = self.session.setting, self.layout
        self.buttons.long_ms = LONG_PRESS_MS[setting("press") % len(LONG_PRESS_MS)]
        layout.large = bool(setting("large"))
        if layout.theme != setting("contrast") % 2:
            layout.set_theme(setting("contrast") % 2)

    def with_room(self, work: "Callable[[], None]") -> None:
        """Give up the words and the picture for work that ran out of memory. Both come back."""
        speaking = self.sound.busy
        self.sound.stop()
        self.layout.canvas.clear()
        self.dirty = True
        work()
        if speaking:
            self.sound.say(self._spoken)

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
        self.sound.say(words)
        self._spoken = words
        self.said = words + " " + detail if detail else words
        if self.link and self.said:
            self.link.narrate(self.said)

    # Screens. Each is opened by its name (loader.py), and is made from the app and the arguments.

    @property
    def screen(self) -> "Screen":
        return self.screens[-1]

    def start(self) -> None:
        """Open the game in progress, or else Home."""
        self.unload()  # what only power-on needed, so that the game can take its place
        self.board.collect()
        mode = self.session.latest()
        if mode:
            self.entry(mode).resume(self, mode.key)
        else:
            self.prepare(_FIRST_GAME)  # so that it opens as quickly as it will later
            self.home()

    def home(self) -> None:
        self.switch(HOME)

    def entry(self, mode: "Mode") -> "Any":
        """The module through which a game is listed, opened and looked back on."""
        return loader.load("games.%s.entry" % mode.game)

    def drawing(self, folder: str) -> "Any":
        """The module that draws a folder's screens in this panel's layout."""
        return loader.load(folder + "." + self.layout.metrics.layout)

    def call(self, name: str, *arguments: object) -> "Any":
        return loader.find(name)(self, *arguments)

    def prepare(self, name: str) -> None:
        """Get a screen ready while there is time, so that it will open sooner."""
        loader.find(name)

    def open(self, name: str, *arguments: object, words: str = "") -> None:
        """Put a screen on top. `words` are said ahead of its own."""
        screens = self.screens
        if screens:
            screens[-1].leave()
        if len(screens) > 1 and screens[-2].place:
            screens[-2] = _Bookmark(screens[-2])
            self.layout.art.clear()
        self._make(name, arguments)
        self._entered(words)

    def swap(self, name: str, *arguments: object) -> None:
        """Open a screen in place of the top one."""
        self.screens.pop()
        self.open(name, *arguments)

    def switch(
        self, name: str, *arguments: object, words: str = "", over: int = 0, art: int = 0
    ) -> None:
        """Close every screen and open this one. The lowest `over` will open again behind it.

        It waits for the action in hand to return, since until then the old screens' code is in
        use, and a board has no room for the new beside it. `art` is a sheet of dice to read ahead
        of the new code, which may leave no holes for it.
        """
        self._waiting = name, arguments, words, over, art
        self._overdue = bool(self.screens) and self.screen.restful and self.board.store.untidy
        if not self._busy:
            self._advance()

    def close(self, depth: int = -1, quietly: bool = False) -> None:
        """Go back a screen, or until `depth` are left. If `quietly`, the caller will speak."""
        del self.screens[depth:]
        if isinstance(self.screen, _Bookmark):
            bookmark = self.screen
            self.screens.pop()
            self._make(bookmark.marked, bookmark.arguments)
            for name, value in bookmark.values.items():
                setattr(self.screen, name, value)
        else:
            self.unload()
        self.dirty = True
        self.screen.enter() if quietly else self._entered("")

    def _advance(self) -> None:
        """The action in hand has returned: make any switch that it asked for."""
        self._busy = False
        if self._waiting:
            (name, arguments, words, over, art), self._waiting = self._waiting, None
            self.screens = [s if s.marked else _Bookmark(s) for s in self.screens[:over]]
            self._ahead = ""
            self.layout.art.clear()
            if self._overdue:  # or the journal might fill in a game, with no room for a checkpoint
                self.unload(name.rsplit(".", 2)[0])  # the folder stays, for the arguments' sake
                self.with_room(self.board.store.tidy)
            if over or art:  # so that what comes takes the old screens' place
                self.unload(name)
                self.board.collect()
            if art:
                self.layout.tiles(art)
            self.open(name, *arguments, words=words)

    def _make(self, name: str, arguments: "tuple[object, ...]") -> None:
        self.unload(name)
        if not self.screens:  # so that it takes the old screens' place, and leaves room for a word
            self.board.collect()
        screen = self.call(name, *arguments)
        screen.name, screen.arguments = name, arguments
        self.screens.append(screen)

    def unload(self, coming: str = "") -> None:
        """Keep only the code of the open screens, and of one that is coming."""
        loader.unload_all_but([screen.name for screen in self.screens] + [coming, self._ahead])
        self._ahead = ""

    def _entered(self, words: str) -> None:
        screen = self.screen
        self.dirty = True
        screen.enter()
        self.say(words + screen.describe(), screen.detail())
