"""The end of a game of Cards or Table."""

from rollcall.play.cards import choose
from rollcall.words import cards as narration
from rollcall.words import cards_standings as summing_up
from rollcall_firmware.games.cards import panels
from rollcall_firmware.games.cards.pages import open_scores
from rollcall_firmware.games.cards.starting import new_game
from rollcall_firmware.games.cards.view import CardsView
from rollcall_firmware.kernel.keymap import CHOOSE, NEXT, PREVIOUS
from rollcall_firmware.kernel.scenes import SETUP, Route
from rollcall_firmware.widgets.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record
    from rollcall.play.session import Verdict
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


class CardsResult(Result):
    def __init__(
        self, app: "App", record: "Record", verdict: "Verdict | None", called: str
    ) -> None:
        """`called` is shown if the game was for one."""
        super().__init__(app, record, verdict)
        self.record, game = record, record.game
        alone = record.options.players == 1
        self._whose = app.whose * (alone and self.fresh)
        self._verdict = " ".join([summing_up.winners(game)] + self.standing).strip()
        how = "" if game.total else narration.round_end(game)
        self._view = CardsView(record)
        shown = [called and (called + ".") * alone, how, summing_up.winners(game, record.names)]
        shown += self.standing
        self._view.write(" ".join([words for words in shown if words]), "", self.tone)
        self.offer(PREVIOUS, "Score", lambda: open_scores(app, record), "Scores")
        if self.fresh:
            self.offer(NEXT, "Setup", lambda: app.switch(Route(SETUP, record.mode)), "Settings")
            self.offer(CHOOSE, "Again", self._play_again)
            self.moment.start() if game.total else app.sound.effect("refusal")

    def tick(self, now: int) -> int:
        due = self._view.turn_page(now)
        if not due:
            self.app.dirty = True
        return min(due, super().tick(now))

    def picture(self, layout: "Layout") -> None:
        canvas, metrics, game = layout.canvas, layout.metrics, self.record.game
        y, words_y, rows = metrics.ending
        panels.score_table(layout, self._view)
        if canvas.part("cards result", self.record):
            headline = narration.ending(game)
            if layout.roomy:
                options = summing_up.summary(game.options)
                if layout.small.width * len(options) > metrics.width - metrics.inset:
                    options = options.rpartition(", ")[0]  # the players, who each have a row
                canvas.text(metrics.inset, 3, options, layout.small, layout.dim)
                canvas.box(0, metrics.rule_y, metrics.width, 1, layout.dim)
            elif game.total:
                headline = "Total %d" % game.total
            layout.centred(y, headline, layout.accent, 2)
        panels.words(layout, self._view, words_y, rows, centred=True)

    def describe(self) -> str:
        return (
            "%s%s. %s" % (self._whose, narration.ending(self.record.game), self._verdict)
        ).rstrip()

    def _play_again(self) -> None:
        choose(self.app.session, self.record.mode, self.record.options)
        new_game(self.app, self.record.mode)
