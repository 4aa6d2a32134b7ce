"""How to play: the rules, and then each mode's buttons."""

from rollcall.cards.options import CARDS
from rollcall.words.cards_guide import RULES
from rollcall_firmware.games.cards.pages import filled
from rollcall_firmware.kernel.keymap import DICE, SLIDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App

# A heading, its paragraph, and the same in the few words that the voice has. Each {action} stands
# for the board's own button.
_CARDS = (
    (
        "Timed throws",
        "Press {choose} to start, again when the aim marker is in the middle, and again when the "
        "strength marker is on your card. The high beep is the moment. Press {back} to take a "
        "score.",
        "Timed. Press {choose} to start, {choose} to aim, and {choose} to throw, on the high "
        "beeps. Press {back} to take.",
    ),
    (
        "Throws in steps",
        "For no timing, set Aim to Steps in the menu: {menu}. Then {previous} and {next} set the "
        "strength, {other} changes to the aim, {choose} throws, and {hint} moves on a card.",
        "Steps. Press {previous} or {next} to move the strength or the aim, and {other} to choose. "
        "Press {hint} to move on to the other cards. Press {choose} to throw, or {back} to take.",
    ),
)
_TABLE = (
    (
        "Entering a throw",
        "Throw real dice. Choose Miss, or the card that the die lies on and then its face: 1 to 5, "
        "or press {roll} for a 6. Choose Take to keep a score.",
        "Choose miss, or the cards and the face: 1 to 5, or press {roll}, 6. Choose take to score.",
    ),
    (
        "Knocks and slips",
        "If a throw moved another die, enter the throw, then press {hint} and say where that die "
        "lies now. Press {sheet} to undo any entry, or {menu} for the menu.",
        "Press {hint}, a die moved. Press {sheet}, undo. Press {menu}, menu.",
    ),
)
_ACTIONS = "{back} {previous} {other} {next} {choose} {sheet} {hint} {menu} {repeat} {roll}"
_SPOKEN_RULES = (
    "Throw a die on the Jack, the Queen, the King and the Ace. The high die scores.",
    "Take a score, or throw on. The die knocked off is not counted.",
    "Score, and throw on to the other cards: that is a head start.",
    "No score, and the game is lost. Score on all cards, and that wins.",
)


def pages_for(app: "App", mode: str) -> "tuple[list[tuple[str, str]], list[str]]":
    """The sections, and the voice's words for each."""
    pages, controls = (_CARDS, SLIDER) if mode == CARDS else (_TABLE, DICE)

    def named(text: str) -> str:
        for action, mark in enumerate(_ACTIONS.split()):
            if mark in text:
                text = text.replace(mark, app.keymap.button(action, controls))
        return text.replace("Press long", "Long press").replace("press long", "long press")

    sections = list(RULES) + [(heading, named(text)) for heading, text, _ in pages]
    spoken = list(_SPOKEN_RULES) + [named(words) for _, _, words in pages]
    return filled(app, sections), spoken
