"""An announcement in progress: which samples come next, and where the effects go among them."""

from .clips import Clips
from .tones import EFFECTS, PER_MS, length_ms, render
from .words import STOP, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.interfaces.speaker import Samples

    from .tones import Notes

SILENCE = 128
# The samples by which an effect may delay a word. A board's mixer is quickest to ask for more
# when they end within one of its blocks.
LEAD = 188
BUFFER_SIZE = LEAD + 7700  # the most samples that a clip has
_SWING = 48  # a square wave this high is as loud as the voice


def main(buffer: memoryview) -> "Speech":
    return Speech(buffer)


class Speech:
    def __init__(self, buffer: memoryview) -> None:
        self._buffer = buffer
        self.clips = Clips()
        self.say("")

    @property
    def talking(self) -> bool:
        return self.begun or bool(self._names)

    def say(self, words: str) -> None:
        self._names = split(words) if words else []
        self.begun = False  # whether the speaker has been given part of this announcement

    def next_samples(self, tunes: "list[Notes]") -> "Samples":
        """Take the next word or tune. Empty when there are no more of either."""
        names, size, lead = self._names, 0, 0
        # The fanfare is too long to go first and too good to hurry, so it waits for a full stop.
        fanfare = tunes and tunes[0] is EFFECTS["roll_call"]
        if names and tunes and not fanfare:
            tune, lead = tunes.pop(0), LEAD
            render(tune, self._buffer[:lead], SILENCE, _SWING)
            # A held die is drawn in a moment, and must not wait for a word to be inflated. After
            # any other effect the loop may draw for long, so the word goes out with the effect.
            if tune is EFFECTS["hold"] or tune is EFFECTS["release"]:
                return self._buffer[:lead]
        while names and not (size or fanfare and names[0] == STOP):
            # Whole, so that the loop is not needed while it plays.
            size = self.clips.read(names.pop(0), self._buffer[lead:])
        self.begun = bool(size or names)
        if tunes and not (size or lead):
            tune = tunes.pop(0)
            size = length_ms(tune) * PER_MS // 4 * 4  # the mixer takes samples in fours
            render(tune, self._buffer[:size], SILENCE, _SWING)
        return self._buffer[: lead + size]
