"""The end of a sheet game: the score at once, and the coach's verdict as that is worked out."""

from rollcall.coach.grading import Graded
from rollcall.play.session import Verdict
from rollcall.play.sheet_standings import verdict_now
from rollcall.sheet.parsing import parse

from .result import SheetResult
from .view import VerdictView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.grading import Plain
    from rollcall.play.session import PlainVerdict
    from rollcall_firmware.kernel.app import App


def main(
    app: "App",
    text: str,
    verdict: "PlainVerdict | None" = None,
    played: bool = False,
    whose: "tuple[str, int] | None" = None,
    seen: bool = False,
    graded: "Plain | None" = None,
) -> None:
    """If `played`, this is shown in place of a Daily that the player asked for again.

    `whose` is a name and a number, for a game from the history. `seen` is for coming back.
    """
    record, session = parse(text, True), app.session
    standing = Verdict(*verdict) if verdict else verdict_now(session, record) if played else None
    view = VerdictView(record, standing, *(whose or (session.called, session.player % 10)))
    if played and view.prize < 0:
        view.headline = "Daily played"
    view.graded = Graded(*graded) if graded else None
    app.open(SheetResult(app, view, played, seen))
