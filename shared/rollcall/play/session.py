"""A player's games in progress and settings, saved as they change, whatever the game."""

from rollcall import calendar
from rollcall.errors import BadRecord

from . import BY_KEY, MODES, lapses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from rollcall.store.bare import BareStore

    from . import Mode, Saveable

    PlainVerdict = tuple[int, bool, int, int]

    class Clock(Protocol):
        def now(self) -> tuple[calendar.Date, tuple[int, int, int]] | None:
            """The local date and time, or None if they can't be trusted."""

        def set(self, date: calendar.Date, time: tuple[int, int, int]) -> None: ...


TERSE = 2  # the speech setting, which is otherwise 0 for off or 1 for full
_DEFAULTS = {"animation": 1, "sounds": 1, "volume": 4, "press": 1}  # any other setting is 0
FIRST = 1  # the id of the first player, who is the only one until another is added
# What all the players share. Any other key that is given to get() or commit() is each one's own.
_SHARED = ("mode", "party", "pad", "party.who", "pad.who")


class Verdict:
    """What a game that counts means for the player. 0 stands for nothing to tell."""

    def __init__(self, best: int, new_best: bool, streak: int, average: int = 0) -> None:
        self.best = best
        self.new_best = new_best
        self.streak = streak
        self.average = average

    def plain(self) -> "PlainVerdict":
        return self.best, self.new_best, self.streak, self.average


class Session:
    def __init__(
        self, store: "BareStore", entropy: "Callable[[int], bytes]", clock: "Clock"
    ) -> None:
        self.store = store
        self.entropy = entropy
        self.set_aside = False  # whether a save could not be read, and was moved out of the way
        self.unsaved: "dict[str, str]" = {}  # what awaits catch_up()
        self.player = FIRST  # whose games these are: see players.py
        self.called = ""  # what the display calls that player, if there are several
        self._clock = clock
        self._settings: "dict[str, int]" = {}

    def today(self) -> "calendar.Date | None":
        """The date, if a clock can be trusted for it."""
        now = self._clock.now()
        return now[0] if now else None

    def key(self, name: str, player: int = 0) -> str:
        """The store's key for something of a player's: by default, of the one who is playing."""
        player = player or self.player
        return name if player == FIRST or name in _SHARED else "%s@%d" % (name, player)

    def get(self, name: str, player: int = 0) -> str:
        return self.store.get(self.key(name, player))

    def counts(self, name: str, size: int, player: int = 0) -> "list[int]":
        """A value that is so many numbers. They are all 0 if it is anything else."""
        words = self.get(name, player).split()
        sound = len(words) == size and all(map(calendar.is_number, words))
        return [int(word) for word in words] if sound else [0] * size

    def as_player(self, player: int, work: "Callable[[], Any]") -> "Any":
        """Do something with another player's games."""
        self.catch_up()
        playing, self.player = self.player, player
        try:
            return work()
        finally:
            self.player = playing

    def commit(self, changes: "dict[str, str]") -> None:
        self.store.commit({self.key(name): changes[name] for name in changes})

    def signed(self, prefix: str, player: int = 0) -> str:
        """How the log begins a player's records that begin so."""
        player = player or self.player
        return prefix if player == FIRST else "P1:%d:%s" % (player, prefix)

    def setting(self, name: str) -> int:
        if name not in self._settings:
            text = self.store.get(name)
            self._settings[name] = int(text) if calendar.is_number(text) else _DEFAULTS.get(name, 0)
        return self._settings[name]

    def change(self, name: str, value: int) -> None:
        if value != self.setting(name):
            self._settings[name] = value
            self.store.commit({name: str(value)})

    def saved(self, key: str, today: "calendar.Date | None" = None) -> str:
        """The record of a mode's game in progress, or "". Give `today` if the clock can't."""
        text = self.unsaved.get(key) or self.get(key)
        if lapses(text):  # or it would hide the next day's
            today = today or self.today()
            if text[11:] == "r-" or today and text[3:11] != "%04d%02d%02d" % today:
                return ""
        return text

    def latest(self) -> "Mode | None":
        """The mode to go on with: the one played last, or else the first with a game."""
        for mode in (BY_KEY.get(self.store.get("mode")),) + MODES:
            if mode and self.saved(mode.key):
                return mode
        return None

    def resume(self, key: str, parse: "Callable[[str], Saveable]") -> "Any":
        """Take up a mode's game in progress. Return its record, or None if there is none."""
        if not self.saved(key):
            return None
        try:
            return self.take_up(key, parse(self.saved(key)))
        except BadRecord:
            return self.take_up(key, None)

    def take_up(self, key: str, record: "Saveable | None") -> "Any":
        """The rest of resume(), for a caller that has replayed the save itself, or failed to."""
        if record and record.mode == key:
            self.store.commit({"mode": key})
            return record
        self.put_aside(key)
        return None

    def save(self, record: "Saveable", seats: "str | None" = None) -> None:
        """Call before a move is shown, so that pulling the power never buys another try.

        A new game that can have several players gives their ids, as players.py writes them.
        """
        self.unsaved.pop(record.mode, "")
        changes = {record.mode: record.text(), "mode": record.mode}
        if seats is not None:
            changes[record.mode + ".who"] = seats
        self.commit(changes)

    def save_later(self, record: "Saveable") -> None:
        """For a change that costs the player nothing to lose."""
        self.unsaved[record.mode] = record.text()

    def catch_up(self) -> None:
        self.commit(self.unsaved)
        self.unsaved = {}

    def put_aside(self, key: str) -> None:
        """Keep what a newer release wrote, under another key, rather than write over it."""
        self.commit({key: "", "x" + key: self.get(key)})
        self.set_aside = True
