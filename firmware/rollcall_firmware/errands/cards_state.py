"""The answer to `game`, in Cards or Table."""

from rollcall.cards.parsing import parse

from .state import state_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record

    from .state import Fields


def main(mode: str, text: str, shown: object) -> str:
    return state_line(mode, text, shown, parse, _fields)


def _fields(record: "Record") -> "Fields":
    game, round = record.game, record.game.round
    return (
        ("player", round.player + 1),
        ("card", round.card_name.lower()),
        ("throws_left", 0 if game.over else game.throws_left),
        ("score", round.score),
        ("head_start", round.head_start),
        ("total", sum(game.scores[round.player])),
    )
