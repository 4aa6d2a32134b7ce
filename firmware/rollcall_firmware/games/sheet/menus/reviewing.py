"""The wait for a review or a retry, which is announced before the coach is loaded."""

from rollcall_firmware.menus.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.sheet.record import Record
    from rollcall_firmware.games.sheet.retrying import Course
    from rollcall_firmware.shell.app import App


class Reviewing(Progress):
    title = "Review"
    text = "The coach is playing your dice."
    steps = 13

    def __init__(self, app: "App", record: "Record", course: "Course | None") -> None:
        """It leads to the review's pages or, with a course, to the next position to retry."""
        super().__init__(app)
        self._record, self._course = record, course
        if course:
            self.title, self.text = "Try again", "The coach is looking for a costly move."

    def describe(self) -> str:
        later = self._course and self._course[1]  # which is too brief to announce
        return "" if later else super().describe()

    def work(self) -> "Iterator[int]":
        work = "games.sheet.coach_review.work"
        yield from self.app.call(work, self._record, self.steps, self._course)
