"""The cards game's heading, scores and words, in both layouts."""

from rollcall.cards.options import CARD_NAMES
from rollcall_firmware.widgets.text import fold, pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall_firmware.ui import Layout

    from .view import CardsView


INDEXES = ("J", "Q", "K", "A", "10", "9", "8", "7")  # as in a card's corner


def head(layout: "Layout", view: "CardsView", title: str) -> None:
    canvas, total = layout.canvas, view.totals[view.player]
    if not canvas.part("cards head", (view.player, view.turn, view.over, total)):
        return
    several, metrics = view.named, layout.metrics
    if layout.roomy:
        x, room = metrics.heading
        narrow, who = metrics.narrow, title
        if not view.over:
            who = "" if narrow else title
            if several:
                who = (view.tags if narrow else view.names)[view.player][:9]
            turn = view.brief_turn if narrow and who else view.turn
            canvas.text(x if who else metrics.inset, 1, turn, layout.font, layout.ink)
            font, y = (layout.small, 4) if narrow else (layout.font, 1)
            canvas.text(metrics.width - room, y, "Total %2d" % total, font, layout.accent)
        canvas.text(metrics.inset, 3, who, layout.small, layout.accent if several else layout.dim)
        canvas.box(0, metrics.rule_y, metrics.width, 1, layout.dim)
    elif not view.over:  # to the right, clear of the throw's arc
        who = view.tags[view.player] + " " if several else ""
        line = "%s%d left  Total %d" % (who, view.throws_left, total)
        layout.right(0, line, layout.font, layout.ink)


def scores(layout: "Layout", view: "CardsView", left: int, pitch: int, first: int = -1) -> None:
    """A column for each card: over those in view from the `first`, or else under their names."""
    canvas, cards = layout.canvas, view.options.cards
    if not canvas.part(
        "cards scores", (view.cells, view.player, view.card, view.over, left, first)
    ):
        return
    if not layout.roomy:  # there is room for one player
        cells = view.cells[(view.winners or [view.player])[0]] + [""] * cards
        for card in range(cards):
            cell = CARD_NAMES[card][0] + cells[card].strip("+-")
            ink = layout.selected if card == view.card and not view.over else layout.ink
            canvas.text(left + card * pitch + (pitch - 9) // 2, 8, cell, layout.font, ink)
        return
    x, over_cards = left + pitch // 2 - 9, first >= 0
    first, last = (first, min(first + 4, cards)) if over_cards else (0, cards)
    if not over_cards:
        canvas.text(x, 24, _row(INDEXES[:cards], pitch), layout.small, layout.dim)
    if view.options.players == 1:
        for card, cell in enumerate(view.cells[0][first:last], first):
            x = left + (card - first) * pitch + pitch // 2 - 4 * len(cell)
            ink = layout.accent if card >= view.card and not view.over else layout.ink
            canvas.text(x, 26 if over_cards else 38, cell, layout.font, ink)
        return
    for player, cells in enumerate(view.cells):
        lit = player in view.winners if view.over else player == view.player
        row = pad(view.tags[player], 4) + _row((cells + [""] * cards)[first:last], pitch)
        row += "" if "x" in cells else " %3d" % view.totals[player]
        y = 20 + 11 * player if over_cards else 38 + 12 * player
        canvas.text(x - 24, y, row, layout.small, layout.accent if lit else layout.ink)


def score_table(layout: "Layout", view: "CardsView") -> None:
    """The scores, where there is no throw in view."""
    pitch = layout.metrics.score_pitch
    scores(layout, view, (layout.metrics.width - pitch * view.options.cards) // 2, pitch)


def _row(cells: "Sequence[str]", pitch: int) -> str:
    """One line of the small font, since a layer for each cell would take a board 200 bytes."""
    row = ""
    for column, cell in enumerate(cells):
        row += " " * ((column * pitch + 3) // 6 + 2 - len(cell) - len(row)) + cell
    return row


def sentences(text: str) -> "list[str]":
    return text.replace(". ", ".\n").replace("! ", "!\n").split("\n") if text else []


def _lines(text: str, columns: int) -> "list[str]":
    """Broken between sentences where they can be, so that each line reads by itself."""
    lines: "list[str]" = []
    for sentence in sentences(text):
        if len(sentence) > columns:
            lines += fold(sentence.replace(" the ", " ").split(), columns)
        else:
            lines[-1:] = fold(lines[-1:] + [sentence], columns)
    return lines


def words(layout: "Layout", view: "CardsView", y: int, rows: int, centred: bool = False) -> None:
    """The news and the advice. What does not fit takes turns."""
    canvas, font = layout.canvas, layout.font
    if not canvas.part("cards words", (view.news, view.advice, view.tone, view.page, y)):
        return
    metrics = layout.metrics
    columns = (metrics.width - 2 * metrics.inset) // font.width
    news = _lines(view.news, columns)
    lines = news + _lines(view.advice, columns)
    view.pages = max(1, -(-len(lines) // rows))
    first = view.page % view.pages * rows
    for row, line in enumerate(lines[first : first + rows]):
        ink = layout.tones[view.tone] if first + row < len(news) else layout.ink
        spare = metrics.width - font.width * len(line)
        x = spare // 2 if centred else metrics.inset
        canvas.text(x, y + row * font.height, line, font, ink)


def large_words(layout: "Layout", view: "CardsView", gauge: str = "", rows: int = 3) -> None:
    """A sentence at a time, or the name of the gauge that is running."""
    who = view.names[view.player][:9] + ". " if view.named else ""
    turn = "" if view.over else "%s%s. Total %d." % (who, view.turn, view.totals[view.player])
    parts = (
        (gauge,) if gauge else (view.news, turn, view.advice) if view.news else (view.advice, turn)
    )
    font, scale = layout.font, layout.metrics.large_scale
    pages = []
    for part in parts:
        for sentence in sentences(part):
            lines = fold(sentence.split(), (layout.metrics.width - 4) // (font.width * scale))
            pages += [lines[at : at + rows] for at in range(0, len(lines), rows)]
    view.pages = len(pages)
    page = pages[view.page % len(pages)]
    if layout.canvas.part("large words", page):
        for row, line in enumerate(page):
            layout.canvas.headline(4, 2 + row * font.height * scale, line, font, layout.ink, scale)
