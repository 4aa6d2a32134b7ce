"""The sheet game in the compact layout: the dice and the sheet take turns."""

from rollcall.sheet.lines import BONUS_TARGET, UPPER_LINES
from rollcall.words import sheet as narration
from rollcall_firmware.ui import GOOD
from rollcall_firmware.ui.tiles import SPARKLE, TICK
from rollcall_firmware.widgets.compact import row as list_row

from .view import SOLID, line_label, line_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall_firmware.ui import Layout

    from .view import SheetView

SHEET_ROWS = 4


def first_sheet_row(view: "SheetView") -> int:
    """The sheet's rows are its lines with the bonus after Sixes and the total after Chance."""
    line = view.cursor if view.cursor >= 0 else view.suggested
    row = line + (line >= UPPER_LINES)
    room = SHEET_ROWS - len(_sheet_notes(view))
    return min(max(row - 1, 0), len(view.game.sheet) + 2 - room)


def _sheet_notes(view: "SheetView") -> "Sequence[str]":
    note = narration.five_alike_note(view.game) if view.previews else ""
    return view.notes or (note,) * bool(note)


def game(layout: "Layout", view: "SheetView") -> None:
    if view.choosing:
        _sheet(layout, view)
        return
    canvas, metrics, game = layout.canvas, layout.metrics, view.game
    layout.labels_longs = True
    if view.cheer:
        canvas.part("cheer")
        layout.centred(0, view.cheer.headline, layout.ink, 2)
        layout.centred(2 * metrics.row_pitch, view.cheer.small_print, layout.ink)
        away = view.frame % 3 * 3
        for x in (away, metrics.width - layout.font.width - away):
            layout.text(x, view.frame % 2 * 12, SPARKLE)
    elif canvas.part("head", (game, game.moves, view.status, view.notes, view.event, view.aside)):
        _dice_head(layout, view)
    canvas.part("dice")
    dice = layout.tiles(metrics.dice)
    layout.dice_shown = metrics.dice_y, dice.width
    for die in range(len(view.faces)):
        solid = view.frame % 5 != die if view.cheer else game.holds >> die & 1
        tile = view.faces[die] - 1 + SOLID * solid
        canvas.sprite(die * metrics.key_pitch + 1, metrics.dice_y, dice, tile, layout.ink)


def _dice_head(layout: "Layout", view: "SheetView") -> None:
    game, notes, pitch = view.game, view.notes, layout.metrics.row_pitch
    rolls = "" if view.tells_rolls or not view.rolled else narration.rolls_left(game)
    if view.aside and view.tone == GOOD:  # a hint: its move, its reason and, with room, the other's
        layout.text(0, 0, view.status)
        layout.flush(0, "%d left" % game.rolls_left)
        upper, lower = notes[0], notes[1] if len(notes) == 2 else view.aside
    else:
        upper, lower = notes[-1] if notes else view.event, view.status
        if len(notes) == 2:
            layout.text(0, 0, notes[0])
            layout.flush(0, rolls if len(notes[0] + rolls) < layout.metrics.columns else "")
        else:
            _progress(layout, view, rolls)
    _squeezed(layout, pitch, "" if upper == lower else upper)
    _squeezed(layout, 2 * pitch, lower)


def _progress(layout: "Layout", view: "SheetView", rolls: str) -> None:
    game, name = view.game, view.called[:8]
    progress = narration.progress(game, view.record.replay)
    if name:
        layout.canvas.text(0, 0, name, layout.font, layout.selected)
        progress, rolls = progress.split()[1], rolls and "%d left" % game.rolls_left
    layout.text(layout.font.width * len(name) + 4 * bool(name), 0, rolls or progress)
    layout.flush(0, "Total %d" % game.total)


def _sheet(layout: "Layout", view: "SheetView") -> None:
    game, metrics, ended = view.game, layout.metrics, view.record.ended
    layout.canvas.part("sheet")
    if ended:
        layout.text(0, 2, narration.ending(game))
    else:
        dice = layout.tiles(metrics.small_dice)
        for die in range(len(view.faces)):
            layout.canvas.sprite(die * (dice.width + 1), 0, dice, view.faces[die] - 1, layout.ink)
        rolls = narration.rolls_left(game) if game.rolls_left else "0 rolls left"
        if view.called:
            rolls = " %d left" % game.rolls_left * view.rolled
            name = view.called[: 12 - len(rolls)]
            x = metrics.width - layout.font.width * len(name + rolls)
            layout.canvas.text(x, 2, name, layout.font, layout.selected)
        layout.flush(2, rolls)
    notes = _sheet_notes(view)
    pays = view.pays or game.pays()
    first, pitch = first_sheet_row(view), metrics.row_pitch
    for row in range(first, first + SHEET_ROWS - len(notes)):
        line = row - (row > UPPER_LINES)
        if row == UPPER_LINES:
            label = "%sBonus %d/%d" % (TICK if game.bonus else " ", game.upper, BONUS_TARGET)
            line, value = -2, "%3d" % game.bonus if game.bonus else ""
        elif line == len(pays):
            label, value = " Total", "%4d" % game.total
        else:
            label = line_label(game, line, view.cursor)
            value = line_value(game, line, pays[line] if view.previews and not ended else None)
        list_row(layout, metrics.sheet_y + (row - first) * pitch, label, value, line == view.cursor)
    for row, note in enumerate(notes):
        _squeezed(layout, metrics.status_y - (len(notes) - row) * pitch, note)
    _squeezed(layout, metrics.status_y, view.status)


def _squeezed(layout: "Layout", y: int, text: str) -> None:
    """One line. Narrow spaces make room for "Score 18 in Three of a kind"."""
    x = 0
    for word in text.split(" ") if len(text) > layout.metrics.columns else (text,):
        layout.text(x, y, word)
        x += layout.font.width * len(word) + 3
