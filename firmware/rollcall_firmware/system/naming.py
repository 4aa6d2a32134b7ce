"""Entering a name, in two presses a letter: one of five groups, and then one of its letters."""

from rollcall.errors import IllegalMove
from rollcall.play.player import Player
from rollcall.play.players import Roster
from rollcall.words import capital, sentence
from rollcall_firmware.kernel.keymap import DICE, LEFT, PICK, RIGHT, ROLL, SHEET
from rollcall_firmware.kernel.screen import Screen
from rollcall_firmware.widgets import compact, roomy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout

_LONGEST = 9  # letters, which every screen has room for
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"  # the last group's sixth is a long press
_GROUPS = tuple(["%s-%s" % (_LETTERS[at], _LETTERS[at + 4 + at // 20]) for at in range(0, 25, 5)])


class Naming(Screen):
    controls = DICE
    picks = "Pick"
    typed = False  # whether a letter has come from the simulator's keyboard

    def __init__(self, app: "App", id: int) -> None:
        """With the id 0, it adds a player."""
        super().__init__(app)
        self._id = id
        self._name = ""
        self._group = -1
        self._problem = ""

    def act(self, action: int) -> None:
        group, self._problem = self._group, ""
        if action in (LEFT, RIGHT):
            self.pointer = (self.pointer + (1 if action == RIGHT else -1)) % 5
        elif action >= PICK and group < 0:
            self._group = action - PICK if len(self._name) < _LONGEST else -1
        elif action >= PICK or action == ROLL and group == 4:
            letter = _LETTERS[5 * group + (5 if action == ROLL else action - PICK)]
            self.add(letter.lower())
        elif action == ROLL and group < 0:
            self._accept()
        elif action == SHEET and group < 0 and not self._name:
            self.app.close()
        elif action == SHEET:
            self._name, self._group = self._name if group >= 0 else self._name[:-1], -1

    def add(self, letter: str) -> None:
        """From the buttons, or from the simulator's keyboard."""
        self._name, self._group = capital((self._name + letter)[:_LONGEST]), -1
        self._problem = ""
        self.app.sound.effect("hold")

    def _accept(self) -> None:
        roster = Roster(self.app.session)
        player = roster.with_id(self._id)
        try:
            roster.rename(player, self._name) if player else roster.add(self._name)
        except IllegalMove as reason:
            self._problem = sentence(reason)
            self.app.sound.effect("refusal")
            self.app.say("Wrong name.", self._problem)
        else:
            self.app.close()

    def draw(self, layout: "Layout") -> None:
        group = self._group
        self.taps = _GROUPS if group < 0 else tuple(_LETTERS[5 * group : 5 * group + 5])
        back = "Erase" if self._name and group < 0 else "Back"
        self.longs = (back, "", "", "", "Done" if group < 0 else "Z" * (group == 4))
        prompt = self._problem or ("Pick a letter's group." if group < 0 else "Pick the letter.")
        layout.labels_longs = True
        draw = roomy.fields if layout.roomy else compact.fields
        shown = Player(self._id or 1, self._name).shown if self._name else ""
        draw(layout, "Name", prompt, (shown + "_",), -1)

    def describe(self) -> str:
        """The voice has no letters, and a player needs no name."""
        return "Name. Done: %s." % self.app.keymap.button(ROLL, DICE)

    def unanswered(self) -> None:
        self.app.say("Name.", self._name)
