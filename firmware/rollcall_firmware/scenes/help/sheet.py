"""How to play the sheet game, alone or together."""

from rollcall.words import together_guide
from rollcall.words.sheet_guide import COACH, RULES, VARIANTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App

_HOPS = " Then the cursor hops to the next die with that face, if there is one. "
_BUTTONS = {  # for each kind of keymap
    "five": "Tap a button to hold the die above it. Keep 5 down to roll again, 1 to score, or 3 "
    "for the menu. The labels say what each button does now.",
    "four": "B and Y move the cursor, and X holds its die." + _HOPS + "Keep X down to roll again. "
    "A goes to the sheet, to score. Keep A down for the menu.",
    "pad": "Left and right move the cursor, and A holds its die." + _HOPS + "X rolls again. Up or "
    "B goes to the sheet, where A scores. Y is the menu.",
    "twelve": "Keys count from the top left, in rows. 1 to 5 hold the dice. 6 rolls again, 7 goes "
    "to the sheet and 9 is the menu. The knob moves through a list: push it to choose.",
}


def sections(app: "App", mode: str, rules: str) -> "tuple[tuple[str, str], ...]":
    """What is particular to the mode, and to the rules with that key, comes before the rest."""
    buttons = ("The buttons", _BUTTONS[app.keymap.kind])
    together = together_guide.RULES.get(mode, ())
    return together + VARIANTS.get(rules, ()) + (buttons,) + RULES + (() if together else COACH)
