"""The verdict's keys and words, and the coach's work behind it."""

from rollcall.coach.coach import Coach
from rollcall.coach.grading import graded, marks
from rollcall.coach.review import Review
from rollcall.coach.value_table import BadValueTable
from rollcall.coach.workspace import Workspace
from rollcall.words import sheet as narration
from rollcall.words import verdict as judging
from rollcall_firmware.games.sheet.coach_table import open_table
from rollcall_firmware.kernel.keymap import CHOOSE, LONG, MENU, NEXT, OTHER, PREVIOUS
from rollcall_firmware.kernel.scenes import (
    NEW_GAME,
    PAGES,
    READER,
    RETRY,
    REVIEW,
    SHARE,
    VERDICT,
    Route,
)
from rollcall_firmware.widgets.marks import OF_ROUNDS, paints
from rollcall_firmware.widgets.result import Result
from rollcall_firmware.widgets.thinking import as_a_job

from . import compact, large, roomy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout

    from .view import VerdictView


class SheetResult(Result):
    longs = ("", "", "Sheet", "", "")  # the taps are all taken, and a result has no menu

    def __init__(self, app: "App", view: "VerdictView", played: bool, seen: bool) -> None:
        self.record = record = view.record
        super().__init__(app, record, view.verdict)
        self.view, self._played, self._own = view, played, self.fresh or played
        self.standing = ["Daily played."] if played and record.counts else self.standing
        # Retry is one tap on every board. Where OTHER is a long press, it changes places.
        retry, again = OTHER, CHOOSE
        if (app.keymap.press_for(OTHER) or 0) >= LONG:
            retry, again = again, retry
        if not record.table.seat:
            self._visit(PREVIOUS, "Share", Route(SHARE, record.text()))
        self.offer(retry, "Retry", lambda: self._review(True))
        self.offer(NEXT, "Review", lambda: self._review(False))
        if record.date and (self._own or not app.session.called):
            todays = record.date == (app.session.today() or record.date)
            self._visit(again, "Replay", Route(NEW_GAME, record.mode, record.date, "", todays))
        elif self.fresh:
            self._visit(again, "Again", Route(NEW_GAME, record.mode, None, record.game.rules.key))
        if self.fresh and view.prize >= 0 and not seen:
            self.moment.start()
        self._paints = paints(app.layout, OF_ROUNDS)
        self._untold = False  # the verdict is ready, and has not been said
        self._judging = view.coached and not view.graded

    def _visit(self, action: int, label: str, route: Route) -> None:
        self.offer(action, label, lambda: self.app.visit(route))

    def route(self) -> Route:
        view = self.view
        verdict = view.verdict.plain() if view.verdict else None
        found, whose = view.graded.plain() if view.graded else None, (view.called, view.number)
        return Route(VERDICT, self.record.text(), verdict, self._played, whose, True, found)

    def _judge(self) -> "Iterator[None]":
        app, view, review, shown = self.app, self.view, Review(self.record), 0
        try:
            for percent in review.work(Coach(open_table(), Workspace(app.board.buffer)), False):
                if percent != shown:  # a round has ended
                    shown, view.marks, app.dirty = percent, max(view.marks, marks(review)), True
                yield
            view.graded, view.waiting, self._untold = graded(review), "", True
        except BadValueTable:
            view.waiting = "No coach: table unusable"
        app.dirty = True

    def tick(self, now: int) -> int:
        app, due = self.app, super().tick(now)
        if app.sound.busy:
            return due
        if self._judging:
            self._judging = as_a_job(app, self._judge, now)
            return 0
        if self._untold and self.view.judged:
            self._untold = False
            app.say(judging.play(self.view.judged) + "." if app.terse else self._verdict().strip())
            return 0
        return due

    def _review(self, to_retry: bool) -> None:
        text, found = self.record.text(), self.view.graded
        if not self.view.coached:
            text = "This coach knows only Roll Call. On a PC, rollcall review knows these rules."
            self.app.visit(Route(PAGES, "Other rules", text, "Coach: Roll Call only.", False))
        elif to_retry and found and found.turns:
            self.app.visit(Route(RETRY, text, (found.turns,)))
        else:
            self.app.visit(Route(REVIEW, text, to_retry))

    def open_menu(self) -> None:
        self.app.visit(Route(READER, self.record.text(), self.view.called, self.view.number))

    def picture(self, layout: "Layout") -> None:
        if layout.large:
            large.verdict(layout, self.view, self._paints)
        elif layout.roomy:
            roomy.verdict(layout, self.view, self._paints)
        else:
            compact.verdict(layout, self.view, self.app.keymap.button(MENU))

    def _verdict(self) -> str:
        judged = self.view.judged
        return (
            " %s %s." % (judging.in_brief(judged, False), judging.match(judged)) if judged else ""
        )

    def again(self) -> str:
        self._untold = False
        sheet = " %s, Sheet." % self.app.keymap.press(MENU)
        return self.describe() + self._verdict() + self.keys() + sheet

    def describe(self) -> str:
        ending = self.app.whose * self._own + narration.ending(self.record.game)
        return " ".join([ending + "."] + self.standing)
