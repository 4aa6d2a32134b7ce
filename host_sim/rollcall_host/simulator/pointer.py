"""Turns arrow keys, and clicks on the display itself, into the presses that they stand for."""

from typing import Any

from rollcall.sheet.lines import UPPER_LINES
from rollcall_firmware.games.sheet import compact, roomy
from rollcall_firmware.games.sheet.choosing import Choosing
from rollcall_firmware.kernel.keymap import (
    BACK,
    BOTH,
    CHOOSE,
    DIAL,
    DICE,
    FACES,
    LONG,
    MENU,
    NEXT,
    PICK,
    PREVIOUS,
    SHEET,
    Keymap,
)
from rollcall_firmware.kernel.loop import Loop
from rollcall_firmware.scenes.calendar import Calendar
from rollcall_firmware.scenes.home.home import Home
from rollcall_firmware.scenes.pad.entering import Scorepad
from rollcall_firmware.widgets.lists import ListScreen

from . import labels

PICKING = DICE, FACES  # the controls in which a list's keys would pick something


def _shows_sheet(screen: Any) -> bool:
    """Whether it is one of those on which a line is chosen, and is not between turns."""
    return isinstance(screen, Choosing) and not (
        screen.record.ended or getattr(screen, "waiting", False)
    )


def _press_for(action: int) -> int:
    """Of five buttons, whichever the board has."""
    presses = Keymap().press_for(action), Keymap().press_for(action, DICE), BOTH
    return next(press for press in presses if press is not None)


def press(app: Loop, action: int) -> None:
    """Make the press that gives this action, in a list or else on the dice."""
    app.press(_press_for(action), app.board.ticks(), Keymap())


def _pretend(app: Loop, action: int) -> None:
    """So that a double tap or click can't go on to score."""
    app.note_press(_press_for(action), app.board.ticks(), Keymap())


def navigate(app: Loop, action: int) -> None:
    """A list's action from the keyboard. It must not hold or enter a die by mistake."""
    screen = app.screen
    if screen.controls in PICKING and _shows_sheet(screen):
        press(app, SHEET)
        _pretend(app, action)
    elif screen.controls == DICE and hasattr(screen, "record"):
        if action == CHOOSE and screen.taps[CHOOSE] in ("Take", "Done"):
            press(app, CHOOSE)
    elif action in (PREVIOUS, NEXT) and screen.controls == DIAL:
        press(app, PREVIOUS + NEXT - action)  # in a number, up means more
    else:
        press(app, action)


def way_out(app: Loop) -> int:
    """The action that goes back, or else opens the menu. In a game, BACK may be a move."""
    screen = app.screen
    if screen.longs[BACK] == "Back":
        return SHEET
    if screen.taps[BACK] in ("Back", "Dice", "Home") or screen.longs[MENU - SHEET] in ("", "Help"):
        return BACK
    return MENU


def click(app: Loop, x: int, y: int, second: bool) -> int | None:
    """Act on a click at a pixel. Return the key to hold down if it is on a die or a label.

    The `second` half of a double click does nothing to a line or a row, which may have moved.
    """
    screen: Any = app.screen
    layout, metrics = app.layout, app.layout.metrics
    column = min(x // metrics.key_pitch, 4)
    legend = labels.legend(app)
    two_rows = layout.roomy or legend and screen.controls in PICKING
    if y >= (metrics.taps_y if two_rows else metrics.longs_y):
        if not app.keymap.legend:
            return column
        if screen.controls == DICE and not (legend and y >= legend[0].y):
            return _pick(app, column)
        return _click_label(app, x, y)
    if _shows_sheet(screen):
        if y >= metrics.dice_y and (layout.roomy or not screen.choosing):
            if screen.choosing:
                press(app, BACK)
            return None if screen.choosing or isinstance(screen, Scorepad) else _pick(app, column)
        line = _roomy_line(app, screen, x, y) if layout.roomy else _compact_line(app, screen, y)
        if line in screen.view.game.choices() and not second:
            _pick_line(app, screen, line)
    elif isinstance(screen, Calendar) and not (second or layout.large):
        _pick_day(app, screen, x, y)
    elif isinstance(screen, Home) and not layout.large:
        top, height = metrics.home_row
        row = 0 if y < top else screen.first_in_view + column
        if y < top + height and row < len(screen.rows) and not second:
            screen.select(row)
            press(app, CHOOSE)
    elif isinstance(screen, ListScreen) and not second:
        top, pitch, first, count = layout.rows_shown
        if 0 <= (y - top) // pitch < count:
            screen.select(first + (y - top) // pitch)
            press(app, CHOOSE)
    return None


def _pick(app: Loop, column: int) -> int | None:
    """One of five things: by its own key, which is returned, if the board has one."""
    key = app.keymap.press_for(PICK + column, DICE)
    if key is None:
        press(app, PICK + column)
    return key


def _pick_day(app: Loop, screen: Calendar, x: int, y: int) -> None:
    """The first click selects a day, and another opens it."""
    (left, top, pitch), view = app.layout.metrics.weeks, screen.view
    place = (x - left) // app.layout.tiles(app.layout.metrics.marks).width
    day = view.monday + 7 * ((y - top) // pitch) + place
    if day == view.day and 0 <= place < 7:
        press(app, CHOOSE)
    elif view.first <= day <= min(view.last, view.today) and 0 <= place < 7:
        screen.select(day)
        app.dirty = True


def _click_label(app: Loop, x: int, y: int) -> int | None:
    named = labels.press_at(app, x, y)
    if named is not None and named >= LONG:
        app.press(named, app.board.ticks())
        return None
    return named


def _roomy_line(app: Loop, screen: Any, x: int, y: int) -> int:
    """The line at a pixel, or -1."""
    layout, game = app.layout, screen.view.game
    lower = x >= roomy.lower_x(layout)
    lines = range(UPPER_LINES, len(game.sheet)) if lower else range(UPPER_LINES)
    font = roomy.lower_font(layout, game) if lower else layout.font
    row = (y - layout.metrics.sheet_y) // font.height
    return lines[row] if 0 <= row < len(lines) else -1


def _compact_line(app: Loop, screen: Any, y: int) -> int:
    row = (y - app.layout.metrics.sheet_y) // app.layout.font.height
    if not screen.choosing or not 0 <= row < compact.SHEET_ROWS:
        return -1
    row += compact.first_sheet_row(screen.view)
    return -1 if row == UPPER_LINES else row - (row > UPPER_LINES)


def _pick_line(app: Loop, screen: Any, line: int) -> None:
    """The first click selects a line, and another confirms it."""
    if screen.view.cursor == line:
        press(app, CHOOSE)
    else:
        _pretend(app, CHOOSE)
        screen.pick(line)
