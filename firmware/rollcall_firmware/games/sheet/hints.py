"""The coach's best move and its reason, ready to be shown and said."""

from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.words import capital
from rollcall.words.coach import move_label
from rollcall_firmware.kernel.scenes import WORDING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.reasons import Reason
    from rollcall_firmware.kernel.app import App


class Hint:
    # errands/wording.py sets these.
    notes: "tuple[str, ...]"  # the reason, in the room that the panel has for it
    cost: str  # of the other move
    words: str  # to say

    def __init__(self, app: "App", reason: "Reason", against_own: bool) -> None:
        self.reason, self.against_own, move = reason, against_own, reason.best.move
        self.line = SCORE_MOVES.index(move) if move in SCORE_MOVES else None
        self.holds = max(ROLL_MOVES.find(move), 0)
        self.label = capital(move_label(reason.dice, move))
        self.best = "Best: " + self.label
        app.errand(WORDING, app, reason, against_own, self)
