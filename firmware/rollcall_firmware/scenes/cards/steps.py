"""Aim and strength in steps, with no timing."""

from rollcall.cards import hand
from rollcall.words import cards as narration
from rollcall_firmware.kernel.keymap import CHOOSE, HINT, NEXT, OTHER, PREVIOUS, SLIDER

from .controls import Controls


class Steps(Controls):
    """Nothing moves until it is told to. Seeded scatter stands in for the hand."""

    marked = True

    def labels(self) -> "tuple[str, ...]":
        if self.aiming:
            return "Left", "Done", "Right", "Throw"
        return "Minus", "Aim", "Plus", "Throw"

    def words(self) -> str:
        if self.aiming:
            return narration.aim(self.aim)
        return narration.strength(self.strength, self._record.options.cards)

    def reminder(self) -> str:
        cards = self._record.options.cards
        setting = narration.aim(self.aim), narration.strength(self.strength, cards)
        return "%s %s %s to throw." % (setting + (self._app.keymap.press(CHOOSE, SLIDER),))

    def act(self, action: int) -> "tuple[int, int] | None":
        record = self._record
        step = (action == NEXT) - (action == PREVIOUS)
        if action == CHOOSE:
            if self._app.doubled:
                return None
            self.aiming = False  # it is the strength that the next card needs changed
            return hand.scatter(record.seed, record.game.throws, self.aim, self.strength)
        if action == OTHER:
            self.aiming = not self.aiming
        elif action == HINT:
            card = max(hand.card_reached(self.strength), -1) + 1
            self.aiming = False
            self.strength = hand.strength_for(card if card < record.options.cards else 0)
        elif not step:
            return None
        elif self.aiming:
            self.aim = min(max(self.aim + step, 0), hand.MOST_AIM)
        else:
            self.strength = min(max(self.strength + step, 0), self.top)
        self._beep(self.aim if self.aiming else self.strength)
        self._app.say(self.words())
        return None
