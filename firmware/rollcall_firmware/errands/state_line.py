"""The answer to `game`, whatever the game."""

from rollcall.errors import BadRecord, ProtocolError
from rollcall.play import BY_KEY
from rollcall.protocol import write_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from rollcall.cards.record import Record

    Fields = tuple[tuple[str, object], ...]


def state_line(mode: str, text: str, record: "Any") -> str:
    fields = _cards(record) if BY_KEY[mode].game == "cards" else _sheet(mode, record)
    return write_fields("game", (("mode", mode),) + fields + (("record", text),))


def from_text(mode: str, text: str, parse: "Callable[[str], Any]") -> str:
    try:
        return state_line(mode, text, parse(text))
    except BadRecord as error:
        raise ProtocolError(str(error))


def _sheet(mode: str, record: "Any") -> "Fields":
    game = record.game
    fields: "Fields" = (("round", min(game.round + 1, len(game.sheet))),)
    if BY_KEY[mode].game == "together":
        fields = (("player", record.seat + 1),) + fields
    if mode != "pad":
        held = "".join([str(game.holds >> die & 1) for die in range(5)])
        dice = "%d%d%d%d%d" % game.dice
        fields += ("dice", dice), ("held", held), ("rolls_left", game.rolls_left)
    return fields + (("total", game.total),)


def _cards(record: "Record") -> "Fields":
    game, round = record.game, record.game.round
    return (
        ("player", round.player + 1),
        ("card", round.card_name.lower()),
        ("throws_left", 0 if game.over else game.throws_left),
        ("score", round.score),
        ("head_start", round.head_start),
        ("total", sum(game.scores[round.player])),
    )
