"""The answer to `game`, whatever the game."""

from rollcall.errors import BadRecord, ProtocolError
from rollcall.protocol import write_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from rollcall.sheet.game import Game

    Fields = tuple[tuple[str, object], ...]


def state_line(
    mode: str,
    text: str,
    shown: "Any",
    parse: "Callable[[str], Any]",
    fields_of: "Callable[[Any], Fields]",
) -> str:
    """`shown` is the record that is on the display, or None."""
    try:
        record = shown if shown and shown.text() == text else parse(text)
    except BadRecord as error:
        raise ProtocolError(str(error))
    return write_fields("game", (("mode", mode),) + fields_of(record) + (("record", text),))


def dice_fields(game: "Game") -> "Fields":
    return (
        ("dice", "%d%d%d%d%d" % game.dice),
        ("held", "".join([str(game.holds >> die & 1) for die in range(5)])),
        ("rolls_left", game.rolls_left),
    )
