"""A turn with the coach at hand: in Practice, a replay or a retry."""

from rollcall.words import sentence
from rollcall.words.coach import NO_COACH, warning
from rollcall_firmware.kernel.keymap import BACK, CHOOSE, DICE, LIST, PREVIOUS
from rollcall_firmware.kernel.scenes import WHY, WORDING, Route
from rollcall_firmware.ui import REFUSED
from rollcall_firmware.widgets.offers import Offer

from .asking import Asking
from .hints import Hint
from .thinker import Thinker
from .turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.game import Game
    from rollcall.sheet.record import Record
    from rollcall_firmware.kernel.app import App


class Coached(Turn):
    coached = True
    against = ""  # the move that a hint is set against, in place of the runner-up

    def __init__(self, app: "App", record: "Record") -> None:
        super().__init__(app, record)
        self.thinker = Thinker(app)

    def note_help(self) -> None:
        """The coach is about to be heard."""
        raise NotImplementedError

    def tick(self, now: int) -> int:
        idle = self.coached and not (self.animation.playing or self.record.ended)
        return 0 if idle and self._think_ahead(self.against) else super().tick(now)

    def _think_ahead(self, against: str) -> bool:
        """Only in silence: loading the coach would break a word, and they share a buffer."""
        return not self.app.sound.busy and self.thinker.think(self.record.game, against)

    def hint(self, move: str = "") -> None:
        """Set against the player's own move, if one is given. A second press tells all of why."""
        if self.view.hint:
            self.tell_why(self.view.hint)
            return
        hint = self.view.hint = self.hint_for(self.record.game, self.against or move)
        if hint:
            self.controls, self.view.cursor = (DICE, -1) if hint.line is None else (LIST, hint.line)
            self.app.say(hint.words)

    def hint_for(self, game: "Game", move: str) -> "Hint | None":
        """The hint, or None after telling the player that there is no coach."""
        reason = self.thinker.finish(game, move).reason
        self.note_help() if reason else self.refuse(game, move)
        return Hint(self.app, reason, bool(move)) if reason else None

    def refuse(self, game: "Game", move: str) -> None:
        self.view.notes, self.view.warns = ("No coach: table unusable",), True
        self.app.sound.effect("refusal")
        self.app.say(NO_COACH, sentence(self.thinker.about(game, move).trouble))

    def tell_why(self, hint: Hint) -> None:
        self.clear_notes()
        page = self.app.errand(WORDING, self.app, hint.reason, hint.against_own, None)
        self.app.visit(Route(WHY, *page))

    def clear_notes(self) -> None:
        view = self.view
        view.hint, view.notes, view.aside, view.warns = None, (), "", False

    def step_in(self, move: str, cost: int, go_on: Offer) -> None:
        """Before a costly move. `go_on` is the way to do without a better one."""
        app, view = self.app, self.view
        answers = {
            BACK: Offer("Try", "try again", lambda: app.say(self.again())),
            PREVIOUS: Offer("Show", "show me", lambda: self.hint(move)),
            CHOOSE: go_on,
        }
        self.clear_notes()
        view.status, view.tone, view.notes = warning(cost), REFUSED, ("There is a better move",)
        view.warns = True
        app.sound.effect("refusal")
        app.open(Asking(app, view, answers, "", lambda: self._think_ahead(self.against or move)))
