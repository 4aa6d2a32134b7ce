"""An announcement in progress: which samples come next, and where the effects go among them."""

from .clips import Clips
from .tones import EFFECTS, PER_MS, length_ms, render
from .words import STOP, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.interfaces.speaker import Samples

    from .tones import Notes

SILENCE = 128
# The samples by which an effect may delay a word. A board's mixer is quickest to ask for more
# when they end just short of one of its blocks.
LEAD = 188
_LONGEST = 7700  # samples in a clip
_SWING = 48  # a square wave this high is as loud as the voice


class Speech:
    def __init__(self) -> None:
        self.clips = Clips()
        self.say("")

    @property
    def talking(self) -> bool:
        return self.begun or bool(self._names)

    def say(self, words: str) -> None:
        self._names = split(words) if words else []
        self._room = bytearray()  # for each of its words in turn
        self._wanted = LEAD + _LONGEST  # how large to make that
        self.clips.left = 0
        self.begun = False  # whether the speaker has been given part of this announcement

    def next_samples(self, tunes: "list[Notes]") -> "Samples":
        """Take the next word or tune. Empty when there are no more of either."""
        names, clips = self._names, self.clips
        samples: "Samples" = clips.block()
        # The fanfare is too long to go first and too good to hurry, so it waits for a full stop.
        fanfare = tunes and tunes[0] is EFFECTS["roll_call"]
        lead = bytearray()
        if names and tunes and not (fanfare or samples):
            tune = tunes.pop(0)
            lead = render(tune, LEAD, SILENCE, _SWING)
            # A held die is drawn in a moment, and must not wait for a word to be inflated. After
            # any other effect the loop may draw for long, so the word shares the effect's buffer.
            if tune is EFFECTS["hold"] or tune is EFFECTS["release"]:
                return lead
        while names and not (samples or fanfare and names[0] == STOP):
            name = names.pop(0)
            try:
                samples = self._whole(name, lead)
            except MemoryError:  # it may be a die, so a block at a time is better than not at all
                # The buffer may have taken the only hole in which a block can be inflated.
                self._room, self._wanted = bytearray(), 0
                clips.start(name)
                samples = clips.block()
        self.begun = bool(samples or names)
        if not names:
            self._room = bytearray()
        if tunes and not (samples or lead):
            tune = tunes.pop(0)
            # The mixer takes samples in fours.
            return render(tune, length_ms(tune) * PER_MS // 4 * 4, SILENCE, _SWING)
        return samples or lead

    def _whole(self, name: str, lead: bytearray) -> "Samples":
        """A word in one buffer, so that the loop is not needed while it plays."""
        size = self.clips.start(name)
        if not size:
            return b""
        size += len(lead)
        if len(self._room) < size:
            # Taken before the screen is drawn, which would otherwise split the heap's last hole.
            try:
                self._room = bytearray(max(size, self._wanted))
            except MemoryError:
                self._room = bytearray(size)
        samples = memoryview(self._room)[:size]
        at, block = 0, lead or self.clips.block()
        while block:
            samples[at : at + len(block)] = block
            at += len(block)
            block = self.clips.block()
        return samples if at == len(samples) else b""
