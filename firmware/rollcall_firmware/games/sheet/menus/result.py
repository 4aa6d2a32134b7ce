"""The end of a sheet game."""

from rollcall.play.sheet_starting import PLAYED
from rollcall.words import sheet as narration
from rollcall_firmware.games.sheet import SheetView
from rollcall_firmware.menus.result import Result
from rollcall_firmware.ui.keymap import CHOOSE, MENU, NEXT, OTHER, PREVIOUS

from . import NEW_PRACTICE, READER, REPLAY, REVIEWING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Verdict
    from rollcall.sheet.record import Record
    from rollcall_firmware.games.sheet.retrying import Course
    from rollcall_firmware.shell.app import App
    from rollcall_firmware.ui import Layout


class SheetResult(Result):
    drawn_by = "games.sheet"
    longs = ("", "", "Share", "", "")  # the taps are all taken, and a result has no menu

    def __init__(self, app: "App", record: "Record", verdict: "Verdict | None") -> None:
        super().__init__(app, record, verdict)
        self.record = record
        self._view = SheetView(record, app.session.called * self.fresh)
        self._view.tone = self.tone
        called, rules = self._view.called, record.game.rules.key
        self.offer(PREVIOUS, "Sheet", lambda: app.open(READER, record, called))
        self.offer(OTHER, "Retry", lambda: self._review(([], 0, 0)), "try again")
        self.offer(NEXT, "Review", lambda: self._review(None))
        if self.fresh and not record.date:
            self.offer(CHOOSE, "Again", lambda: app.call(NEW_PRACTICE, rules))
        elif self.fresh:
            self.offer(CHOOSE, "Replay", lambda: app.open(REPLAY, record.date, PLAYED))

    def _review(self, course: "Course | None") -> None:
        if self.record.game.rules.key == "rollcall":
            self.app.switch(REVIEWING, self.record, course, over=len(self.app.screens))
        else:
            text = "This coach knows only Roll Call. On a PC, rollcall review knows these rules."
            pages = (("Other rules", text),), ("Coach: Roll Call only.",)
            self.app.open("menus.dialogs.Pages", *pages)

    def open_menu(self) -> None:
        self.app.open("games.sheet.menus.sharing.Encoding", self.record)

    def draw(self, layout: "Layout") -> None:
        self.drawing.result(layout, self._view, self.standing)
        if not layout.roomy:
            self.drawing.share_label(layout, self.app.keymap.button(MENU))

    def again(self) -> str:
        return super().again() + " %s, Share." % self.app.keymap.press(MENU)

    def describe(self) -> str:
        return " ".join([narration.ending(self.record.game) + "."] + self.standing)
