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

    def __init__(self, app: "App", record: "Record", retries: bool) -> None:
        """It leads to the review's pages or, with `retries`, to the costly positions."""
        super().__init__(app)
        self._record, self._retries = record, retries
        if retries:
            self.title, self.text = "Try again", "The coach is looking for your costly moves."

    def work(self) -> "Iterator[int]":
        yield from self.app.call(
            "games.sheet.coach_review.work", self._record, self.steps, self._retries
        )
