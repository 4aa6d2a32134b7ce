"""The browser's history: every game as a line of one long text, in the order of their days.

A visit that only plays looks for the few lines that it needs, and never reads the rest. Work on the
whole history reads them all once, and text() writes them again. See docs/developing/site.md.
"""

from unicodedata import normalize

from rollcall.history.game import Game
from rollcall.history.keeping import Keeper
from rollcall.history.ordering import in_order
from rollcall.history.records import LINKED
from rollcall.play.players_logged import CODED, decode, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

_LOGGED, _IMPORTED, _ASIDE = "l", "i", "a"
_NO_SEATS = "-"
_words: "dict[str, str]" = {}
_labels: "dict[str, str]" = {}


def _word(label: str) -> str:
    if label not in _words:
        _words[label] = encode(label)
    return _words[label]


def _label(word: str) -> str:
    if word not in _labels:
        _labels[word] = decode(word)
    return _labels[word]


def _line(game: Game) -> str:
    kind = _ASIDE if game.fault else _LOGGED if game.logged else _IMPORTED
    results = ",".join(["%d.%d" % result for result in game.results]) or _NO_SEATS
    record = game.record
    if game.fault:  # it can hold any text at all
        results, record = encode(game.fault), encode(record)
    players = ",".join(map(_word, game.players))
    told = game.number, game.day, game.total, game.device, game.serial, kind, players, results
    return ";%d %d %d %s %d %s %s %s " % told + record


def game_in(line: str) -> Game:
    """Without its semicolon. Raises ValueError."""
    number, day, total, device, serial, kind, players, results, record = line.split(" ")
    game = Game(device, int(serial), record, int(total), int(day))
    game.number, game.logged, game.checked = int(number), kind == _LOGGED, True
    game.players = [_label(word) for word in players.split(",")]
    if kind == _ASIDE:
        game.fault, game.record = decode(results), decode(record) if record[:1] == CODED else record
    elif results != _NO_SEATS:
        game.results = tuple([(int(it[:-2]), it[-1] == "1") for it in results.split(",")])
    return game


