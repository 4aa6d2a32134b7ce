"""One move above the other, each with its dice and its chances as bars."""

from rollcall.coach.reasons import CERTAIN
from rollcall.sheet.game import ROLL_MOVES
from rollcall.words.coach_reasons import percent, short
from rollcall_firmware.ui.tiles import TICK
from rollcall_firmware.widgets.shapes import fitting, frame
from rollcall_firmware.widgets.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.words.coach_why import Why
    from rollcall_firmware.ui import Layout

_TOP, _PITCH, _SENTENCE_Y = 23, 71, 167


def sides(layout: "Layout", why: "Why") -> None:
    canvas, metrics, small = layout.canvas, layout.metrics, layout.small
    if not canvas.part("sides", why):
        return
    dice, left = layout.tiles(metrics.tiny_dice), metrics.margin + 6
    right = left + 5 * (dice.width + 2) + metrics.margin + 2
    room = metrics.width - left - right
    for side, move in enumerate(why.moves):
        y, ink = _TOP + side * _PITCH, layout.refused if side else layout.good
        frame(
            layout, metrics.margin, y, metrics.width - 2 * metrics.margin, _PITCH - 3, layout.rule
        )
        title, holds = why.titles[side], ROLL_MOVES.find(move)
        canvas.text(left, y + 5, title, fitting(layout, title, right - left - 4), ink)
        for die, face in enumerate(why.dice):
            x, held = left + die * (dice.width + 2), holds > 0 and holds >> die & 1
            canvas.sprite(x, y + 24, dice, face - 1, layout.held_die if held else layout.die)
            if held:
                canvas.text(x + 8, y + 49, TICK, layout.font, ink)
        if not holds:  # no die is marked
            canvas.text(left, y + 51, why.words[side], small, layout.ink)
        lines = wrap(short(why.words[side]), room // layout.font.width) if holds < 0 else ()
        for row, line in enumerate(lines):
            layout.text(right, y + 20 + row * layout.font.height, line)
        for row, chance in enumerate(why.chances[side]):
            top, figure = y + 8 + 26 * row, percent(chance)
            canvas.text(right, top, short(why.goals[row]), small, layout.ink)
            length = room - 6 * small.width
            filled = -(-(chance >> 8) * length // (CERTAIN >> 8))
            canvas.box(right, top + 14, filled, 7, ink)
            canvas.box(right + filled, top + 20, length - filled, 1, layout.dim)
            x = right + room - small.width * len(figure)
            canvas.text(x, top + 12, figure, small, layout.ink)
    for row, line in enumerate(wrap(short(why.gain), metrics.columns)):
        layout.text(left, _SENTENCE_Y + row * layout.font.height, line)
