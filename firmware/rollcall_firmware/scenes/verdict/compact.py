"""The verdict in the compact layout."""

from rollcall.coach.grading import grade
from rollcall.words import verdict as judging
from rollcall_firmware.widgets.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout

    from .view import VerdictView

_GRADE_Y, _SQUARES_Y, _LUCK_Y, _FOOT_Y = 19, 29, 37, 46


def verdict(layout: "Layout", view: "VerdictView", sheet_button: str) -> None:
    canvas, metrics, judged = layout.canvas, layout.metrics, view.judged
    if canvas.part("score", True):
        canvas.headline(0, 1, view.score, layout.font, layout.ink, 2)
        x, standing = 10 * len(view.score) + 4, view.standing
        first = "Streak %d" % view.streak if view.streak else view.title
        first = view.headline if view.prize >= 0 else first
        if view.verdict:  # in fewer letters
            average = view.verdict.average
            standing = "Average %d" % average if average else "Best %d" % view.verdict.best
        lines = wrap(standing, (metrics.width - x) // layout.font.width)
        for row, line in enumerate(lines if len(lines) > 1 else [first] + lines):
            layout.text(x, row * 9, line)
        if view.prize >= 0:
            prizes = layout.tiles(metrics.prizes)
            canvas.sprite(metrics.width - prizes.width, 0, prizes, view.prize, layout.ink)
        # The row of labels has no room for a long press.
        sheet = "%s Sheet" % sheet_button
        layout.flush(_FOOT_Y, sheet)
        layout.text(0, _FOOT_Y, view.called[: metrics.columns - 1 - len(sheet)] or view.code)
    if view.coached and canvas.part("squares", view.squares()):
        canvas.text(5, _SQUARES_Y, view.squares(), layout.tiles(metrics.marks), layout.ink)
    if not canvas.part("grade", (view.graded, view.waiting)):
        return
    if judged:
        layout.text(0, _GRADE_Y, "Match: " + grade(judged.lost))
        layout.flush(_GRADE_Y, "Cost %d" % judged.lost)
        layout.text(
            0, _LUCK_Y, judging.luck(judged, False) + ", %+d" % judged.luck * bool(judged.luck)
        )
    elif not view.graded:
        layout.text(0, _GRADE_Y, view.waiting)
