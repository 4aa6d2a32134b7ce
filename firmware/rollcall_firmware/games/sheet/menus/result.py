"""The end of a sheet game."""

from rollcall.words import sheet as narration
from rollcall_firmware.games.sheet import SheetView
from rollcall_firmware.menus.result import Result
from rollcall_firmware.ui.keymap import CHOOSE, NEXT, PREVIOUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Verdict
    from rollcall.sheet.record import Record
    from rollcall_firmware.shell.app import App
    from rollcall_firmware.ui import Layout


class SheetResult(Result):
    drawn_by = "games.sheet"

    def __init__(self, app: "App", record: "Record", verdict: "Verdict | None") -> None:
        super().__init__(app, record, verdict)
        self.record = record
        self._view = SheetView(record)
        self._view.tone = self.tone
        reader, review = (
            "games.sheet.menus.SheetReader",
            "games.sheet.menus.reviewing.Reviewing",
        )
        self.offer(PREVIOUS, "Sheet", lambda: app.open(reader, record))
        self.offer(NEXT, "Review", lambda: app.open(review, record))
        if self.fresh and not record.date:
            self.offer(CHOOSE, "Again", lambda: app.call("games.sheet.entry.new_practice"))

    def draw(self, layout: "Layout") -> None:
        self.drawing.result(layout, self._view, self.standing)

    def describe(self) -> str:
        return " ".join([narration.ending(self.record.game) + "."] + self.standing)
