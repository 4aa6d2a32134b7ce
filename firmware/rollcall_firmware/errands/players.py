"""The requests `players` and `name`. No request removes a player."""

from rollcall import protocol
from rollcall.errors import ProtocolError
from rollcall.play.players import Roster
from rollcall.play.players_logged import CODED, decode, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from rollcall_firmware.kernel.port import Port


def main(port: "Port", words: "list[str]") -> "Iterable[str]":
    if words[0] == "name":
        _name(port, words[1:])
    return _players(port)


def _players(port: "Port") -> "Iterable[str]":
    session, lines = port.app.session, []
    for player in Roster(session).players:
        playing = int(player.id == session.player)
        fields = ("number", player.number), ("id", player.id), ("name", encode(player.name))
        lines.append(protocol.write_fields("player", fields + (("playing", playing),)))
    return lines


def _name(port: "Port", words: "list[str]") -> None:
    app = port.app
    roster, which, text = Roster(app.session), "".join(words[:1]), " ".join(words[1:])
    found = [player for player in roster.players if str(player.number) == which]
    if not (found or which == "new"):
        raise ProtocolError("name whom? a number from the request players, or new")
    try:
        text = decode(text) if text[:1] == CODED else text
        roster.rename(found[0], text) if found else roster.add(text)
    except ValueError as error:
        # An answer is ASCII, whatever the name was.
        raise ProtocolError("".join([letter for letter in str(error) if " " <= letter <= "~"]))
    app.screen.enter()  # it may be showing the name
    app.dirty = True
