"""A sheet game for one, with hints and the trainer where they are allowed."""

from rollcall.errors import IllegalMove
from rollcall.play import sheet as moves
from rollcall.play.trainer import Trainer
from rollcall.sheet.game import SCORE_MOVES
from rollcall.sheet.table import ALL_DICE
from rollcall.words import coach as coaching
from rollcall.words import sheet as narration
from rollcall_firmware.games.sheet.coached import Coached
from rollcall_firmware.games.sheet.routes import to_play, to_verdict
from rollcall_firmware.kernel.keymap import ROLL
from rollcall_firmware.kernel.scenes import GAME_MENU, LOG, Route
from rollcall_firmware.widgets.offers import Offer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import PlainVerdict
    from rollcall.sheet.record import Record
    from rollcall_firmware.kernel.app import App


class Play(Coached):
    def __init__(self, app: "App", record: "Record") -> None:
        super().__init__(app, record)
        self.coached = record.allows_help and record.game.rules.key == "rollcall"
        self._trainer = Trainer(app.session, record)
        self._verdict: "PlainVerdict | None" = None
        if not (record.game.moves or app.keymap.legend):
            self.view.event = "Bottom row: long press"

    def route(self) -> Route:
        # An ended game is here only behind its last banner. It is still in the saves if there was
        # no memory to log it.
        if self.record.ended and not self.app.session.get(self.record.mode):
            return to_verdict(self.record, self._verdict)
        return to_play(self.record, self.whereabouts())

    def menu(self) -> None:
        self.app.visit(Route(GAME_MENU, self.route().data[:2]))

    def show_result(self, words: str) -> None:
        self.app.switch(self.route(), words)

    def hint(self, move: str = "") -> None:
        if not self.coached:
            daily = self.record.mode == "daily"
            raise IllegalMove("no hints in a Daily" if daily else "coach: Roll Call only")
        super().hint(move)

    def note_help(self) -> None:
        moves.assist(self.app.session, self.record)

    def explain_last_move(self) -> None:
        game = self.record.game
        hint = self.hint_for(game.undone(), game.moves[-1])
        if hint:
            self.tell_why(hint)

    def allows(self, move: str) -> bool:
        """False if the trainer steps in, to ask about the move."""
        watched = self.coached and self._trainer.watching
        thought = self.thinker.judge(self.record.game, "") if watched else None
        stopped = self._trainer.stops(move, thought) if thought else None
        if stopped:
            self.step_in(move, stopped.cost, Offer("Keep", "keep mine", self._keep))
        return not stopped

    def _keep(self) -> None:
        self.score(self.view.cursor) if self.choosing else self.play(ROLL)

    def remark(self) -> str:
        self.clear_notes()
        choice = self._trainer.moved()
        if not choice:
            return ""
        self.view.notes = tuple(coaching.remark_lines(choice))
        self.view.warns = len(self.view.notes) > 1  # only a costly move has a better one to name
        return " " + coaching.remark(choice)

    def score(self, line: int) -> None:
        game = self.record.game
        if not self.allows(SCORE_MOVES[line]):
            return
        scored, remark = moves.fill(self.app.session, self.record, line), self.remark()
        if game.over:
            self._verdict = self.app.errand(LOG, self.app.session, self.record)
        words = self.celebrate(scored, 0 if game.over else ALL_DICE)
        if not game.over:
            self.app.sound.count(game.dice)
            self.app.say(words + narration.new_round(game, self.app.terse) + remark + self.hop(4))
        elif self.animation.playing:
            self.app.say(words + narration.ending(game) + "." + remark)
        else:
            self.show_result(words)
