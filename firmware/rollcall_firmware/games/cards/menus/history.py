"""What the history and the data port tell of a cards game."""

from rollcall.cards.options import CARD_NAMES
from rollcall.cards.record import parse_head
from rollcall.words import capital
from rollcall.words.cards.summing_up import summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record
    from rollcall.store.log import LoggedGame

    from ....interfaces.rows import Row
    from ....shell.app import App


def history_row(app: "App", game: "LoggedGame") -> "tuple[Row, str]":
    """Its row, and the same in words. May raise BadRecord."""

    def show() -> None:
        app.open("games.cards.menus.starting.LayingOut", "", game.record)

    record = parse_head(game.record)
    name, value = capital(record.mode), str(game.total or "Lost")
    return (name, value, summary(record.options), show), "%s, %s." % (name, value)


def serial_fields(record: "Record") -> "tuple[tuple[str, object], ...]":
    game, round = record.game, record.game.round
    return (
        ("player", round.player + 1),
        ("card", CARD_NAMES[round.card].lower()),
        ("throws_left", 0 if game.over else game.throws_left),
        ("score", round.score),
        ("head_start", round.head_start),
        ("total", sum(game.scores[round.player])),
    )
