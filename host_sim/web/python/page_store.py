"""The browser's Store: the same keys and log as a handheld's, as one JSON text with no size limit.

The page writes `text()` to localStorage after every request, whole or not at all, so none of a
handheld's care over flash is needed. There is no `log`, and no game is ever dropped.
docs/browser.md has the format.
"""

import json
from binascii import hexlify

from rollcall.store import DAMAGED, NEWER, Store
from rollcall.store.layout import Unreadable
from rollcall.store.reading import LoggedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

FORMAT = "rollcall-browser"
VERSION = 1


class PageStore(Store):
    saving = installed = True
    problem = ""
    needs_wipe = untidy = False

    def __init__(self, text: str, entropy: "Callable[[int], bytes]") -> None:
        """`text` is what text() gave, or "" to start afresh. Raises Unreadable."""
        self.values = {}
        self.games: list[LoggedGame] = []
        self.changed = False  # since the caller last cleared it
        self._device = hexlify(entropy(6)).decode()
        if text:
            try:
                self._read(json.loads(text))
            except (ValueError, TypeError, LookupError, AttributeError):
                raise Unreadable(DAMAGED)

    def _read(self, saved: "dict[str, object]") -> None:
        version = saved["version"]
        if saved["format"] != FORMAT or not isinstance(version, int):
            raise Unreadable(DAMAGED)
        if version > VERSION:
            raise Unreadable(NEWER)
        device, values, games = saved["device"], saved["values"], saved["games"]
        if not (isinstance(device, str) and isinstance(values, dict) and isinstance(games, list)):
            raise Unreadable(DAMAGED)
        self._device = device
        self.values = {key.encode(): value.encode() for key, value in values.items()}
        for day, total, record in games:
            if not (isinstance(day, int) and isinstance(total, int) and isinstance(record, str)):
                raise Unreadable(DAMAGED)
            self.games.append(LoggedGame(len(self.games) + 1, day, total, record))

    def text(self) -> str:
        values = {key.decode(): value.decode() for key, value in self.values.items() if value}
        games = [(game.day, game.total, game.record) for game in self.games]
        head = {"format": FORMAT, "version": VERSION, "device": self._device}
        return json.dumps(dict(head, values=values, games=games))

    @property
    def device(self) -> str:
        return self._device

    @property
    def first(self) -> int:
        return min(len(self.games), 1)

    @property
    def last(self) -> int:
        return len(self.games)

    def commit(self, changes: "dict[str, str]", game: "tuple[int, int, str] | None" = None) -> None:
        for key, value in changes.items():
            if value != self.get(key):
                self.values[key.encode()] = value.encode()
                self.changed = True
        if game:
            self.games.append(LoggedGame(self.last + 1, game[0], game[1], game[2]))
            self.changed = True

    def entries(self, after: int = 0) -> "Iterator[LoggedGame]":
        return iter(self.games[after:])

    def has_record(self, prefix: str) -> bool:
        return any(game.record.startswith(prefix) for game in self.games)

    def safe_games(self, after: int) -> int:
        return 1 << 29

    def tidy(self, force: bool = False) -> None:
        """There is no journal to move."""
