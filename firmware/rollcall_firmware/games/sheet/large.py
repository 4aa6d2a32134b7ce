"""The sheet game in the large view: only the dice, and the one line that matters now."""

from rollcall.words import sheet as narration
from rollcall_firmware.widgets import large

from .view import SOLID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout

    from .view import SheetView


def game(layout: "Layout", view: "SheetView") -> None:
    game = view.game
    canvas, metrics, bottom = layout.canvas, layout.metrics, large.floor(layout)
    dice, pitch = layout.tiles(metrics.large_dice), metrics.key_pitch
    dice_y = bottom - dice.height
    holds = 0 if view.choosing else game.holds
    status = view.status.replace(": ", ":\n").replace(" in ", " in\n")  # where a line may break
    if view.called and not layout.roomy:  # which has no other place for the name
        status = status.replace("Roll again", view.called[:10])
    if layout.roomy:
        y = metrics.middle_y
        large.write(layout, metrics.margin, y, status)
        canvas.part("large states")
        named = 0 if metrics.narrow else holds  # or the words would run together
        for die in range(5):
            if named >> die & 1:
                canvas.headline(die * pitch + 8, y + 10, "Held", layout.small, layout.accent, 2)
        if not named:
            other = "Replay" if view.record.replay else "Round %d" % (game.round + 1)
            other += "" if metrics.narrow else "  Total %d" % game.total
            other = other if view.tells_rolls or not view.rolled else narration.rolls_left(game)
            if view.called:
                rolls = "" if view.tells_rolls or not view.rolled else " %d left" % game.rolls_left
                other = view.called[: 14 - len(rolls)] + rolls
            if view.aside:  # a hint: the first line that it plays for, or what the other move costs
                reason = view.aside if view.choosing else view.notes[0].partition(",")[0]
                other = reason if 2 * layout.font.width * len(reason) < metrics.width else other
            canvas.headline(metrics.margin, y + 2, other, layout.font, layout.accent, 2)
    elif large.write(layout, 0, bottom, status) > dice_y:
        return
    canvas.part("dice")
    layout.dice_shown = dice_y, dice.width
    for die in range(len(view.faces)):
        held = holds >> die & 1
        tile = view.faces[die] - 1 + (0 if layout.roomy else SOLID * held)
        shades = layout.held_die if held else layout.die
        canvas.sprite(die * pitch + metrics.stroke, dice_y, dice, tile, shades)
