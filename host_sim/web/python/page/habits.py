"""The player's costliest habits, worked out a game at a time.

What each game showed is `known` to the page, which keeps it apart from the saves: it is long, and
can always be worked out again. It is a checksum, and then a word for each game.
"""

from binascii import crc32

from rollcall.coach import findings
from rollcall.coach.habits import held
from rollcall.history import habit_games
from rollcall.sheet.parsing import parse
from rollcall.words import habits as words

from .coaching import SLICE, adviser_of
from .retrying import as_played

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.history.game import Game

    from .visit import Data, Visit

_EDITION = "H1"  # change it when a game would show other slips, so that they are worked out anew
_READ_AT_A_TIME = 200  # games


def _tag(text: str) -> str:
    return "%08x" % crc32((_EDITION + text).encode())


def _written(slips: "list[findings.Slip]") -> str:
    return "".join([",%d.%d.%d" % (slip.habit, slip.cost, slip.turn) for slip in slips])


def _read(text: str) -> "list[findings.Slip]":
    return [findings.Slip(*map(int, slip.split("."))) for slip in text.split(",")[1:]]


class Study:
    def __init__(self, visit: "Visit", known: str) -> None:
        self._unread: "Iterator[Game] | None" = visit.shelf.played_by(visit.label)
        self._wrong = visit.people.person(visit.label).wrong
        check, _, rest = known.partition(" ")
        self._had = {word[:8]: word[8:] for word in rest.split()} if check == _tag(rest) else {}
        self._solo: "list[Game]" = []
        self._games: "list[Game]" = []
        self._tags: "list[str]" = []
        self._slips: "dict[str, str]" = {}
        self._work = self._go_through()

    def _read_on(self, unread: "Iterator[Game]") -> None:
        """Chooses the games, once it has read them all."""
        games = [game for _, game in zip(range(_READ_AT_A_TIME), unread)]
        self._solo += [game for game in games if habit_games.is_solo(game)]
        if len(games) < _READ_AT_A_TIME:
            self._games = habit_games.chosen(self._solo, self._wrong)
            self._tags = [_tag(game.own) for game in self._games]
            self._slips = {tag: self._had[tag] for tag in self._tags if tag in self._had}
            self._unread, self._solo = None, []

    def _go_through(self) -> "Iterator[None]":
        adviser = adviser_of("habits")
        for game, tag in zip(self._games, self._tags):
            if tag not in self._slips:
                slips = yield from findings.slips_of(adviser, parse(game.own))
                self._slips[tag] = _written(slips)

    def advance(self) -> "Data":
        """`known` is "" unless this has finished a game, and `found` is None until the last."""
        if self._unread:
            self._read_on(self._unread)
        if self._unread:
            return {"games": 0, "done": 0, "known": "", "found": None}
        before = len(self._slips)
        for _ in zip(range(SLICE), self._work):
            pass
        done = [tag for tag in self._tags if tag in self._slips]
        known = " ".join([tag + self._slips[tag] for tag in done]) * (len(self._slips) > before)
        return {
            "games": len(self._games),
            "done": len(done),
            "known": known and "%s %s" % (_tag(known), known),
            "found": self._found() if len(done) == len(self._games) else None,
        }

    def _found(self) -> "Data":
        games = [_read(self._slips[tag]) for tag in self._tags]
        habits = [
            _habit(found, self._games[found.game], games[found.game][found.slip])
            for found in findings.costliest(games)
        ]
        more = words.caution(len(games)) if habits else words.NONE
        return {"source": " ".join([words.source(len(games)), more]).strip(), "habits": habits}


def _habit(found: findings.Finding, logged: "Game", slip: findings.Slip) -> "Data":
    told, record = words.HABITS[found.habit], parse(logged.own)
    game, move = record.before(slip.turn).game, record.game.moves[slip.turn]
    return {
        "title": told.title,
        "cost": words.cost(found),
        "howOften": words.how_often(found),
        "meaning": told.meaning,
        "advice": told.advice,
        "serial": logged.number,
        "turn": slip.turn,
        "dice": game.dice,
        "held": held(game.dice, move) or (),
        "played": as_played(game.dice, move, slip.cost),
    }


def begin_habits(visit: "Visit", known: str) -> "Data":
    visit.studying = Study(visit, known)
    return visit.studying.advance()


def work_on_habits(visit: "Visit") -> "Data | None":
    """Does a slice. None means that another tab has saved, and the work must be begun again."""
    return visit.studying.advance() if visit.studying else None
