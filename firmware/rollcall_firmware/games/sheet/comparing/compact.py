"""The best move on the left and the other on the right, with their chances of one line."""

from rollcall.coach.reasons import CERTAIN
from rollcall.sheet.game import ROLL_MOVES
from rollcall.words.coach_reasons import percent, short
from rollcall_firmware.widgets.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.words.coach_why import Why
    from rollcall_firmware.ui import Layout

_RIGHT, _BAR = 67, 60


def sides(layout: "Layout", place: str, why: "Why") -> None:
    canvas, metrics, pitch = layout.canvas, layout.metrics, layout.metrics.row_pitch
    if not canvas.part("sides", why):
        return
    dice = layout.tiles(metrics.tiny_dice)
    layout.text(0, 0, (place + " " + why.titles[0]).strip())
    layout.flush(0, "".join(why.titles[1:]))
    for side, move in enumerate(why.moves):
        x, holds = side * _RIGHT, ROLL_MOVES.find(move)
        for die, face in enumerate(why.dice if holds >= 0 else ()):
            if holds >> die & 1:
                canvas.sprite(x + die * dice.width, 9, dice, face - 1, layout.ink)
            else:  # it is rolled again
                canvas.box(x + die * dice.width + 2, 20, dice.width - 4, 1, layout.ink)
        for row, line in enumerate(wrap(short(why.words[side]), 12) if holds < 0 else ()):
            layout.text(x, 9 + row * pitch, line)
        for chance in why.chances[side][:1]:
            canvas.box(x, 23, -(-(chance >> 8) * _BAR // (CERTAIN >> 8)), 3, layout.ink)
            canvas.box(x, 26, _BAR, 1, layout.ink)
    if why.goals:
        figures = [percent(each[0]) if each else "" for each in why.chances] + [""]
        layout.text(0, 29, figures[0])
        layout.centred(29, short(why.goals[0]), layout.ink)
        layout.flush(29, figures[1])
    for row, line in enumerate(wrap(short(why.gain), metrics.columns)):
        layout.text(0, 38 + row * pitch, line)
