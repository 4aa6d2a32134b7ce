"""The answer to `game`, in pass and play or the scorepad."""

from rollcall.together.parsing import parse

from .state import dice_fields, state_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.together import Together

    from .state import Fields


def main(mode: str, text: str, shown: object) -> str:
    return state_line(mode, text, shown, parse, _fields)


def _fields(record: "Together") -> "Fields":
    game = record.game
    fields = ("player", record.seat + 1), ("round", min(game.round + 1, len(game.sheet)))
    return fields + (() if record.mode == "pad" else dice_fields(game)) + (("total", game.total),)
