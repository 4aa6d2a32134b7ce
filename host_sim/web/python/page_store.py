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
DAYS = 1 << 23  # as in a handheld's log


class PageStore(Store):
    saving = installed = True
    problem = ""
    needs_wipe = untidy = False

    def __init__(self, text: str, entropy: "Callable[[int], bytes]") -> None:
        """`text` is what text() gave, or "" to start afresh. Raises Unreadable."""
        # Each value and each game is kept as JSON too, so that a move need not write them all anew.
        self._values: dict[str, tuple[str, str]] = {}
        self._games_json: list[str] = []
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
        for key, value in values.items():
            if not isinstance(value, str):
                raise Unreadable(DAMAGED)
            self._set(key, value)
        for day, total, record in games:
            if not (isinstance(day, int) and isinstance(total, int) and isinstance(record, str)):
                raise Unreadable(DAMAGED)
            if not 0 <= day < DAYS:
                raise Unreadable(DAMAGED)
            self._log(day, total, record)

    def _set(self, key: str, value: str) -> None:
        self._values[key] = value, "%s: %s" % (json.dumps(key), json.dumps(value))

    def _log(self, day: int, total: int, record: str) -> None:
        self.games.append(LoggedGame(self.last + 1, day, total, record))
        self._games_json.append(json.dumps([day, total, record]))

    def text(self) -> str:
        values = ", ".join([written for value, written in self._values.values() if value])
        parts = FORMAT, VERSION, json.dumps(self._device), values, ", ".join(self._games_json)
        return (
            '{"format": "%s", "version": %d, "device": %s, "values": {%s}, "games": [%s]}' % parts
        )

    @property
    def values(self) -> "dict[bytes, bytes]":  # type: ignore[override]
        return {key.encode(): pair[0].encode() for key, pair in self._values.items()}

    def get(self, key: str) -> str:
        return self._values.get(key, ("", ""))[0]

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
                self._set(key, value)
                self.changed = True
        if game:
            self._log(*game)
            self.changed = True

    def entries(self, after: int = 0) -> "Iterator[LoggedGame]":
        return iter(self.games[after:])

    def has_record(self, *prefixes: str) -> bool:
        return any(game.record.startswith(it) for game in self.games for it in prefixes)

    def safe_games(self, after: int) -> int:
        return 1 << 29

    def tidy(self, force: bool = False) -> None:
        """There is no journal to move."""
