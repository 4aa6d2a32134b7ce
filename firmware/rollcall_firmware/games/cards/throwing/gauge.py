"""The gauge that a timed throw is read from, in both layouts."""

from rollcall.cards import hand

from ..panels import INDEXES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.layout import Layout
    from ..view import CardsView
    from .controls import Controls

_ON_THE_CARD = 6  # steps of aim either side of straight that the gauge shows as good


def draw_gauge(layout: "Layout", view: "CardsView", controls: "Controls") -> None:
    """A marker, and a band for straight ahead or for each card. The band to hit is the tallest."""
    canvas, font, metrics = layout.canvas, layout.small, layout.metrics
    bottom, height, large_height, lift = metrics.gauge
    height = large_height if layout.large else height
    top, value = (
        (hand.MOST_AIM, controls.aim) if controls.aiming else (controls.top, controls.strength)
    )
    step = (metrics.width - 8) // top
    left = (metrics.width - step * top) // 2
    name = "gauge%d" % controls.aiming
    if canvas.part(name, True):
        canvas.box(left, bottom - 1, step * top, 1, layout.dim)
        if controls.aiming:
            bands = [(hand.STRAIGHT, 2 * _ON_THE_CARD, "Straight", True)]
        else:
            cards, width = range(view.options.cards), hand.STEPS_A_CARD
            bands = [(hand.strength_for(c), width, INDEXES[c], c == view.card) for c in cards]
        for middle, width, label, wanted in bands:
            x, thick = left + middle * step, height // 2 if wanted else height // 5 + 1
            ink = layout.good if wanted else layout.dim
            canvas.box(x - width * step // 2 + 1, bottom - thick, width * step - 2, thick, ink)
            if height > 2 * font.height:
                x -= font.width * len(label) // 2
                canvas.text(x, bottom - height // 2 - font.height - 1, label, font, ink)
        if not layout.large:
            label = "Aim" if controls.aiming else "Power"
            canvas.text(left, bottom - font.height - lift, label, font, layout.ink)
    if canvas.part(name + "marker", value):
        width = 2 * metrics.stroke * (2 if layout.large else 1)
        canvas.box(left + value * step - width // 2, bottom - height, width, height, layout.accent)
