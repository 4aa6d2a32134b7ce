"""The verdict in the roomy layout."""

from rollcall.words import verdict as judging
from rollcall_firmware.widgets import marks
from rollcall_firmware.widgets.colours import player_ink
from rollcall_firmware.widgets.shapes import fitting, frame
from rollcall_firmware.widgets.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

    from rollcall_firmware.ui import Layout

    from .view import VerdictView

_TOP, _HEIGHT = 22, 76  # of the score's frame
_GRADE_Y, _SQUARES_Y, _LUCK_Y, _COSTLIEST_Y, _MATCH_Y = 103, 122, 148, 167, 181


def verdict(layout: "Layout", view: "VerdictView", paints: "Palette") -> None:
    canvas, metrics, judged = layout.canvas, layout.metrics, view.judged
    if canvas.part("score", True):
        _score(layout, view)
    if view.coached:
        squares, tiles = view.squares(), layout.tiles(metrics.marks)
        if canvas.part("squares", squares):
            x = (metrics.width - tiles.width * len(squares)) // 2 + 1
            canvas.text(x, _SQUARES_Y, squares, tiles, paints)
    if not canvas.part("grade", (view.graded, view.waiting)):
        return
    x = metrics.margin + 1
    if not judged:
        canvas.text(x, _GRADE_Y + 3, view.waiting * (not view.graded), layout.small, layout.dim)
        return
    play, cost, luck = judging.play(judged), judging.cost(judged), judging.luck(judged)
    canvas.text(x, _GRADE_Y, play, layout.font, layout.good)
    font = fitting(layout, cost, metrics.width - 2 * x - layout.font.width * (len(play) + 1))
    layout.right(_GRADE_Y + (layout.font.height - font.height) * 3 // 4, cost, font, layout.ink)
    canvas.text(x, _LUCK_Y, luck, fitting(layout, luck, metrics.width - 2 * x), layout.ink)
    canvas.text(x, _COSTLIEST_Y, judging.costliest(judged), layout.small, layout.dim)
    canvas.text(x, _MATCH_Y, judging.match(judged), layout.small, layout.accent)


def _score(layout: "Layout", view: "VerdictView") -> None:
    canvas, metrics, font, small = layout.canvas, layout.metrics, layout.font, layout.small
    x, name = metrics.margin, view.called[: 6 if metrics.narrow else 12]
    canvas.text(x, 1, name, font, player_ink(layout, view.number, True))
    canvas.text(x + font.width * len(name) + 4 * bool(name), 4, view.title, small, layout.dim)
    marks.streak(layout, 1, view.streak)
    frame(layout, x, _TOP, metrics.width - 2 * x, _HEIGHT, layout.good)
    scale = metrics.large_scale + 1
    y = _TOP + (_HEIGHT - font.height * scale) // 2 + scale
    canvas.headline(x + 8, y, view.score, font, layout.accent, scale)
    x = 4 * x + 8 + font.width * scale * len(view.score)
    room, prizes = metrics.width - 3 * metrics.margin - x, layout.tiles(metrics.prizes)
    width = font.width * len(view.headline)
    scale = 2 if view.prize >= 0 and 2 * width + prizes.width < room else 1
    canvas.headline(x, _TOP + 41 - 16 * scale, view.headline, font, layout.ink, scale)
    if view.prize >= 0 and scale * width + prizes.width < room:
        paints = marks.paints(layout, marks.OF_PICTURES)
        canvas.sprite(x + room - prizes.width, _TOP + 8, prizes, view.prize, paints)
    font = fitting(layout, view.standing, room)
    for row, line in enumerate(wrap(view.standing, room // font.width)):
        canvas.text(x, _TOP + 47 + row * font.height, line, font, layout.good)
