"""The wait for a review, which is announced before the coach is loaded."""

from rollcall_firmware.menus.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.sheet.record import Record
    from rollcall_firmware.shell.app import App


class Reviewing(Progress):
    title = "Review"
    text = "The coach is playing your dice."
    steps = 13

    def __init__(self, app: "App", record: "Record") -> None:
        super().__init__(app)
        self._record = record

    def work(self) -> "Iterator[int]":
        yield from self.app.call("games.sheet.coach_review.work", self._record, self.steps)
