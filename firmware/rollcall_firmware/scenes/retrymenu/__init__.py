"""The menu of a retry."""

from rollcall.coach.retry import Retry
from rollcall.sheet.parsing import parse
from rollcall_firmware.kernel.scenes import READER, RETRY, Route
from rollcall_firmware.widgets.dialogs import Question
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall_firmware.kernel.app import App


def main(app: "App", text: str, progress: "tuple[Any, ...]") -> None:
    retry = Retry(parse(text, True), *progress)

    def skip() -> None:
        retry.next()
        app.back_to(-1)
        app.pass_on(Route(RETRY, text, retry.progress()))

    rows = (
        Row(
            "Read the sheet",
            "",
            "",
            lambda: app.pass_on(Route(READER, retry.position.text(), "", 0)),
        ),
        Row("Skip", "", "Go to the next position.", skip),
        Row("Done", "", "Go back to the result.", lambda: app.back_to(-2)),
    )
    app.open(Question(app, "Menu", "", rows, "", False))
