"""The keymaps of boards that have other buttons than five in a row. A new one is one more table."""

from .keymap import (
    BACK,
    CHOOSE,
    DOWN,
    HINT,
    LEFT,
    LONG,
    MENU,
    NEXT,
    OTHER,
    PICK_HERE,
    PREVIOUS,
    REPEAT,
    RIGHT,
    ROLL,
    SHEET,
    UP,
    Keymap,
)


class _Four(Keymap):
    """A above B on the display's left, and X above Y on its right."""

    kind = "four"
    keys = (
        ("BUTTON_A", "A", BACK, MENU, SHEET, MENU),
        ("BUTTON_B", "B", PREVIOUS, HINT, LEFT, HINT),
        ("BUTTON_X", "X", CHOOSE, OTHER, PICK_HERE, ROLL),
        ("BUTTON_Y", "Y", NEXT, REPEAT, RIGHT, REPEAT),
    )
    needed = at_once = 4
    both = (0, 2)
    faces = {0: 1, 1: 2, 2: 3, 3: 4, LONG + 2: 5, LONG + 3: 6}
    drive_key = 1
    cursor = legend = True
    unheld = ("",) * 5


class _Pad(Keymap):
    """A pad or a stick, and four buttons."""

    kind = "pad"
    keys = (
        ("BUTTON_A", "A", CHOOSE, CHOOSE, PICK_HERE, ROLL),
        ("BUTTON_B", "B", BACK, REPEAT, SHEET, REPEAT),
        ("BUTTON_Y", "Y", MENU, HINT, MENU, HINT),
        ("BUTTON_X", "X", CHOOSE, None, ROLL, None),
        ("UP", "Up", UP, UP, UP, None),
        ("DOWN", "Down", DOWN, DOWN, DOWN, None),
        ("LEFT", "Left", LEFT, LEFT, LEFT, None),
        ("RIGHT", "Right", RIGHT, RIGHT, RIGHT, None),
        ("STICK", "Stick", CHOOSE, None, PICK_HERE, None),
    )
    needed, at_once = 8, 3
    faces = {6: 1, 4: 2, 7: 3, 5: 4, 0: 5, LONG: 5, 8: 5, 3: 6}  # round the pad from its left
    both = (1, 2)  # A and B are too easily pressed together by a rolling thumb
    drive_key = 1  # not X, which takes a PicoSystem to its bootloader
    cursor = legend = True
    unheld = ("",) * 5


class _Twelve(Keymap):
    """Twelve keys, three wide, and a knob. The first five are the five buttons."""

    kind = "twelve"
    keys = tuple([("KEY_" + key[1],) + key[1:] for key in Keymap.keys[:5]]) + (
        ("KEY_6", "6", CHOOSE, None, ROLL, None),
        ("KEY_7", "7", BACK, None, SHEET, None),
        ("KEY_8", "8", HINT, None, HINT, None),
        ("KEY_9", "9", MENU, None, MENU, None),
        ("KEY_10", "10", PREVIOUS, PREVIOUS, PREVIOUS, None),
        ("KEY_11", "11", REPEAT, None, REPEAT, None),
        ("KEY_12", "12", NEXT, NEXT, NEXT, None),
        ("KNOB", "Knob", CHOOSE, None, ROLL, None),
        ("KNOB_A", "Knob left", PREVIOUS, None, PREVIOUS, None),
        ("KNOB_B", "Knob right", NEXT, None, NEXT, None),
    )
    needed, knob = 12, 13
    legend = True
    unheld = tuple("12345")


BY_KIND = {keymap.kind: keymap for keymap in (Keymap, _Four, _Pad, _Twelve)}
