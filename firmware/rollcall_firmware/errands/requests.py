"""The list of serial requests, and the answers that kernel/port.py does not send elsewhere.

docs/developing/protocol.md is their manual.
"""

from rollcall import __version__, calendar, protocol
from rollcall.errors import ProtocolError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from rollcall_firmware.kernel.port import Port


class Request:
    def __init__(
        self,
        name: str,
        most: int,
        form: str,
        purpose: str,
        answer: "Callable[[Port, list[str]], Iterable[str]] | None" = None,
    ) -> None:
        """`most` words may follow its name, in that `form`. One with no `answer` is answered by
        the port or by another errand, and is here for `help` and to refuse extra words."""
        self.name, self.most, self.form = name, most, form
        self.purpose, self.answer = purpose, answer


def main(port: "Port", words: "list[str]") -> "Iterable[str]":
    """The lines that answer a request, made as they are asked for. May raise ProtocolError."""
    for request in _REQUESTS:
        if request.name == words[0]:
            if len(words) - 1 > request.most or not request.answer:
                raise ProtocolError("too many words; the form is: " + request.name + request.form)
            return request.answer(port, words[1:])
    raise ProtocolError("unknown request %s; try help" % words[0])


def _hello(port: "Port", _: "list[str]") -> "Iterable[str]":
    board = port.app.board
    fields = (
        ("product", "rollcall"),
        ("protocol", protocol.VERSION),
        ("firmware", __version__),
        ("board", board.name.replace(" ", "_")),
        ("device", board.store.device),
        ("first", board.store.first),
        ("last", board.store.last),
        ("pulled", port.app.session.setting("pulled")),
    )
    return (protocol.write_fields("hello", fields),)


def _scores(port: "Port", words: "list[str]") -> "Iterable[str]":
    after = protocol.read_number(words[0]) if words else 0
    return map(protocol.write_entry, port.app.board.store.entries(after))


def _pulled(port: "Port", words: "list[str]") -> "Iterable[str]":
    serial = protocol.read_number(words[0] if words else "")
    store = port.app.board.store
    if serial > store.last:
        raise ProtocolError("the last game is %d" % store.last)
    port.app.session.change("pulled", min(serial, store.last_saved))
    return ()


def _date(port: "Port", words: "list[str]") -> "Iterable[str]":
    app = port.app
    if words:
        try:
            date = calendar.parse(words[0])
        except ValueError as error:
            raise ProtocolError(str(error))
        before = app.board.clock.now()
        noon = (12, 0, 0)
        time = protocol.read_time(words[1]) if words[1:] else before[1] if before else noon
        app.board.clock.set(date, time)
        app.session.change("date", calendar.day_number(date))
        app.screen.enter()  # it may be showing the date
        app.dirty = True
    now = app.board.clock.now()
    return ("date " + (calendar.iso(now[0]) + " %02d:%02d:%02d" % now[1] if now else "unknown"),)


def _update(port: "Port", _: "list[str]") -> "Iterable[str]":
    port.app.session.catch_up()
    refusal = port.app.board.hand_over()
    if refusal:
        raise ProtocolError(refusal)
    port.handing_over = True
    return ()


def _help(port: "Port", _: "list[str]") -> "Iterable[str]":
    return ("help %s%s: %s" % (each.name, each.form, each.purpose) for each in _REQUESTS)


_REQUESTS = (
    Request("hello", 0, "", "name this handheld and its log", _hello),
    Request("game", 0, "", "show the game in progress"),
    Request("scores", 1, " [AFTER]", "list the logged games, or those after a number", _scores),
    Request("pulled", 1, " NUMBER", "note that games up to this one are safe on a PC", _pulled),
    Request("date", 2, " [YYYY-MM-DD [HH:MM[:SS]]]", "show or set the clock", _date),
    Request("players", 0, "", "list the players"),
    Request("name", 9, " NUMBER|new NAME", "name a player, or add one"),
    Request("figures", 0, "", "list each player's bests and streak"),
    Request("figure", 11, " ID NAME NUMBERS CHECKSUM", "change one, as pull does"),
    Request("update", 0, "", "restart, and give the drive to the PC", _update),
    Request("help", 0, "", "list the requests", _help),
    Request("memory", 0, "", "show how many bytes are free"),
    Request("press", 9, " [long] 1-5|roll|score|1+5", "work a button"),
    Request("narrate", 1, " [on|off]", "send all that the handheld says"),
)
