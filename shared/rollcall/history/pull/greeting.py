"""Finds out what is on the other end of a port, whatever an earlier host left there."""

from rollcall import protocol

from ..people_stored import is_device
from .link import Fault, NoAnswer, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .link import Advice, Link, Steps

_LONGEST_DUMP = 60.0  # seconds for which the rest of an abandoned dump may keep coming
_QUIET = 0.2  # seconds of silence that show that no more replies are on their way
_HELLOS = 5  # answers to compare, at most, in search of two that agree

# A NUL spoils a line that somebody left half typed, so that ending it can't carry it out. Should
# this be the console after all, it ignores a NUL, and runs nothing until it gets a CR.
_GREETING = b"\x00\nhello\n"


class Hello:
    """What a handheld says about itself. `first`, `last` and `pulled` are serials, or 0."""

    def __init__(self, fields: "dict[str, str]") -> None:
        """Raises KeyError, or ValueError."""
        self.fields = fields  # the whole reply, with `firmware` and `board`
        self.device = fields["device"].lower()
        if not is_device(self.device):
            raise ValueError
        self.first = protocol.read_number(fields["first"])
        self.last = protocol.read_number(fields["last"])
        self.pulled = protocol.read_number(fields["pulled"])


def greet(link: "Link") -> "Steps[Hello]":
    """The answer has no checksum, so it is believed only once it has come twice."""
    answers = [(yield from _hello_after_silence(link))]
    while len(answers) < _HELLOS:
        try:
            lines = yield from link.request("hello")
        except (NoAnswer, Refused):
            lines = []
        hellos = list(filter(_is_hello, lines))
        answer = hellos[0] if hellos else (yield from _hello_after_silence(link))
        if answer in answers:
            return _read_hello(answer, link)
        answers.append(answer)
    raise Fault(
        "the answer on %s was garbled %d times. Try again, with another cable or USB socket"
        % (link.name, _HELLOS)
    )


def resynchronise(link: "Link", hello: Hello) -> "Steps[None]":
    """Drop whatever is on its way, so that the next reply belongs to the next request."""
    if (yield from greet(link)).device != hello.device:
        raise Fault("the handheld was wiped or swapped just now. Try again")


def on_console(name: str, advice: "Advice") -> str:
    return "%s is the board's console port. %s" % (name, advice.console)


def _hello_after_silence(link: "Link") -> "Steps[str]":
    yield from link.send(_GREETING)
    give_up = link.deadline
    latest = give_up + _LONGEST_DUMP
    reply = ""
    while True:
        line = yield from link.next_line()
        if line is None:
            break
        if _is_hello(line):
            reply = line
        elif line.startswith("score "):
            link.keep_waiting()
            give_up = min(latest, link.deadline)
        # An earlier host may have left a hello unread. Ours is the one that nothing follows.
        settled = reply and line == protocol.OK
        link.deadline = min(give_up, link.now() + _QUIET) if settled else give_up
    if reply:
        return reply
    if link.looks_like_console():
        raise Fault(on_console(link.name, link.advice))
    raise NoAnswer("no handheld answered on %s. %s" % (link.name, link.advice.silence))


def _is_hello(line: str) -> bool:
    """True even if a byte of it is garbled."""
    return line.startswith("hello ") and "=" in line or "product=rollcall" in line


def _read_hello(line: str, link: "Link") -> Hello:
    try:
        fields = protocol.read_fields("hello", line)
        if fields.get("product") != "rollcall":
            raise Fault("the device on %s is not a Roll Call handheld" % link.name)
        version = protocol.read_number(fields["protocol"])
        if version != protocol.VERSION:
            raise Fault(
                "the handheld speaks protocol %d, and this rollcall speaks %d. %s"
                % (version, protocol.VERSION, link.advice.newer)
            )
        return Hello(fields)
    except (KeyError, ValueError):
        raise Fault("the answer on %s was garbled (%s). Try again" % (link.name, line[:120]))
