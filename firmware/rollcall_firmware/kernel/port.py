"""The data port: moves a little each pass of the loop, and never waits for the host."""

from rollcall.added import ADDED
from rollcall.errors import ProtocolError
from rollcall.play import mode_of

from .keymap import BOTH, LONG, Keymap
from .request_reader import RequestReader
from .scenes import HANDING_BACK, PLAYERS, REQUESTS, STATE, STATE_OF, Code
from .ticks import FOREVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from .interfaces.board import Serial
    from .loop import Loop

_ROOM_FOR_RULES = 24_000  # bytes of heap, to load a game's rules beside a scene and play it through
_READ_BYTES = 48  # a pass, so that endless noise can't hold up the buttons
_BATCH_BYTES = 128  # of a long answer are made ready in a pass
_BACKLOG_BYTES = 1024  # beyond which narration is dropped: nobody is reading it
_BLOCKED_MS = 20  # between writes, while the host takes nothing


class Port:
    def __init__(self, app: "Loop", serial: "Serial") -> None:
        self.app = app
        self.narrating = False
        self.handing_over = False  # restart for an update, once the answer has gone out
        self.waiting: "list[str] | None" = None  # a request, for the word in hand to end
        self._serial = serial
        self._connected = False
        self._reader = RequestReader()
        self._input = b""
        self._output = b""
        self._answer: "Iterator[str] | None" = None
        self._code: "Code | None" = None  # the errand that is giving it

    @property
    def listening(self) -> bool:
        """While the host leaves answers unread, its requests are left unread too."""
        return not (self._output or self.waiting)

    def narrate(self, words: str) -> None:
        if self.narrating and len(self._output) < _BACKLOG_BYTES:
            self._send("say " + words)

    def abandon(self) -> None:
        """End any answer in hand, which an unexpected error has cut short."""
        if self._answer or self.waiting:
            self._end("error the handheld hit an unexpected error")

    def step(self) -> int:
        """Return the milliseconds until there may be more to do."""
        serial = self._serial
        if self._connected and not serial.connected:  # the next host must not get leftovers
            self._reader.clear()
            self._input = self._output = b""
            self._drop_request()
            self.narrating = False
        self._connected = serial.connected
        if self._output:
            sent = serial.write(self._output) if self._connected else len(self._output)
            self._output = self._output[sent or 0 :]
            if self._output:
                return 0 if sent else _BLOCKED_MS
        if self.handing_over:
            self.handing_over = False
            self.app.board.restart()
        try:
            if not (self._answer or self.waiting):
                self._read()
            if self.waiting:
                due = self.app.sound.settle()  # these stall the core, which would break a word
                if due:
                    return due
                self._answer, self.waiting = iter(self._answer_to(self.waiting)), None
            # A press that switches scene is answered once the new one has spoken.
            while self._answer and len(self._output) < _BATCH_BYTES and not self.app.switching:
                self._send(next(self._answer))
        except StopIteration:
            self._end("ok")
        except ProtocolError as error:
            self._end("error %s" % error)
        return 0 if self._input or self._output else FOREVER

    def _read(self) -> None:
        """Take input, up to the end of one request."""
        if not self._input and self._serial.in_waiting:
            self._input = self._serial.read(_READ_BYTES) or b""
        taken = 0
        try:
            for byte in self._input:
                taken += 1
                words = self._reader.feed(byte)
                if words:
                    self._begin(words)
                    return
        finally:
            self._input = self._input[taken:]

    def _begin(self, words: "list[str]") -> None:
        """Two requests are made all through a game, so they need no errand."""
        if words[0] in ("press", "narrate"):
            self._answer = iter(())
            (self._press if words[0] == "press" else self._narrate)(words[1:])
        else:
            self.waiting = words

    def _answer_to(self, words: "list[str]") -> "Iterable[str]":
        app = self.app
        app.end_job()
        if words == ["memory"]:
            memory = app.board.free_memory(), app.board.largest_block(), app.short
            return ("memory free=%d largest=%d short=%d" % memory,)
        if words == ["game"]:
            return (self._game(),)
        names = words == ["players"] or words[0] == "name"
        figures = words == ["figures"] or words[0] == "figure"
        self._code = Code(PLAYERS if names else HANDING_BACK if figures else REQUESTS)
        lines: "Iterable[str]" = self._code.main(self, words)
        return lines

    def _game(self) -> str:
        session = self.app.session
        record = getattr(self.app.screen, "record", None)  # which spares a board playing it through
        if ADDED and record and record.mode in dict(ADDED):  # the protocol has no fields for it
            record = None
        # A replay is in progress while it is on the display, even if the saves don't have it.
        shown = record.text() if record and record.replay and not record.ended else ""
        mode = mode_of(shown) or session.latest()
        if not mode:
            return "game mode=none"
        text = shown or session.saved(mode.key)
        if record and record.text() == text:
            return str(self.app.errand(STATE, mode.key, text, record))
        if self.app.board.free_memory() < _ROOM_FOR_RULES:
            self.app.layout.canvas.clear()  # the picture gives way, and is drawn again
            self.app.board.collect()
            self.app.dirty = True
        return str(self.app.errand(STATE_OF[mode.game], mode.key, text))

    def _press(self, words: "list[str]") -> None:
        """The five buttons' presses work on every board, and so do its own keys' names."""
        app, name = self.app, " ".join([word for word in words if word != "long"])
        app.interrupt()
        if name == "1+5":
            app.press(BOTH)
            return
        for keymap in (Keymap(), app.keymap):
            for key in range(len(keymap.keys)):
                if keymap.name(key).lower() == name:
                    long = "long" in words and key < keymap.at_once
                    app.press(LONG * long + key, None, keymap)
                    return
        own = [key[1].lower() for key in app.keymap.keys if app.keymap.legend]
        forms = "press what? 1 to 5, long 1 to long 5, roll, score or 1+5"
        raise ProtocolError(forms + ("; here also " + ", ".join(own) if own else ""))

    def _narrate(self, words: "list[str]") -> None:
        if words not in ([], ["on"], ["off"]):
            raise ProtocolError("narrate on, or narrate off?")
        self.narrating = words != ["off"]
        screen = self.app.screen
        self.narrate((self.app.in_full(screen.describe) + " " + screen.detail()).rstrip())

    def _end(self, line: str) -> None:
        self._drop_request()
        self._send(line)

    def _drop_request(self) -> None:
        if self._code:
            self._code.unload()
        self._answer = self.waiting = self._code = None

    def _send(self, line: str) -> None:
        self._output += (line + "\r\n").encode()
