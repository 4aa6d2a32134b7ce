"""The end of a sheet game."""

from rollcall.play.session import Verdict
from rollcall.play.sheet_starting import PLAYED
from rollcall.sheet.parsing import parse
from rollcall.words import sheet as narration
from rollcall_firmware.games.sheet import compact, roomy
from rollcall_firmware.games.sheet.reader import SheetReader
from rollcall_firmware.games.sheet.starting import new_practice
from rollcall_firmware.games.sheet.view import SheetView
from rollcall_firmware.kernel.keymap import CHOOSE, MENU, NEXT, OTHER, PREVIOUS
from rollcall_firmware.kernel.scenes import BEFORE_DAILY, PAGES, REVIEW, SHARE, Route
from rollcall_firmware.widgets.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


def main(
    app: "App",
    text: str,
    verdict: "tuple[int, bool, int] | None" = None,
    played: bool = False,
    called: str = "",
) -> None:
    """If `played`, this is shown in place of a Daily that the player asked for again.

    `called` is whose game it is, if it is from the history.
    """
    app.open(SheetResult(app, parse(text), Verdict(*verdict) if verdict else None, played, called))


class SheetResult(Result):
    longs = ("", "", "Share", "", "")  # the taps are all taken, and a result has no menu

    def __init__(
        self, app: "App", record: "Record", verdict: "Verdict | None", played: bool, called: str
    ) -> None:
        super().__init__(app, record, verdict)
        self.record = record
        self._own = self.fresh or played
        self._view = SheetView(record, app.session.called if self._own else called)
        self._view.tone = self.tone
        self.standing = self.standing or ["Daily played."] * played
        called, rules, date = self._view.called, record.game.rules.key, record.date
        self.offer(PREVIOUS, "Sheet", lambda: app.open(SheetReader(app, record, called)))
        self.offer(OTHER, "Retry", lambda: self._review(True), "try again")
        self.offer(NEXT, "Review", lambda: self._review(False))
        if date and self._own:
            self.offer(CHOOSE, "Replay", lambda: app.visit(Route(BEFORE_DAILY, date, PLAYED)))
        elif self.fresh:
            self.offer(CHOOSE, "Again", lambda: new_practice(app, rules))

    def _review(self, to_retry: bool) -> None:
        if self.record.game.rules.key == "rollcall":
            self.app.visit(Route(REVIEW, self.record.text(), to_retry))
        else:
            text = "This coach knows only Roll Call. On a PC, rollcall review knows these rules."
            self.app.visit(Route(PAGES, "Other rules", text, "Coach: Roll Call only.", False))

    def open_menu(self) -> None:
        self.app.visit(Route(SHARE, self.record.text()))

    def draw(self, layout: "Layout") -> None:
        if layout.roomy:
            roomy.result(layout, self._view, self.standing)
        else:
            compact.result(layout, self._view, self.standing)
            compact.share_label(layout, self.app.keymap.button(MENU))

    def again(self) -> str:
        return super().again() + " %s, Share." % self.app.keymap.press(MENU)

    def describe(self) -> str:
        ending = self.app.whose * self._own + narration.ending(self.record.game)
        return " ".join([ending + "."] + self.standing)
