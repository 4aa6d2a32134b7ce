"""A turn with the coach at hand: in Practice, a replay or a retry."""

from rollcall.words import sentence
from rollcall.words.coach import NO_COACH, warning
from rollcall_firmware.kernel.keymap import BACK, CHOOSE, DICE, LIST, PREVIOUS
from rollcall_firmware.kernel.ui import REFUSED
from rollcall_firmware.widgets.offers import Offer

from .asking import Asking
from .hints import Hint, why_page
from .turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.reasons import Reason
    from rollcall.sheet.game import Game
    from rollcall.sheet.record import Record
    from rollcall_firmware.kernel.app import App

    from .thinker import Thinker


class Coached(Turn):
    coached = True
    against = ""  # the move that a hint is set against, in place of the runner-up

    def __init__(self, app: "App", record: "Record", thinker: "Thinker") -> None:
        super().__init__(app, record)
        self.thinker = thinker

    def note_help(self) -> None:
        """The coach is about to be heard."""
        raise NotImplementedError

    def tick(self, now: int) -> int:
        idle = self.coached and not self.animation.playing
        if idle and self.thinker.think(self.record.game, self.against):
            return 0
        return super().tick(now)

    def hint(self, move: str = "") -> None:
        """Set against the player's own move, if one is given. A second press tells all of why."""
        if self.view.hint:
            self.tell_why(self.view.hint.reason)
            return
        move = self.against or move
        reason = self.reason(self.record.game, move)
        if reason:
            hint = self.view.hint = Hint(self.app, reason, bool(move))
            self.controls, self.view.cursor = (DICE, -1) if hint.line is None else (LIST, hint.line)
            self.app.say(hint.words)

    def reason(self, game: "Game", move: str) -> "Reason | None":
        """Or else it says that there is no coach."""
        reason = self.thinker.reason(game, move)
        self.note_help() if reason else self.refuse()
        return reason

    def refuse(self) -> None:
        self.view.notes = ("No coach: table unusable",)
        self.app.sound.effect("refusal")
        self.app.say(NO_COACH, sentence(self.thinker.trouble))

    def tell_why(self, reason: "Reason") -> None:
        self.clear_notes()
        self.app.open(why_page(self.app, reason))

    def clear_notes(self) -> None:
        self.view.hint, self.view.notes, self.view.aside = None, (), ""

    def step_in(self, move: str, cost: int, go_on: Offer) -> None:
        """Before a costly move. `go_on` is the way to do without a better one."""
        app, view = self.app, self.view
        answers = {
            BACK: Offer("Retry", "try again", lambda: app.say(self.again())),
            PREVIOUS: Offer("Show", "show me", lambda: self.hint(move)),
            CHOOSE: go_on,
        }
        self.clear_notes()
        view.status, view.tone, view.notes = warning(cost), REFUSED, ("There is a better move",)
        app.sound.effect("refusal")
        app.open(Asking(app, view, answers))
