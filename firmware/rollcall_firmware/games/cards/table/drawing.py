"""Table's screen, in both layouts."""

from rollcall.cards.options import CARD_NAMES
from rollcall.cards.rules import OFF

from ..panels import head, score_table, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.cards.rules import Die

    from ....ui.layout import Layout
    from ..view import CardsView


def referee(
    layout: "Layout", view: "CardsView", dice: "Sequence[Die]", chosen: int, longs: "Sequence[str]"
) -> None:
    """The scores, the dice as they were entered, and what may be done next."""
    canvas, metrics = layout.canvas, layout.metrics
    head(layout, view, "Table")
    score_table(layout, view)
    canvas.part("lying")
    tiles = layout.tiles(metrics.small_dice)
    y, pitch, gap, words_y, rows = metrics.lying
    for number, die in enumerate(dice):
        x = metrics.inset + pitch * number
        if die.face:
            canvas.sprite(x, y, tiles, die.face - 1, layout.die)
        else:  # its face was not asked for
            middle = (
                (tiles.width - layout.font.width) // 2,
                (tiles.height - layout.font.height) // 2,
            )
            canvas.text(x + middle[0], y + middle[1], "?", layout.font, layout.dim)
        place = "Off" if die.card == OFF else CARD_NAMES[die.card]
        ink = layout.selected if number == chosen else layout.ink
        x += tiles.width + gap
        canvas.text(x, y + (tiles.height - layout.font.height) // 2, place, layout.font, ink)
    words(layout, view, words_y, rows)
    if not layout.roomy and canvas.part("long presses", longs):
        labels = ["%d:%s" % (key + 1, longs[key]) for key in (0, 1, 4) if longs[key]]
        line = "long " + " ".join(labels or ["3:Menu"]).replace("5:6", "5:Six")
        layout.right(words_y + rows * layout.font.height, line, layout.font, layout.ink)
