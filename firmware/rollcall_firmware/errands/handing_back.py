"""The requests `figures` and `figure`, by which a PC hands back what was played elsewhere."""

from rollcall.errors import ProtocolError
from rollcall.history import told
from rollcall.play.players import Players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from rollcall.play.session import Session
    from rollcall_firmware.kernel.port import Port


def main(port: "Port", words: "list[str]") -> "Iterable[str]":
    app, session = port.app, port.app.session
    ids = [player.id for player in Players(session).players]
    if words == ["figures"]:
        return _figures(session, ids)
    id, begun = told.parts(words)[0], session.saved("daily")
    if id not in ids:
        raise ProtocolError("there is no such player")
    session.as_player(id, lambda: told.take(session, words))
    if begun != session.saved("daily") and app.routes[0].data[:1] == ("daily",):
        app.home()  # from a Daily with no move, which has been played elsewhere
    else:
        app.screen.enter()
        app.dirty = True
    return ()


def _figures(session: "Session", ids: "list[int]") -> "Iterator[str]":
    for id in ids:
        last = session.store.last
        for name, numbers in session.as_player(id, lambda: told.read(session)):
            if any(numbers):
                yield told.line(last, id, name, numbers)
