"""Home in the roomy layout: the Daily's card, above a row of pictures."""

from rollcall_firmware.ui.tiles import ARROWS
from rollcall_firmware.widgets import marks
from rollcall_firmware.widgets.colours import player_ink
from rollcall_firmware.widgets.shapes import fitting, frame, middle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout

    from .home import Home

CARD_Y, CARD_HEIGHT = 22, 92
_WEEK_Y, _NOTE_Y = 87, 186


def head(layout: "Layout", home: "Home") -> None:
    session, metrics = home.app.session, layout.metrics
    if layout.canvas.part("home head", (session.called, home.percent, home.card.streak)):
        ink = player_ink(layout, session.player % 10, True) if session.called else layout.accent
        layout.canvas.text(metrics.margin, 1, session.called[:9] or "ROLL CALL", layout.font, ink)
        if home.percent is not None:
            words = "%s %d%%" % ("Batt" if metrics.narrow else "Battery", home.percent)
            layout.canvas.text(metrics.width // 3 + 4, 4, words, layout.small, layout.dim)
        marks.streak(layout, 1, home.card.streak)


def home(layout: "Layout", home: "Home") -> None:
    canvas, metrics, row = layout.canvas, layout.metrics, home.rows[home.index]
    _card(layout, home)
    (top, height), pitch, first = metrics.home_row, metrics.key_pitch, home.first_in_view
    if canvas.part("pictures", first):
        icons, paints = layout.tiles(metrics.icons), marks.paints(layout, marks.OF_PICTURES)
        for place in range(first, min(first + 5, len(home.rows))):
            x, label = (place - first) * pitch + pitch // 2, home.rows[place].label
            canvas.sprite(x - icons.width // 2, top + 5, icons, home.icons[place], paints)
            if not metrics.narrow:
                canvas.text(x - 3 * len(label), top + 41, label, layout.small, layout.ink)
        canvas.text(0, top + 14, ARROWS[2] * (first > 1), layout.small, layout.dim)
        more = ARROWS[3] * (first + 5 < len(home.rows))
        canvas.text(metrics.width - layout.small.width, top + 14, more, layout.small, layout.dim)
    if canvas.part("choice", (home.index, home.card)):
        ink = layout.rule if home.index else layout.accent
        frame(layout, metrics.margin, CARD_Y, metrics.width - 2 * metrics.margin, CARD_HEIGHT, ink)
        if home.index:
            frame(layout, (home.index - first) * pitch + 1, top, pitch - 2, height, layout.accent)
        note, value = row.note, row.value * bool(home.index)
        if metrics.narrow and home.index:  # whose pictures have no room for their names
            middle(layout, top + height + 4, row.label + (value and ": " + value), layout.accent)
        elif value:
            note = "%s. %s" % (value, note)
        middle(layout, _NOTE_Y, note, layout.dim, layout.small)


def _card(layout: "Layout", home: "Home") -> None:
    canvas, metrics, card, font = layout.canvas, layout.metrics, home.card, layout.font
    x, tiles = metrics.margin + 10, layout.tiles(metrics.marks)
    if canvas.part("card", card):
        dice, right = layout.tiles(metrics.dice), metrics.width - x
        canvas.headline(x, CARD_Y + 7, "Daily", font, layout.ink, 2)
        canvas.sprite(right - dice.width, CARD_Y + 8, dice, 8, layout.held_die)
        if not metrics.narrow:
            canvas.sprite(right - 2 * dice.width - 4, CARD_Y + 8, dice, 6, layout.die)
        small = fitting(layout, card.when, metrics.width // 2 + 24 * (not metrics.narrow))
        canvas.text(x, CARD_Y + 42, card.when, small, layout.good)
        y = _WEEK_Y + (tiles.height - font.height) // 2
        layout.text(right - font.width * len(card.state), y, card.state)
        week = card.week.replace(marks.DOT, marks.BLANK)
        canvas.text(x, _WEEK_Y, week, tiles, home.day_paints)
    if canvas.part(marks.over_marks(layout), card.letters):
        small, y = layout.small, _WEEK_Y + (tiles.height - layout.small.height) // 2
        letters = (" " * (tiles.width // small.width - 1)).join(card.letters)
        canvas.text(x + (tiles.width - small.width) // 2, y, letters, small, layout.ink)
