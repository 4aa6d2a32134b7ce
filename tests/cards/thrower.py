"""A Player who knows the cards game's buttons."""

from rollcall.cards import hand
from rollcall.cards.options import CARD_NAMES
from rollcall_firmware.kernel.keymap import CHOOSE
from tests.player import Player

LEAD_IN_MS = 200
SPOKEN_LEAD_IN_MS = 700
FLIGHT_MS = 4600  # more than the longest throw


class Thrower(Player):
    def start(self, mode, code="334pw1"):
        """From Home to the first throw. The options are set without the buttons."""
        self.board.store.commit({mode.lower() + ".set": code})
        self.choose(mode)
        self.choose("Start")
        return self

    def stop_marker(self, step, step_ms, held=60):
        """With a marker just started, press as it reaches this step."""
        lead_in = SPOKEN_LEAD_IN_MS if self.app.session.setting("speech") else LEAD_IN_MS
        self.glance(lead_in + step * step_ms)
        self.press_key(self.key_for(CHOOSE), held=held, then=0)

    def glance(self, ms):
        """Let time pass with only its last frame drawn: frames are most of a test's time."""
        self.board.ms += ms
        self.wait(0)

    def throw(self, strength, aim=hand.STRAIGHT, watch=True):
        """A timed throw, in three presses."""
        self.tap(5, then=0)
        self.stop_marker(aim, hand.AIM_STEP_MS)
        self.stop_marker(strength, hand.STRENGTH_STEP_MS)
        if watch:
            self.glance(FLIGHT_MS)
            self.wait(400)

    def play_out(self):
        """Throw at each card in turn, and take the first score."""
        while not self.game.over:
            if self.game.round.score:
                self.tap(1)
            else:
                self.throw(hand.strength_for(self.game.round.card))
        self.wait(2000)

    def press_label(self, label):
        self.tap(self.app.screen.taps.index(label) + 1)

    def enter(self, *throws):
        """Table's entries, such as "Jack 4", "King", "Miss" and "Take"."""
        for throw in throws:
            place, _, face = throw.partition(" ")
            while place in CARD_NAMES and place not in self.app.screen.taps:
                self.press_label("More")
            self.press_label(place)
            if face:
                self.long(5) if face == "6" else self.tap(int(face))
