"""How to play: the rules, and then each mode's buttons."""

from rollcall.cards.options import CARDS
from rollcall.words.cards_guide import RULES
from rollcall_firmware.menus.dialogs import Pages

from . import filled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.shell.app import App

# A heading, its paragraph, and the same in the few words that the voice has.
_CARDS = (
    (
        "Timed throws",
        "Press 5 to start, again when the aim marker is in the middle, and again when the "
        "strength marker is on your card. The high beep is the moment. Press 1 to take a score.",
        "Timed. Press 5 to start, 5 to aim, and 5 to throw, on the high beeps. Press 1 to take.",
    ),
    (
        "Throws in steps",
        "For no timing, set Aim to Steps in the menu: keep 3 down. Then 2 and 4 set the strength, "
        "3 changes to the aim, and 5 throws. Keep 2 down to move on a card.",
        "Steps. Press 2 or 4 to move the strength or the aim, and 3 to choose. Long press 2 to "
        "move on to the other cards. Press 5 to throw, or 1 to take.",
    ),
)
_TABLE = (
    (
        "Entering a throw",
        "Throw real dice. Press Miss, or the card that the die lies on and then its face: 1 to 5, "
        "or keep 5 down for a 6. Press Take to keep a score.",
        "Press 1, miss. Press 2, 3 or 4, cards, and the face: 1 to 5, or long press 5, 6. "
        "Press 5 to take.",
    ),
    (
        "Knocks and slips",
        "If a throw moved another die, enter the throw, then keep 2 down and say where that die "
        "lies now. Keep 1 down to undo any entry, or 3 for the menu.",
        "Long press 2, a die moved. Long press 1, undo. Long press 3, menu.",
    ),
)
_SPOKEN_RULES = (
    "Throw a die on the Jack, the Queen, the King and the Ace. The high die scores.",
    "Take a score, or throw on. A die knocked off is not counted.",
    "Score, and throw on to the other cards: that is a head start.",
    "No score, and the game is lost. A score on all cards wins.",
)


def rules(app: "App", mode: str) -> Pages:
    buttons = _CARDS if mode == CARDS else _TABLE
    sections = list(RULES) + [page[:2] for page in buttons]
    return Pages(app, filled(app, sections), list(_SPOKEN_RULES) + [page[2] for page in buttons])
