"""Entering faces on the scorepad, for the turn in hand or to correct an earlier one."""

from rollcall.errors import IllegalMove
from rollcall.sheet.table import DICE
from rollcall.together import PAD, pad
from rollcall.together.turns import PastTurn
from rollcall.words import together as words

from .boards import board, pad_sheet
from .entering import Entry
from .playing import in_progress, moved, seated, shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.together import Together

    from .visit import Data, Visit


def entry(visit: "Visit") -> "Data | None":
    """The faces, and the sheet that they are for. With all five, it has what each line pays."""
    record = in_progress(visit, PAD)
    if not record:
        return None
    entered = Entry(visit.store, record)
    past = None if entered.turn is None else PastTurn(record, entered.turn)
    seat = past.seat if past else record.seat
    sheet, remark = pad_sheet(record, seat), ""
    lines = sheet["upper"] + sheet["lower"]
    if past:
        for line in lines:
            line["turn"] = None
        lines[past.line]["filled"] = None
    if len(entered.faces) == DICE:
        game = pad.before(record, past.number if past else record.turns)
        game.dice = tuple(entered.faces)
        dealt = board(game)
        _offer(lines, dealt["sheet"]["upper"] + dealt["sheet"]["lower"])
        remark = dealt["fiveAlike"]
    return {
        "faces": entered.faces,
        "typed": bool(entered.typed),
        "complete": len(entered.faces) == DICE,
        "seat": seat,
        "sheet": sheet,
        "fiveAlike": remark,
        "correcting": past
        and {"round": past.round + 1, "line": past.line, "words": _was(visit, record, past)},
    }


def _offer(lines: "list[Data]", offers: "list[Data]") -> None:
    """Not a line that a later turn has filled, unless a joker may go nowhere else."""
    offers = [offer for offer in offers if offer["offer"]]
    for offer in [it for it in offers if lines[it["line"]]["filled"] is None] or offers:
        lines[offer["line"]].update(offer)


def _was(visit: "Visit", record: "Together", past: PastTurn) -> str:
    return "Correcting round %d: %s." % (past.round + 1, words.entered(past, seated(visit, record)))


def enter_face(visit: "Visit", at: str, face: int) -> "Data":
    record = shown(visit, PAD, at)
    entered = Entry(visit.store, record)
    if record.ended and entered.turn is None:
        raise IllegalMove("that was the last turn")
    entered.retype(entered.typed + [face])
    if len(entered.typed) < DICE:
        return moved("%d." % face)
    return moved("%d %d %d %d %d. Choose a line." % tuple(entered.typed))


def begin_correction(visit: "Visit", at: str, turn: int) -> "Data":
    """Scoring then rewrites that turn, and Undo calls it off."""
    record = shown(visit, PAD, at)
    Entry(visit.store, record).correct(turn)
    was = _was(visit, record, PastTurn(record, turn))
    return moved(was + " Choose a line, or enter new dice.")
