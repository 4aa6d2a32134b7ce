"""The browser's Store: a handheld's keys, and a history in place of its log, as one JSON text.

The page writes the text to localStorage after every request, whole or not at all, so none of a
handheld's care over flash is needed. docs/developing/site.md has the format.
"""

import json
from binascii import crc32, hexlify

from rollcall.history import as_log, people_stored
from rollcall.history.game import Game
from rollcall.history.ordering import in_order
from rollcall.history.taking import take_log
from rollcall.history.text import to_json
from rollcall.store.bare import BareStore
from rollcall.store.layout import DAMAGED, NEWER, Unreadable
from shelf import Shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from rollcall.store.reading import LoggedGame

FORMAT = "rollcall-browser"
VERSION = 2
_HEAD = '{"format": "%s", "version": %d, "device": %s, "last": %d, "values": {%s},'
_GAMES = ', "games": "'
_TAIL = '"people": %s, "numbered": %d%s, "checksum": "%08x"' + _GAMES + '%s"}'


class PageStore(BareStore):
    saving = installed = True
    problem = ""
    needs_wipe = untidy = False

    def __init__(self, text: str, entropy: "Callable[[int], bytes]") -> None:
        """`text` is head() and tail() on two lines, or "" to start afresh. Raises Unreadable."""
        # Each value, and its pair as JSON, so that a move need not encode all the others again.
        self._values: dict[str, tuple[str, str]] = {}
        self._device, self._last = hexlify(entropy(6)).decode(), 0
        self.shelf = Shelf()
        self.changed = False  # since the caller last cleared it
        self.ended: "Game | None" = None  # the game that was logged last
        if text:
            try:
                self._read(text)
            except (ValueError, TypeError, LookupError, AttributeError):
                raise Unreadable(DAMAGED)

    def _read(self, text: str) -> None:
        before, mark, games = text.partition(_GAMES)  # which json would take long over
        whole = not mark or games.rstrip()[-2:] != '"}' or "\\" in games
        saved = json.loads(text if whole else before + _GAMES + '"}')
        version = saved["version"]
        if saved["format"] != FORMAT or not isinstance(version, int):
            raise Unreadable(DAMAGED)
        if version > VERSION:
            raise Unreadable(NEWER)
        self.begin(saved["device"], saved["values"], saved.get("last", 0))
        if version == 1:
            __import__("first_format").upgrade(self, saved["games"])
            return
        lines = (saved["games"] if whole else games.rstrip()[:-2]).encode()
        if "%08x" % crc32(lines) != saved["checksum"]:
            raise Unreadable(DAMAGED)
        self.shelf = Shelf(lines, saved["numbered"] + 0)
        for player, numbers in saved.get("moved", {}).items():
            self.shelf.moved[player] = {number + 0 for number in numbers}
        people_stored.load(self.shelf.people, saved["people"])

    def begin(self, device: str, values: "dict[str, str]", last: int) -> None:
        """Take what was saved, but for the history. Raises TypeError."""
        if not people_stored.is_device(device) or any(
            type(it) is not str for it in values.values()
        ):
            raise TypeError
        self._device, self._last, self._values = device, last + 0, {}
        for key, value in values.items():
            self._set(key, value)

    def _set(self, key: str, value: str) -> None:
        self._values[key] = value, "%s: %s" % (json.dumps(key), json.dumps(value))

    def head(self) -> str:
        """The first line of the text, which is all that a move changes."""
        values = ", ".join([written for value, written in self._values.values() if value])
        return _HEAD % (FORMAT, VERSION, json.dumps(self._device), self._last, values)

    def tail(self) -> str:
        lines, people = self.shelf.text(), to_json(people_stored.plain(self.shelf.people))
        numbers = {player: in_order(it, int) for player, it in self.shelf.moved.items()}
        moved = ', "moved": ' + to_json(numbers) if numbers else ""
        return _TAIL % (people, self.shelf.last, moved, crc32(lines), lines.decode())

    @property
    def values(self) -> "dict[bytes, bytes]":  # type: ignore[override]
        return {key.encode(): pair[0].encode() for key, pair in self._values.items()}

    def get(self, key: str) -> str:
        return self._values.get(key, ("", ""))[0]

    def size(self) -> int:
        return 0

    @property
    def device(self) -> str:
        return self._device

    @property
    def last(self) -> int:
        return self._last

    def commit(self, changes: "dict[str, str]", game: "tuple[int, int, str] | None" = None) -> None:
        for key, value in changes.items():
            if value != self.get(key):
                self._set(key, value)
                self.changed = True
        if game:
            self._last += 1
            self.ended = Game(self._device, self._last, game[2], game[1], game[0])
            take_log(self.shelf, self._device, [self.ended], [], self._last, True)

    def found(self, *prefixes: str) -> "Iterator[LoggedGame]":
        return as_log.found(self.shelf, self._device, prefixes)

    def tidy(self, force: bool = False) -> None:
        """There is no journal to move."""
