"""The cards game in the large view, for low vision."""

from ...ui.text import fold
from .panels import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.layout import Layout
    from .view import CardsView


def large_words(layout: "Layout", view: "CardsView", gauge: str = "") -> None:
    """A sentence at a time, or the name of the gauge that is running."""
    who = "Player %d. " % (view.player + 1) if view.options.players > 1 else ""
    turn = "" if view.over else "%s%s. Total %d." % (who, view.turn, view.totals[view.player])
    parts = (
        (gauge,) if gauge else (view.news, turn, view.advice) if view.news else (view.advice, turn)
    )
    font, scale = layout.font, layout.metrics.large_scale
    pages = []
    for part in parts:
        for sentence in sentences(part):
            lines = fold(sentence.split(), layout.metrics.width // (font.width * scale))
            pages += [lines[at : at + 3] for at in range(0, len(lines), 3)]
    view.pages = len(pages)
    page = pages[view.page % len(pages)]
    if layout.canvas.part("large words", page):
        for row, line in enumerate(page):
            layout.canvas.headline(4, 2 + row * font.height * scale, line, font, layout.ink, scale)
