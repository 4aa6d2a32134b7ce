"""How to play, and the tips."""

from rollcall.words.sheet_guide import RULES, TIPS
from rollcall_firmware.menus.dialogs import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.shell.app import App

_BUTTONS = (
    "The buttons",
    "Tap a button to hold the die above it. Keep 5 down to roll again, 1 to score, or 3 for the "
    "menu. The labels say what each button does now.",
)


def rules(app: "App") -> Pages:
    return Pages(app, (_BUTTONS,) + RULES)


def tips(app: "App") -> Pages:
    return Pages(app, TIPS)
