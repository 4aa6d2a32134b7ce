"""What each key of the PC's keyboard does on each kind of board.

A key is one of the board's own buttons if it can be, and is then held for as long as that is.
Otherwise it is a shortcut, which acts at once.
"""

import pygame

from rollcall_firmware.kernel import keymap
from rollcall_firmware.kernel.keypads import BY_KIND
from rollcall_firmware.kernel.loop import Loop
from rollcall_firmware.system.naming import Naming

from . import pointer
from .board import SimulatedBoard

_ENTER = pygame.K_RETURN, pygame.K_KP_ENTER
_ESCAPE = pygame.K_ESCAPE, pygame.K_BACKSPACE
_ARROWS = {pygame.K_UP: "UP", pygame.K_DOWN: "DOWN", pygame.K_LEFT: "LEFT", pygame.K_RIGHT: "RIGHT"}
_LETTERS = {pygame.K_a: "A", pygame.K_b: "B", pygame.K_x: "X", pygame.K_y: "Y"}
_LETTERED = {key: f"BUTTON_{letter}" for key, letter in _LETTERS.items()}

# The top row has twelve keys, from 1 to =.
_NUMBERS = {
    **{ord(mark): number for number, mark in enumerate("1234567890-=", 1)},
    **{getattr(pygame, f"K_KP_{number % 10}"): number for number in range(1, 11)},
}
# By position as well, for keyboards whose top row gives digits only with Shift.
_TOP_ROW = {pygame.KSCAN_1 + at: at + 1 for at in range(10)}
_TOP_ROW |= {pygame.KSCAN_MINUS: 11, pygame.KSCAN_EQUALS: 12}

# For each kind of keymap: the setting of the button that each key is.
_BUTTONS = {
    "five": {pygame.K_SPACE: "ROLL", pygame.K_r: "ROLL", pygame.K_s: "SCORE"},
    "four": _LETTERED | dict.fromkeys(_ENTER, "BUTTON_X"),
    "pad": _LETTERED
    | _ARROWS
    | dict.fromkeys(_ENTER, "BUTTON_A")
    | {pygame.K_SPACE: "BUTTON_X", pygame.K_c: "STICK"},
    "twelve": dict.fromkeys(_ENTER, "KNOB")
    | {pygame.K_SPACE: "KEY_6", pygame.K_COMMA: "KNOB_A", pygame.K_PERIOD: "KNOB_B"},
}
_SHORTCUTS = {
    pygame.K_SPACE: keymap.ROLL,
    pygame.K_r: keymap.ROLL,
    pygame.K_s: keymap.SHEET,
    pygame.K_m: keymap.MENU,
    pygame.K_h: keymap.HINT,
    pygame.K_g: keymap.REPEAT,
    pygame.K_a: keymap.REPEAT,  # where it is not a button
    pygame.K_v: keymap.SPEECH,
}
_LIST_KEYS = {
    pygame.K_UP: keymap.PREVIOUS,
    pygame.K_DOWN: keymap.NEXT,
    pygame.K_LEFT: keymap.OTHER,
    pygame.K_RIGHT: keymap.OTHER,
    pygame.K_TAB: keymap.OTHER,
    **dict.fromkeys(_ENTER, keymap.CHOOSE),
}

_FIVE_HELP = "Arrows move   Enter chooses   Esc back   M menu   H hint   V voice"
_SHORTCUT_HELP = ["Esc back", "S sheet", "M menu", "H hint", "V voice"]

_PAD = BY_KIND["pad"]()  # whose arrows show what a PC's should do on a board that has none
_PAD_KEYS = {row[0]: key for key, row in enumerate(_PAD.keys)}


def help_lines(board: SimulatedBoard) -> list[str]:
    """The board's own buttons, and then the shortcuts."""
    kind, keys = board.keymap.kind, board.keys
    if kind == "five":
        return [_FIVE_HELP]
    own = ["Keys A B X Y are the buttons: hold for a long press"]
    shortcuts = ["1 to 5 dice", "Space rolls", *_SHORTCUT_HELP]
    if kind == "four":
        own += ["Arrows move", "Enter is X"]
    elif kind == "pad":
        own += ["Arrows are the " + ("stick, C pushes it" if "STICK" in keys else "pad")]
        own += ["Enter is A"]
    else:
        own = ["1 to 9, 0, - and = are the keys"]
        own += ["Wheel turns the knob" if "KNOB_A" in keys else "Arrows move"]
        own += ["Enter pushes" if "KNOB" in keys else "Enter chooses"]
        del shortcuts[0]  # since those are its own keys
    return ["  ·  ".join(own), "  ·  ".join(shortcuts)]


def type_name(app: Loop, key: int, typed: str) -> bool:
    """While a name is being entered, letters are its own. Return whether this key was for it."""
    screen = app.screen
    if not isinstance(screen, Naming):
        return False
    is_letter = typed.isalpha() or typed in (" ", "-", "'", ".")
    if not (is_letter or key == pygame.K_BACKSPACE or key in _ENTER):
        return False
    if app.interrupt():
        return True
    if is_letter:
        screen.add(typed)
        screen.unanswered()
        app.dirty = True
    elif key in _ENTER and app.keymap.cursor and not screen.typed:
        return False  # it is the button that picks
    else:
        pointer.press(app, keymap.ROLL if key in _ENTER else keymap.SHEET)
    screen.typed = screen.typed or is_letter
    return True


def number_of(key: int, scancode: int) -> int | None:
    """1 to 12, for a key of the top row or the number pad."""
    return _TOP_ROW.get(scancode, _NUMBERS.get(key))


def button_for(app: Loop, board: SimulatedBoard, key: int, number: int | None) -> int | None:
    """The board's own key that this one stands for just now, if any."""
    kind = board.keymap.kind
    if number:
        return board.keys.get(f"HOLD_{number}", board.keys.get(f"KEY_{number}"))
    if key in _BUTTONS[kind]:
        return board.keys.get(_BUTTONS[kind][key])
    if kind == "five":  # where the buttons of a list would hold dice
        return None
    controls = keymap.LIST if app.screen.controls == keymap.KEYS else app.screen.controls
    if key in _ARROWS:
        action = _PAD.action(controls, _PAD_KEYS[_ARROWS[key]])
    elif key in _ESCAPE:
        action = pointer.way_out(app)
    else:
        return None
    # The last that will do, so that the arrows turn a knob.
    tapped = [own for own in board.fitted if board.keymap.action(controls, own) == action]
    return tapped[-1] if tapped else None


def shortcut(app: Loop, key: int, number: int | None) -> None:
    """Act on a key that is none of the board's buttons."""
    screen = app.screen
    if screen.controls == keymap.KEYS and app.keymap.legend:
        return  # the self-test is asking for the board's own buttons
    if number:
        if number <= 5 and screen.controls in pointer.PICKING:
            pointer.press(app, keymap.PICK + number - 1)
        elif number == 6 and screen.longs[keymap.CHOOSE] in ("Six", "6"):
            pointer.press(app, keymap.ROLL)
    elif key in _SHORTCUTS:
        pointer.press(app, _SHORTCUTS[key])
    elif key in _ARROWS and (app.keymap.legend or screen.controls == keymap.TILES):
        if app.keymap.cursor or screen.controls != keymap.DICE:
            app.press(_PAD_KEYS[_ARROWS[key]], app.board.ticks(), _PAD)
    elif key in _LIST_KEYS:
        pointer.navigate(app, _LIST_KEYS[key])
    elif key in _ESCAPE:
        pointer.press(app, pointer.way_out(app))
