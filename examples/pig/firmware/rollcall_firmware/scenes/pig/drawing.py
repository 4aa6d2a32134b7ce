"""Pig on any panel: the two totals, the turn's dice, and what has just happened."""

from rollcall.added.pig import GOAL, Pig, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout


def draw(layout: "Layout", game: Pig) -> None:
    canvas, metrics, font = layout.canvas, layout.metrics, layout.font
    scale, line, half = 2 if layout.roomy else 1, font.height, metrics.width // 2
    bar_y, dice_y, status_y = (56, 88, 152) if layout.roomy else (10, 18, 44)
    canvas.part("pig")
    for seat, name in enumerate((" You ", " Rival ")):
        x, room, total = seat * half + font.width, half - 2 * font.width, game.totals[seat]
        active = seat == (game.mover if game.over else game.player)
        canvas.text(x, 0, name, font, layout.selected if active else layout.ink)
        left, top = (x, line + 4) if layout.roomy else (x + room - 3 * font.width, 0)
        canvas.headline(left, top, str(total), font, layout.ink, scale)
        canvas.box(x, bar_y, room * min(total, GOAL) // GOAL, 3 * scale, layout.good)
        canvas.box(x, bar_y + 3 * scale, room, 1, layout.rule)
    dice, pitch = layout.tiles(metrics.dice), metrics.key_pitch
    for place, face in enumerate(game.dice[-5:] or [6]):
        ink = layout.held_die if face == 1 else layout.die
        canvas.sprite(place * pitch + (pitch - dice.width) // 2, dice_y, dice, face - 1, ink)
    layout.centred(status_y, words.status(game).rstrip("."), layout.ink, scale)
