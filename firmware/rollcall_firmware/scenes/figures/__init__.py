"""A review's pages: its figures, a picture of the rounds, and each costly move beside the best."""

from rollcall.coach.value_table import POINT
from rollcall.sheet.table import ROUNDS
from rollcall.words.coach_why import Why, sums_said
from rollcall_firmware.games.sheet.comparing import draw_why, sums_label, to_the_sums
from rollcall_firmware.kernel.keymap import OTHER, PREVIOUS
from rollcall_firmware.kernel.scenes import FIGURES, RETRY, Route
from rollcall_firmware.widgets.pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout

_CHART = 1  # its section. The costly moves follow it
_LEAST_SCALE = 10 * POINT  # or a game with little to show would look dramatic


def main(app: "App", *found: "Any") -> None:
    app.open(ReviewPages(app, *found))


class ReviewPages(Pages):
    def __init__(
        self,
        app: "App",
        record: str,
        pages: "Sequence[tuple[str, str, str]]",
        luck: "Sequence[int]",
        lost: "Sequence[int]",
        moves: "Sequence[tuple[int, tuple[Any, ...]]]",
        turns: "tuple[int, ...]",
        *place: int,
    ) -> None:
        """Each of `moves` is a round, and a Why as plain data. `turns` are those to retry."""
        route = Route(FIGURES, record, pages, luck, lost, moves, turns)
        self._retry = Route(RETRY, record, (turns,)) if turns else None
        self._luck, self._lost, self._moves = luck, lost, [Why(*why) for _, why in moves]
        self._rounds = [round for round, _ in moves]
        self._sums = False
        sections = [(heading, text) for heading, text, _ in pages]
        super().__init__(app, sections, [words for _, _, words in pages], True, route, *place)

    @property
    def _why(self) -> "Why | None":
        move = self._section - _CHART - 1
        return self._moves[move] if 0 <= move < len(self._moves) else None

    def act(self, action: int) -> None:
        why = self._why
        if action == PREVIOUS and self._retry and self.taps[PREVIOUS] == "Retry":
            self.app.pass_on(self._retry)
        elif action == OTHER and why and self.app.direction > 0:
            self._sums = not self._sums
            self.app.say(self.describe())
        else:
            self._sums = False
            super().act(action)

    def describe(self) -> str:
        return sums_said(self._why) if self._why and self._sums else super().describe()

    def again(self) -> str:
        return self.describe() + (to_the_sums(self.app, self._why, self._sums) if self._why else "")

    def draw(self, layout: "Layout") -> None:
        why, taps = self._why, list(self.taps)
        if self._retry and not taps[PREVIOUS]:  # before any answer has been seen
            taps[PREVIOUS] = "Retry"
        if why:
            taps[OTHER] = sums_label(why, self._sums)
            place = "%d/%d" % (self._section + 1, len(self._sections))
            if not layout.roomy:  # which has no room for the heading
                place = "R%d" % self._rounds[self._section - _CHART - 1]
            draw_why(layout, self._sections[self._section][0], place, why, self._sums)
        else:
            super().draw(layout)
        self.taps = tuple(taps)
        if self._section == _CHART and layout.canvas.part("chart", True):
            _chart(layout, self._luck, self._lost)


def _chart(layout: "Layout", luck: "Sequence[int]", lost: "Sequence[int]") -> None:
    """Luck goes up or down from one line, and points lost hang from another."""
    metrics, canvas, small = layout.metrics, layout.canvas, layout.small
    left, bottom = metrics.margin + 5 * small.width, metrics.longs_y - 2 - 22 * layout.roomy
    pitch, top = (metrics.width - metrics.margin - left) // ROUNDS, metrics.rule_y + 2
    figures = small.height * layout.roomy  # the room at the end of each bar for its points
    room = (bottom - top - small.height - 3 * figures - 4) // 2  # for each kind of bar
    lucky, unlucky = max(_LEAST_SCALE, *luck, 0), -min(0, *luck, 0)
    level = top + figures + room * lucky // (lucky + unlucky)
    rounds_y = top + room + 2 * figures + 2
    charts = (
        ("Luck", level, luck, 1, lucky + unlucky),
        ("Lost", rounds_y + small.height, lost, -1, max(_LEAST_SCALE, *lost, 0)),
    )
    for title, y, bars, sign, scale in charts:
        canvas.text(metrics.margin, max(y - small.height // 2, top), title, small, layout.ink)
        canvas.box(left, y, pitch * ROUNDS, 1, layout.rule)
        for round, value in enumerate(bars):
            x, height, up = left + round * pitch, room * abs(value) // scale, sign * value > 0
            ink = layout.good if up else layout.preview if sign > 0 else layout.refused
            if height:
                canvas.box(x + 1, y - height if up else y + 1, pitch - 2, height, ink)
            points = (abs(value) + POINT // 2) // POINT
            if points and figures:
                _label(layout, x, pitch, y - height - figures if up else y + height + 1, points)
    for round in range(0, ROUNDS, 1 if layout.roomy else 3):
        _label(layout, left + round * pitch, pitch, rounds_y, round + 1, True)


def _label(layout: "Layout", x: int, width: int, y: int, number: int, dim: bool = False) -> None:
    text, small = str(number), layout.small
    x += (width - small.width * len(text)) // 2
    layout.canvas.text(x, y, text, small, layout.dim if dim else layout.ink)
