"""Reads a handheld's log, and asks again for what was damaged on the way."""

from rollcall.protocol import ProtocolError, read_entry

from .greeting import resynchronise
from .link import Fault, NoAnswer, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall.protocol import LoggedGame

    from .greeting import Hello
    from .link import Link, Steps

_TRIES = 4  # dumps in a row that lack the same games, before giving up
_CLEAN_DUMPS = 2  # that lack a game, before believing that the handheld can't read it


class Dump:
    """The entries of a log that have arrived whole.

    A handheld finishes each answer before it reads the next request. So a dump is read to its
    end whatever goes wrong in it, and only then is the first missing game asked for again.
    """

    def __init__(
        self, link: "Link", hello: "Hello", progress: "Callable[[int, int], None]"
    ) -> None:
        self._link, self._hello, self._progress = link, hello, progress
        self.entries: "dict[int, LoggedGame]" = {}
        # Of the answer in hand: the serial that it follows, its latest, and whether all is sound.
        self._after = self._latest = 0
        self._sound = True

    def unbroken_through(self, after: int) -> int:
        """The last serial of the run of entries that follows `after`."""
        serial = max(after, self._hello.first - 1)
        while serial + 1 in self.entries:
            serial += 1
        return serial

    def read(self, after: int) -> "Steps[None]":
        """Return once all that the handheld can read after this serial is here, or raise."""
        clean = tries = 0
        while True:
            had = len(self.entries)
            fault: "Fault | None" = None
            self._after = self._latest = self.unbroken_through(after)
            self._sound = True
            try:
                yield from self._link.stream("scores %d" % self._after, self._take)
                clean += self._sound
            except (NoAnswer, Refused) as error:
                fault = error
            missing = self.unbroken_through(after) + 1
            if clean == _CLEAN_DUMPS or not fault and missing > self._hello.last:
                return
            tries = 1 if len(self.entries) > had else tries + 1
            if tries == _TRIES:
                raise fault or Fault(
                    "game %d arrived garbled %d times, and is still on the handheld."
                    " Try again, with another cable or USB socket" % (missing, _TRIES)
                )
            yield from resynchronise(self._link, self._hello)

    def _take(self, line: str) -> None:
        try:
            entry = read_entry(line)
        except ProtocolError:
            self._sound = False
            return
        if entry.serial > self._latest:
            self._latest = latest = entry.serial
            self.entries[latest] = entry
            self._link.keep_waiting()
            self._progress(latest - self._after, max(self._hello.last, latest) - self._after)
