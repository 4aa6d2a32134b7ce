"""The actions that screens are given, and the keymap that makes them of five buttons' presses."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# In a list. A screen's `taps` label these, in this order.
BACK, PREVIOUS, OTHER, NEXT, CHOOSE = range(5)
# A screen's `longs` label these.
SHEET, HINT, MENU, REPEAT, ROLL = range(5, 10)
SPEECH = 10
LEFT, RIGHT = range(11, 13)  # the cursor's moves, among five things side by side
UP, DOWN, OTHER_BACK, PICK_HERE = range(13, 17)  # no screen is given these, but one of the others
PICK = 17  # the first of those five things, such as dice; PICK + 5 is the face six
KEY = 23  # plus a key's number, for the self-test

# A screen's `controls`: a list, one that runs both down and across, a value to raise and lower, one
# to slide sideways, five things to pick from, the six faces of a die, or the keys themselves.
LIST, TILES, DIAL, SLIDER, DICE, FACES, KEYS = range(7)
# What left, right, up and down do in each.
_ARROWS = (
    (OTHER_BACK, OTHER, PREVIOUS, NEXT),
    (PREVIOUS, NEXT, PREVIOUS, NEXT),
    (OTHER_BACK, OTHER, NEXT, PREVIOUS),
    (PREVIOUS, NEXT, OTHER, OTHER),
    (LEFT, RIGHT, PREVIOUS, NEXT),
)

# A tap is its key's number, and a long press is LONG more.
LONG = 16
BOTH = 32  # a keymap's `both` keys together


class Keymap:
    """Five buttons under five dice. keypads.py has the other keymaps."""

    kind = "five"  # as ROLLCALL_BUTTONS gives it
    # For each key: its setting and its name; what a tap and a long press do; the same on the dice.
    keys: "tuple[tuple[Any, ...], ...]" = (
        ("HOLD_1", "1", BACK, BACK, PICK, SHEET),
        ("HOLD_2", "2", PREVIOUS, HINT, PICK + 1, HINT),
        ("HOLD_3", "3", OTHER, MENU, PICK + 2, MENU),
        ("HOLD_4", "4", NEXT, REPEAT, PICK + 3, REPEAT),
        ("HOLD_5", "5", CHOOSE, CHOOSE, PICK + 4, ROLL),
        ("ROLL", "Roll", CHOOSE, None, ROLL, None),
        ("SCORE", "Score", BACK, None, SHEET, None),
    )
    needed = 5  # the keys after these need not be fitted, so no label names them
    at_once = 5  # the keys from this one on act as they go down, and their long presses repeat
    both = (0, 4)  # together, these turn speech on or off
    drive_key, test_key = 2, 0  # held at power-on: the drive goes to the PC; the self-test opens
    knob: "int | None" = None  # this key and the next are a turn of an encoder, left and right
    cursor = False  # whether a die is picked by moving a cursor to it
    legend = False  # whether labels must name their keys, which don't lie beneath them
    faces: "dict[int, int]" = {}  # the face that a press enters. Any other is as on the dice
    unheld: "tuple[str, ...]" = ("hold",) * 5  # the label of each die that is not held

    def action(self, controls: int, press: int) -> "int | None":
        if press == BOTH:
            return SPEECH
        key, long = press % LONG, press // LONG
        if controls == KEYS:
            return None if long and key >= self.at_once else KEY + key
        if controls == FACES:
            return PICK - 1 + self.faces[press] if press in self.faces else self.action(DICE, press)
        action: "int | None" = self.keys[key][(4 if controls == DICE else 2) + long]
        if action is not None and LEFT <= action <= DOWN:
            return _ARROWS[controls][action - LEFT]
        return action

    def press_for(self, action: int, controls: int = LIST) -> "int | None":
        """The simplest press that gives an action."""
        for long in (0, LONG):
            for key in range(self.needed):
                if self.action(controls, long + key) == action:
                    return long + key
        return None

    def setting(self, key: int) -> str:
        """The one that gives the key's pin."""
        setting: str = self.keys[key][0]
        return setting

    def name(self, key: int) -> str:
        name: str = self.keys[key][1]
        return name

    def button(self, action: int, controls: int = LIST) -> str:
        """Such as "5", or "long X"."""
        press = self.press_for(action, controls) or 0
        return "long " * (press // LONG) + self.name(press % LONG)

    def press(self, action: int, controls: int = LIST) -> str:
        """Such as "Press 5", or "Long press X"."""
        return ("Press " + self.button(action, controls)).replace("Press long", "Long press")
