"""The sheet game in the roomy layout: the whole sheet, with the dice above their buttons."""

from rollcall import calendar
from rollcall.sheet.lines import BONUS, BONUS_TARGET, EXTRA, UPPER_LINES, all_points
from rollcall.words import sheet as narration
from rollcall_firmware.ui.canvas import SPARKLE, TICK
from rollcall_firmware.ui.text import pad

from . import line_label, line_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

    from rollcall.sheet.game import Game
    from rollcall_firmware.ui import Layout

    from . import SheetView

_UPPER_COLUMNS, _LOWER_COLUMNS = 16, 20
_STATUS_COLUMNS = 26  # text that keeps its length is rewritten, and not first erased


def lower_x(layout: "Layout") -> int:
    """Where the sheet's second column begins."""
    return layout.metrics.width - layout.metrics.margin - _LOWER_COLUMNS * layout.font.width


def game(layout: "Layout", view: "SheetView") -> None:
    canvas, metrics, game = layout.canvas, layout.metrics, view.record.game
    _game_head(layout, view)
    _sheet(layout, view)
    if canvas.part("status", (view.status, view.tone, game.rolls_left, view.cheer)):
        tone = layout.accent if view.cursor >= 0 and not view.tone else layout.tones[view.tone]
        status = pad(view.status, _STATUS_COLUMNS)
        canvas.text(2 * metrics.margin, metrics.status_y, status, layout.font, tone)
        if not (view.tells_rolls or view.record.ended or view.cheer):
            layout.right(metrics.status_y + 3, narration.rolls_left(game), layout.small, layout.dim)
    canvas.part("dice")
    dice, pitch, holds = (
        layout.tiles(metrics.dice),
        metrics.key_pitch,
        0 if view.choosing else game.holds,
    )
    for die in range(5):
        hop = 4 if view.cheer and view.frame % 5 == die else 0
        shades = layout.held_die if view.cheer or holds >> die & 1 else layout.die
        x = die * pitch + (pitch - dice.width) // 2
        canvas.sprite(x, metrics.dice_y - hop, dice, view.faces[die] - 1, shades)
    if view.cheer:
        _banner(layout, view.cheer, view.frame)


def result(layout: "Layout", view: "SheetView", standing: "list[str]") -> None:
    _game_head(layout, view)
    _sheet(layout, view)
    layout.canvas.part("result")
    y = layout.metrics.status_y
    layout.centred(y + 3, narration.ending(view.record.game), layout.accent, 2)
    layout.centred(y + 40, " ".join(standing), layout.tones[view.tone])


def _game_head(layout: "Layout", view: "SheetView") -> None:
    canvas, game, table = layout.canvas, view.record.game, view.record.table
    note = " ".join(view.notes)
    if not note and view.previews and game.earns_extra:
        note = "Score these for an extra %d" % EXTRA
    if not canvas.part("head", (table, game.round, game.total, note)):
        return
    metrics = layout.metrics
    x = 2 * metrics.margin
    if note:
        font = layout.font if len(note) < 29 else layout.small
        canvas.text(x, 1 + (layout.font.height - font.height) // 2, note, font, layout.good)
    else:
        name = "Daily " + calendar.short(table.date) if table.date else "Practice " + table.code
        if view.record.replay:
            name = "Replay " + name.partition(" ")[2]
        canvas.text(x, 3, name, layout.small, layout.dim)
        canvas.text(metrics.width * 2 // 5, 1, narration.progress(game), layout.font, layout.ink)
    if len(note) < 39:
        layout.right(1, "Total %3d" % game.total, layout.font, layout.accent)
    canvas.box(0, metrics.rule_y, metrics.width, 1, layout.rule)


def _sheet(layout: "Layout", view: "SheetView") -> None:
    """In two parts, since a roll changes only the values."""
    canvas, game, font = layout.canvas, view.record.game, layout.font
    previews, lines = view.previews and not view.record.ended, range(len(game.sheet))
    columns = (layout.metrics.margin, _UPPER_COLUMNS - 3), (lower_x(layout), _LOWER_COLUMNS - 3)
    if canvas.part("lines", (game, game.round, view.cursor, view.scored)):
        for line in lines:
            x, width = columns[line >= UPPER_LINES]
            label = pad(line_label(game, line, view.cursor), width * (line == view.cursor))
            ink = _ink(layout, view, line, layout.ink, layout.dim)
            canvas.text(x, _y(layout, line), label, font, ink)
        _bonus(layout, game)
    if canvas.part("values", (game, game.moves, previews, view.cursor, view.scored)):
        pays = all_points(game.dice)
        for line in lines:
            x, width = columns[line >= UPPER_LINES]
            value = line_value(game, line, pays[line] if previews else None)
            ink = _ink(layout, view, line, layout.preview if pays[line] else layout.dim, layout.ink)
            value = pad(value, 3) if line == view.cursor else value
            canvas.text(x + font.width * width, _y(layout, line), value, font, ink)


def _y(layout: "Layout", line: int) -> int:
    row = line if line < UPPER_LINES else line - UPPER_LINES
    return layout.metrics.sheet_y + layout.font.height * row


def _ink(
    layout: "Layout", view: "SheetView", line: int, open: "Palette", filled: "Palette"
) -> "Palette":
    if line == view.cursor:
        return layout.selected
    if view.record.game.sheet[line] is None:
        return open
    return layout.good if line == view.scored else filled


def _bonus(layout: "Layout", game: "Game") -> None:
    font, x = layout.font, layout.metrics.margin
    y = layout.metrics.sheet_y + font.height * UPPER_LINES
    if game.bonus:
        words, colour = TICK + "Bonus       %3d" % BONUS, layout.good
    else:
        words, colour = " Bonus     %2d/%d" % (game.upper, BONUS_TARGET), layout.dim
    layout.canvas.text(x, y, words, font, colour)
    x, y, width = x + font.width, y + font.height - 1, font.width * (_UPPER_COLUMNS - 1)
    filled = width * min(game.upper, BONUS_TARGET) // BONUS_TARGET
    layout.canvas.box(x, y, filled, 3, layout.good)
    layout.canvas.box(x + filled, y, width - filled, 3, layout.rule)


def _banner(layout: "Layout", cheer: "tuple[str, str]", frame: int) -> None:
    x, y, height = layout.metrics.width // 10, layout.metrics.height // 6, 76
    width = layout.metrics.width - 2 * x
    if layout.canvas.part("banner", cheer):
        layout.canvas.box(x, y, width, height, layout.accent)
        layout.centred(y + 6, cheer[0], layout.black, 3)
        layout.centred(y + 54, cheer[1], layout.black)
    layout.canvas.part("sparkles")
    for spark in range(3):
        away = 6 + 14 * ((frame + spark * 2) % 5)
        for left in (x + away, x + width - 8 - away):
            layout.canvas.text(left, y + 52 + spark * 3, SPARKLE, layout.font, layout.black)
