"""Pulls a handheld into this browser. The page works the port, and asks for one step at a time."""

from binascii import hexlify, unhexlify

from rollcall import calendar
from rollcall.history.enrolling import enrol_players_of
from rollcall.history.people import ME
from rollcall.history.pull import flow
from rollcall.history.pull.greeting import greet
from rollcall.history.pull.link import Advice, Fault, Link
from rollcall.history.pull.place import Place
from rollcall.history.text import count
from rollcall.words import sentence

from .friends import called, namesake_notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall.history.game import Game
    from rollcall.history.keeping import Keeper
    from rollcall.history.pull.haul import Haul
    from rollcall.history.pull.link import Steps, T

    from .visit import Data, Visit

_LOGS = "logs"  # the key of how far each handheld's log has been read, as DEVICE=SERIAL ...
_PAUSE = b""  # nothing to write: the page saves, draws, and asks again
_AT_A_TIME = 5
_ADVICE = Advice(
    console="Connect again, and choose its other port",
    silence="A handheld has two ports, and only one of them answers. Check that its game is"
    " running, connect again, and choose the other",
    newer="Go online, and choose Update on Home",
)
_CUTS = {"lost": "the connection was lost", "stopped": "you stopped it"}


class Pulling(Place):
    name = "this browser"

    def __init__(self, visit: "Visit") -> None:
        self.visit = visit  # a new one whenever another tab has saved
        self.seconds, self.clock, self.saving = 0.0, [0] * 6, True  # as the page last gave them
        self.doing, self.percent = "Looking for a handheld.", 0
        self.said: "list[str]" = []
        self.wanted: "bytes | None" = _PAUSE
        self._steps = self._run()
        next(self._steps)

    def _run(self) -> "Steps[None]":
        yield _PAUSE
        link = Link("this port", _ADVICE, lambda: self.seconds)
        hello = yield from greet(link)
        yield from flow.pull(link, hello, self)

    def step(self, arrived: bytes, cut: str) -> None:
        """Raises StopIteration, or Fault. A cut is felt only once the port is needed."""
        if cut and self.wanted != _PAUSE:
            self.wanted = self._steps.throw(Fault(_CUTS[cut]))
        else:
            self.wanted = self._steps.send(arrived)

    def _logs(self) -> "dict[str, str]":
        pairs = [word.partition("=") for word in self.visit.store.get(_LOGS).split()]
        return {device: serial for device, _, serial in pairs if calendar.is_number(serial)}

    def read_through(self, device: str) -> int:
        return int(self._logs().get(device, 0))

    def holds(self, game: "Game") -> bool:
        shelf, claim = self.visit.shelf, (game.serial, game.record, game.total)
        return bool(shelf.find(game)) or any(
            (it.serial, it.record, it.total) == claim for it in shelf.games(device=game.device)
        )

    def serials_held(self, device: str, after: int) -> "set[int]":
        return {it.serial for it in self.visit.shelf.games(device=device) if it.serial > after}

    def keep(self, haul: "Haul") -> "Steps[None]":
        yield from self._check(haul.games)
        visit = self.visit
        if self.read_through(haul.device) < haul.after:
            raise Fault("this browser's saves were replaced meanwhile. Connect again")
        visit.shelf.read_all()
        haul.take_into(visit.shelf)
        haul.notes += enrol_players_of(visit.shelf, visit.household, haul.device)
        logs = self._logs()
        logs[haul.device] = str(haul.through)
        visit.store.commit({_LOGS: " ".join([it + "=" + logs[it] for it in sorted(logs)])})
        visit.recount()
        self.doing, self.percent = "Bringing the handheld up to date.", 100
        yield _PAUSE
        if not self.saving:
            raise Fault("this browser is not saving, so the handheld has been left as it was")

    def _check(self, games: "list[Game]") -> "Steps[None]":
        """A few at a time, so that the page stays alive."""
        self.visit.shelf.read_all()
        new = [game for game in games if not self.visit.shelf.find(game)]
        for done, game in enumerate(new):
            if done % _AT_A_TIME == 0:
                self.doing = "Checking every move of %s." % count(len(new), "game")
                self.percent = 50 + 50 * done // len(new)
                yield _PAUSE
            game.check()

    def change(self, work: "Callable[[Keeper], T]") -> "T":
        self.visit.shelf.read_all()
        result = work(self.visit.shelf)
        self.visit.recount()
        return result

    def now(self) -> "tuple[calendar.Date, tuple[int, int, int]]":
        year, month, day, hour, minute, second = self.clock
        if not calendar.FIRST_YEAR <= year <= calendar.LAST_YEAR:
            raise Fault("this computer's clock says that the year is %d" % year)
        return (year, month, day), (hour, minute, second)

    def progress(self, done: int, expected: int) -> None:
        self.doing, self.percent = "Reading its games.", 50 * done // expected

    def called(self, player: str) -> str:
        return called(self.visit, player)

    def report(self, haul: "Haul") -> None:
        self.said += haul.words("the handheld", self.called)
        if haul.player != ME:
            self.say("If that is you, join the two under Players.")
        self.said += namesake_notes(haul.namesakes) + haul.notes

    def say(self, sentence: str) -> None:
        self.said.append(sentence)

    warn = say


def begin_pull(visit: "Visit") -> None:
    visit.pulling = Pulling(visit)


def step_pull(
    visit: "Visit", arrived: str, cut: str, seconds: float, clock: "list[int]", saving: bool
) -> "Data":
    """Bytes go as hex. `cut` is why the port can't be used any more, if so."""
    pulling = visit.pulling
    if not pulling:
        raise ValueError("connect the handheld again")
    pulling.visit, pulling.seconds, pulling.clock, pulling.saving = visit, seconds, clock, saving
    try:
        pulling.step(unhexlify(arrived.encode()), cut)
    except (StopIteration, Fault) as end:
        visit.pulling = None
        return {"said": pulling.said, "fault": sentence(end) if isinstance(end, Fault) else ""}
    write = None if pulling.wanted is None else hexlify(pulling.wanted).decode()
    return {"write": write, "doing": pulling.doing, "percent": pulling.percent}
