"""A review's pages: its figures, a picture of the rounds, and the dice of each costly move."""

from rollcall.coach.value_table import POINT
from rollcall.sheet.game import ROLL_MOVES
from rollcall.sheet.table import ROUNDS
from rollcall_firmware.kernel.keymap import PREVIOUS
from rollcall_firmware.kernel.scenes import FIGURES, RETRY, Route
from rollcall_firmware.widgets.pages import Pages
from rollcall_firmware.widgets.text import wrap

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
        moves: "Sequence[tuple[Sequence[int], str, str]]",
        turns: "tuple[int, ...]",
        *place: int,
    ) -> None:
        """`moves` has the dice, the move made and the best move. `turns` are those to retry."""
        route = Route(FIGURES, record, pages, luck, lost, moves, turns)
        self._retry = Route(RETRY, record, (turns,)) if turns else None
        self._luck, self._lost, self._moves = luck, lost, moves
        sections = [(heading, text) for heading, text, _ in pages]
        super().__init__(app, sections, [words for _, _, words in pages], True, route, *place)

    def act(self, action: int) -> None:
        if action == PREVIOUS and self._retry and self.taps[PREVIOUS] == "Retry":
            self.app.pass_on(self._retry)
        else:
            super().act(action)

    def lines_of(self, section: int) -> "list[str]":
        """A move's first page has whole paragraphs, and blank lines where its dice go."""
        if not 0 < section - _CHART <= len(self._moves):
            return super().lines_of(section)
        metrics = self.app.layout.metrics
        lines: "list[str]" = []
        _, text = self._sections[section]
        for paragraph in text.split("\n"):
            more = wrap(paragraph, metrics.columns)
            if len(lines) <= metrics.marked_rows < len(lines + more):
                lines += [""] * (metrics.page_rows - len(lines))
            lines += more
        return lines

    def draw(self, layout: "Layout") -> None:
        if self._retry and not self.taps[PREVIOUS]:  # before any answer has been seen
            self.taps = self.taps[:PREVIOUS] + ("Retry",) + self.taps[PREVIOUS + 1 :]
        super().draw(layout)
        move = self._section - _CHART - 1
        if self._section == _CHART and layout.canvas.part("chart", True):
            _chart(layout, self._luck, self._lost)
        elif 0 <= move < len(self._moves) and not self._top and layout.canvas.part("chart", -move):
            _dice(layout, *self._moves[move])


def _dice(layout: "Layout", dice: "Sequence[int]", made: str, best: str) -> None:
    """Under each die: whether the player held it, and whether the best move does."""
    metrics, canvas, small = layout.metrics, layout.canvas, layout.small
    tiles, pitch, y = layout.tiles(metrics.small_dice), metrics.key_pitch, metrics.marked_y
    holds = [max(ROLL_MOVES.find(move), 0) for move in (made, best)]
    for die, face in enumerate(dice):
        middle, shades = die * pitch + pitch // 2, layout.held_die
        shades = shades if holds[0] >> die & 1 else layout.die
        canvas.sprite(middle - tiles.width // 2, y, tiles, face - 1, shades)
        for row, (word, ink) in enumerate((("You", layout.accent), ("Best", layout.good))):
            if holds[row] >> die & 1:
                below = y + tiles.height + 2 * layout.roomy + row * (small.height - 1)
                canvas.text(middle - small.width * len(word) // 2, below, word, small, ink)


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
