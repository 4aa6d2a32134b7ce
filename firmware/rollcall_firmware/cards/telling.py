"""What the history and the serial link say about a cards game."""

from rollcall.cards.choosing import summary
from rollcall.cards.options import CARD_NAMES
from rollcall.cards.parsing import parse, parse_head
from rollcall.sheet.record import BadRecord

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.protocol import LoggedGame
    from rollcall.store import Store

    from ..app import App
    from ..layouts.views import Row


def history_row(app: "App", entry: "LoggedGame") -> "Row":
    def show() -> None:
        from .opening import look_back

        look_back(app, entry.record)

    try:
        head = parse_head(entry.record)
    except BadRecord:
        return "Game", str(entry.total), "It needs a newer Roll Call.", lambda: None
    name = head.mode[0].upper() + head.mode[1:]
    value = str(entry.total or "Lost")
    return name, value, summary(head.options), show


def game_fields(store: "Store", mode: str) -> "tuple[tuple[str, object], ...]":
    """The answer to the serial request `game`."""
    from rollcall.protocol import ProtocolError

    from .saves import in_play

    text = store.get(mode)
    try:
        record = in_play[0] if in_play and in_play[0].text() == text else parse(text)
    except BadRecord as error:
        raise ProtocolError(str(error))
    game = record.game
    round = game.round
    return (
        ("mode", mode),
        ("player", round.player + 1),
        ("card", CARD_NAMES[round.card].lower()),
        ("throws_left", 0 if game.over else game.throws_left),
        ("score", round.score),
        ("head_start", round.head_start),
        ("total", sum(game.scores[round.player])),
        ("record", record.text()),
    )
