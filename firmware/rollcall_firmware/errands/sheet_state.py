"""The answer to `game`, in a Daily or Practice."""

from rollcall.sheet.parsing import parse

from .state import dice_fields, state_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record

    from .state import Fields


def main(mode: str, text: str, shown: object) -> str:
    return state_line(mode, text, shown, parse, _fields)


def _fields(record: "Record") -> "Fields":
    game = record.game
    return (("round", game.round + 1),) + dice_fields(game) + (("total", game.total),)
