"""A player's games, bests and settings, saved as they change. Screens and text play share it.

Each move returns its narration, or raises IllegalMove and changes nothing. A roll or a score
is in the store before its dice can be shown, so pulling the power never buys another try.
"""

from rollcall import calendar
from rollcall.sheet import LINES, IllegalMove, narration
from rollcall.sheet.record import DAILY, PRACTICE, Record, prefix
from rollcall.sheet.table import code_from, daily_table, practice_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall.sheet.ledger import Ledger
    from rollcall.store import Store

    from .hardware import Clock

# Where a date stands, for someone who wants to play its Daily.
OPEN, PLAYED, PASSED = range(3)

_DEFAULTS = {"animation": 1, "sounds": 1, "volume": 4, "press": 1}  # any other setting is 0
_WARN_WITHIN = 20  # games before the log overwrites one that was never pulled
_SEEN_CODES = 6  # of discarded Practice games, which the log doesn't hold
_CARDS_MODES = ("cards", "table")


class Session:
    def __init__(self, store: "Store", entropy: "Callable[[int], bytes]", clock: "Clock") -> None:
        self.store = store
        self._clock = clock
        self._entropy = entropy
        self._settings: "dict[str, int]" = {}
        self.set_aside = False  # whether a save could not be read, and was moved out of the way
        self.new_best = False  # whether the game that ended last beat its mode's best
        self.unsaved: "Record | None" = None  # a game whose holds await save_holds()
        self.games: "dict[str, Record]" = {}  # those in progress, by mode
        for mode in (DAILY, PRACTICE):
            if store.get(mode):
                from rollcall.sheet.parsing import parse

                try:
                    self.games[mode] = parse(store.get(mode))
                except ValueError:
                    self.put_aside(mode)

    @property
    def ledger(self) -> "Ledger":
        """Read anew at each use, so that it takes no heap during a game."""
        from rollcall.sheet.ledger import Ledger

        try:
            return Ledger(self.store.get("ledger"))
        except ValueError:
            self.put_aside("ledger")
            return Ledger()

    def today(self) -> "calendar.Date | None":
        """The date, if a clock can be trusted for it."""
        now = self._clock.now()
        return now[0] if now else None

    def setting(self, name: str) -> int:
        if name not in self._settings:
            text = self.store.get(name)
            self._settings[name] = int(text) if calendar.is_number(text) else _DEFAULTS.get(name, 0)
        return self._settings[name]

    def change(self, name: str, value: int) -> None:
        if value != self.setting(name):
            self._settings[name] = value
            self.store.commit({name: str(value)})

    def latest(self) -> "Record | None":
        """The game in progress that was played last."""
        games = self.games
        return games.get(self.store.get("mode")) or games.get(DAILY) or games.get(PRACTICE)

    def cards_mode(self) -> str:
        """The cards game's mode to go on with: the one played last, or the only game there is."""
        store = self.store
        for mode in (store.get("mode"),) + (() if self.games else _CARDS_MODES):
            if mode in _CARDS_MODES and store.get(mode):
                return mode
        return ""

    def resume(self, record: Record) -> Record:
        if self.store.get("mode") != record.mode:
            self.store.commit({"mode": record.mode})
        return record

    def games_until_loss(self) -> "int | None":
        """How many more games fit before one never pulled is overwritten, once that is few."""
        safe = self.store.safe_games(self.setting("pulled"))
        return safe if safe <= _WARN_WITHIN else None

    def daily_standing(self, date: "calendar.Date") -> int:
        day, latest = calendar.day_number(date), self.ledger.latest
        if day == latest or self.store.has_record(prefix(daily_table(*date))):
            return PLAYED
        return PASSED if day < latest else OPEN

    def forget_later_dates(self, today: "calendar.Date") -> None:
        """They were set by mistake. If they made a replay of the Daily in progress, it counts."""
        ledger = self.ledger
        ledger.forget_dates_from(today)
        changes = {"ledger": ledger.text()}
        record = self.games.get(DAILY)
        if record:
            record.replay = False
            changes[DAILY] = record.text()
        self.store.commit(changes)

    def start_daily(self, date: "calendar.Date", standing: int) -> Record:
        """`standing` is what daily_standing() gave, which takes a board a while to find."""
        if DAILY in self.games:
            raise IllegalMove("finish the Daily in progress first, or give it up")
        record = Record(daily_table(*date))
        record.replay = standing != OPEN
        self.change("date", calendar.day_number(date))
        return self._start(record, self.store.get("seen"))

    def start_practice(self, code: str = "") -> Record:
        """Start on a friend's code or a fresh one. Any Practice game in progress is discarded."""
        record = Record(practice_table(code or code_from(self._entropy(8))))
        before, seen = self.games.get(PRACTICE), self.store.get("seen")
        if before and (before.game.moves or before.assisted):
            seen = (seen + " " + before.table.code)[-7 * _SEEN_CODES :]
        if code:  # dice that this player has seen before can't set a best
            record.replay = code in seen or self.store.has_record(prefix(record.table))
        return self._start(record, seen)

    def toggle(self, record: Record, die: int) -> str:
        if not record.game.rolls_left:
            raise IllegalMove("no rolls left")
        record.game.toggle(die)
        if self.unsaved is not record:
            self.save_holds()
        self.unsaved = record
        return narration.toggled(record.game, die)

    def save_holds(self) -> None:
        if self.unsaved:
            self._save(self.unsaved)

    def roll(self, record: Record) -> str:
        record.game.roll()
        self._save(record)
        return narration.rolled(record.game)

    def score(self, record: Record, line: int) -> str:
        extra = record.game.earns_extra
        record.game.score(LINES[line])
        if record.ended:
            self._log(record)
        else:
            self._save(record)
        return narration.scored(record.game, line, extra)

    def undo(self, record: Record) -> str:
        record.undo()
        self._save(record)
        return "Undone. " + narration.position(record.game)

    def assist(self, record: Record) -> None:
        """Call before showing the coach's view of a game in progress."""
        if record.mode == DAILY:
            raise IllegalMove("no hints in a Daily")
        if not record.assisted:
            record.assisted = True
            self._save(record)

    def give_up(self, record: Record) -> None:
        record.given_up = True
        self._log(record)

    def put_aside(self, key: str) -> None:
        """Keep what a newer release wrote, under another key, rather than write over it."""
        self.store.commit({key: "", "x" + key: self.store.get(key)})
        self.set_aside = True

    def _start(self, record: Record, seen: str) -> Record:
        self.save_holds()
        self.games[record.mode] = record
        self.store.commit({record.mode: record.text(), "mode": record.mode, "seen": seen})
        return record

    def _save(self, record: Record) -> None:
        if self.unsaved is record:
            self.unsaved = None
        self.store.commit({record.mode: record.text()})

    def _log(self, record: Record) -> None:
        if self.unsaved is record:
            self.unsaved = None
        del self.games[record.mode]
        ledger = self.ledger
        self.new_best = ledger.add(record)
        date = record.table.date or self.today()
        entry = (calendar.day_number(date) if date else 0, record.game.total, record.text())
        self.store.commit({record.mode: "", "ledger": ledger.text()}, entry)