class Shelf(Keeper):
    def __init__(self, lines: bytes = b"", last: int = 0) -> None:
        """`last` is the highest number that a game has had."""
        super().__init__(normalize)
        self._lines, self.last = lines, last
        self.moved: "dict[str, set[int]]" = {}  # the numbers of the games taken from each player
        self._all: "dict[int, Game] | None" = None  # by number, while they are all read
        self._ids: "dict[tuple[str, int, str], Game]" = {}  # the sound ones, meanwhile
        self._stale = False  # whether the lines are behind those
        self.changed = False  # since the caller last cleared it

    def text(self) -> bytes:
        if self._stale and self._all is not None:
            games = in_order(self.games(), lambda game: game.day)
            self._lines, self._stale = "".join(map(_line, games)).encode(), False
        return self._lines

    def rest(self) -> None:
        """Let go of the games that were read, which would slow every collection."""
        self.text()
        self._all, self._ids = None, {}

    def read_all(self) -> "dict[int, Game]":
        if self._all is None:
            self._all = {}
            for line in self._lines.decode().split(";")[1:]:
                self._note(game_in(line))
        return self._all

    def _note(self, game: Game) -> None:
        self.read_all()[game.number] = game
        if not game.fault:
            self._ids[game.device, game.serial, game.record] = game

    def newest(self, having: str, also: str = "") -> "Iterator[Game]":
        """The sound games whose lines have these in them, the latest day first."""
        lines, wanted, second = self.text(), having.encode(), also.encode()
        at = lines.rfind(wanted)
        while at >= 0:
            start, end = lines.rfind(b";", 0, at + 1), lines.find(b";", at + 1)
            line = lines[start + 1 : end if end > 0 else len(lines)]
            if second in line:
                game = game_in(line.decode())
                if not game.fault:
                    yield game if self._all is None else self._all[game.number]
            at = lines.rfind(wanted, 0, start) if start else -1

    def _any_with(self, having: str) -> "Iterable[Game]":
        """At least those, without writing the lines anew in the middle of long work."""
        if self._stale:
            return [game for game in self.read_all().values() if not game.fault]
        return self.newest(having)

    def played_by(self, player: str, having: str = "") -> "Iterator[Game]":
        games = self.newest(having, _word(player)) if having else self.newest(_word(player))
        return (game for game in games if player in game.players)

    def numbered(self, number: int) -> "Game | None":
        return (list(self.newest(";%d " % number)) + [None])[0]

    # As a Keeper

    def games(self, player: str = "", device: str = "", seated: bool = False) -> "list[Game]":
        found = [
            game
            for game in self.read_all().values()
            if (not player or player in game.players)
            and device in ("", game.device)
            and (game.results or not seated)
        ]
        return in_order(found, lambda game: game.number + (self.last if game.fault else 0))

    def find(self, game: Game) -> "Game | None":
        if self._all is None:
            same = self.newest(" %s %d " % (game.device, game.serial))
            held = ([it for it in same if it.record == game.record] + [None])[0]
        else:
            held = self._ids.get((game.device, game.serial, game.record))
        return held if held and held.total == game.total else None

    def beginning(self, start: str) -> "list[Game]":
        found = [game for game in self._any_with(start) if game.own.startswith(start)]
        return in_order(found, lambda game: game.number)

    def linked(self) -> "list[Game]":
        found = [game for game in self._any_with(" 0 %s " % _IMPORTED) if game.serial == LINKED]
        return in_order(found, lambda game: game.number)

    def attempts(self, after: int = 0, player: str = "") -> "list[Game]":
        found = []
        for game in self.played_by(player, "S1D") if player else self.newest("S1D"):
            if game.day <= after:
                break
            found += [game] * game.is_attempt
        return in_order(found, lambda game: game.number)

    def players(self) -> "list[str]":
        return sorted({it for game in self.read_all().values() for it in game.players} - {""})

    def add(self, games: "Sequence[Game]") -> None:
        self.changed |= bool(games)
        for game in games:
            if not game.number:  # one from saves of version 1 comes with its number
                game.number = self.last = self.last + 1
        latest = self._lines[self._lines.rfind(b";") + 1 :].split(b" ")[1:2]
        for game in games:
            in_turn = len(games) == 1 and game.logged and game.day >= int(b"".join(latest) or b"0")
            if self._all is None and in_turn and not game.fault:
                self._lines += _line(game).encode()
            else:
                self._note(game)
                self._stale = True
        if self._stale and games:
            self._drop_needless_asides()

    def _drop_needless_asides(self) -> None:
        seen = set()
        for game in in_order(
            [it for it in self.read_all().values() if it.fault], lambda it: it.number
        ):
            key = game.device, game.serial, game.record
            if key in self._ids or (key, game.total) in seen:
                del self.read_all()[game.number]
            seen.add((key, game.total))

    def update(self, game: Game) -> None:
        self.remove(game)
        self._note(game)

    def note_taken(self, game: Game, player: str) -> None:
        self.moved.setdefault(player, set()).add(game.number)
        self.changed = True

    def notes_of_taking(self) -> "list[tuple[str, int]]":
        return [(player, number) for player in self.moved for number in self.moved[player]]

    def remove(self, game: Game) -> None:
        held = self.read_all().pop(game.number)
        key = held.device, held.serial, held.record
        if key in self._ids and self._ids[key].number == game.number:
            del self._ids[key]
        self._stale = self.changed = True

    def rename(self, old: str, new: str) -> None:
        for game in self.read_all().values():
            if old in game.players:
                game.players = [new if player == old else player for player in game.players]
        if old in self.moved:
            self.moved.setdefault(new, set()).update(self.moved.pop(old))
        self._stale = self.changed = True
