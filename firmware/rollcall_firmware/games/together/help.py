"""How to play pass and play or the scorepad."""

from rollcall.words.together_guide import RULES
from rollcall_firmware.system.help import rules
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def help_row(app: "App", mode: str, key: str) -> Row:
    """Under the rules with this key."""
    note = "The rules and the buttons."
    return Row("How to play", "", note, lambda: app.open(rules(app, key, RULES[mode])))
