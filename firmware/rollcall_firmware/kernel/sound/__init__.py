"""Effects, counted beeps and speech, a buffer at a time. docs/developing/speech.md has the design.

Nothing sounds until step(), so all that one press asks for is known before any of it starts.

With speech on, an effect is squeezed into 19 ms before the first word, and the fanfare waits for
the first full stop. A damaged clip is left out. With no clips at all, it beeps as if speech were
off. speech.py is a linked file of its own, which only a board with a speaker loads.
"""

from rollcall_firmware.kernel.scenes import SPEECH, Code
from rollcall_firmware.kernel.ticks import FOREVER

from .speech import LEAD
from .tones import EFFECTS, PER_MS, PIECE_MS, length_ms, render

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from rollcall_firmware.kernel.interfaces.speaker import Speaker

    from .speech import Speech
    from .tones import Notes

COUNTED = 2  # the sounds setting that adds dice as beeps
LEVELS = (0.18, 0.28, 0.45, 0.7, 1.0)  # for volumes 1 to 5, about 4 dB apart
_BEEP_SWING, _PIEZO_SWING = 96, 255  # as loud as the voice, and as loud as can be
_REST = (0, 120)
_PIP = (2000, 60, 0, 100)


class Sound:
    def __init__(
        self, speaker: "Speaker | None", setting: "Callable[[str], int]", buffer: memoryview
    ) -> None:
        """`buffer` holds each word or tune in turn. Others may use it after stop()."""
        self._speaker = speaker
        self._setting = setting
        self._buffer = buffer
        self._tunes: "list[Notes]" = []
        self._restless = False
        self.busy = False
        self.inflated = False  # set by each word, since that makes much garbage
        self.can_speak = bool(speaker and speaker.speaks)
        self._speech: "Speech | None" = Code(SPEECH).main(buffer) if self.can_speak else None
        # Once set up for speech, a speaker stays so: a board needs 3,200 bytes to go back to beeps.
        self._voiced = False

    def say(self, words: str) -> None:
        """Speak narration, in place of any in progress."""
        speech = self._voice()
        if speech and self._speaker:
            if speech.begun:
                self._speaker.stop()
            speech.say(words)
            self.busy = self.busy or bool(words)

    def effect(self, name: str) -> None:
        self._add(EFFECTS[name])

    def tone(self, hz: int, ms: int) -> None:
        """One plain tone, in place of any tune. It marks a moment, so speech makes it be lost."""
        talking = self._speech and self._speech.talking
        if self._speaker and ms > 0 and self._setting("sounds") and not talking:
            self._tunes.clear()
            for start in range(0, ms, PIECE_MS):
                self._add((hz, min(ms - start, PIECE_MS)))

    def count(self, dice: "Sequence[int]") -> None:
        """A beep for each pip, for a player who asked for that and is not being told the dice."""
        if self._setting("sounds") == COUNTED and not self._voice():
            for face in dice:
                for notes in (_REST,) * 3 + (_PIP,) * face:
                    self._add(notes)

    def stop(self) -> None:
        if self.busy and self._speaker:
            self._speaker.stop()
            self._tunes.clear()
            if self._speech:
                self._speech.say("")
            self.busy = False

    def step(self) -> int:
        """Return the milliseconds until this must be called again."""
        speaker = self._speaker
        if not speaker:
            return FOREVER
        if self.busy:
            self._restless = True
            if speaker.due_in() or self._start_next(speaker):
                return speaker.due_in()
        due = self.settle()
        self.busy = self.busy and bool(due)
        return due or FOREVER

    def settle(self) -> int:
        """In place of step(), to start nothing new. Return 0 once the speaker is at rest."""
        due = 0
        if self._speaker and self._restless:
            due = self._speaker.due_in() or self._speaker.rest()
            self._restless = bool(due)
        return due

    def _start_next(self, speaker: "Speaker") -> bool:
        level = LEVELS[min(max(self._setting("volume"), 1), len(LEVELS)) - 1]
        self._voice()  # in case speech has just been switched on or off
        speech = self._speech
        if speech and self._voiced:
            samples = speech.next_samples(self._tunes)
            self.inflated = len(samples) > LEAD
            if samples:
                speaker.play(samples, level)
            return bool(samples)
        if not self._tunes:
            return False
        notes = self._tunes.pop(0)
        end = len(notes)
        while end > 2 and length_ms(notes[:end]) > PIECE_MS:
            end -= 2
        if notes[end:]:
            self._tunes.insert(0, notes[end:])
        swing = int(level * (_BEEP_SWING if speaker.speaks else _PIEZO_SWING))
        beep = self._buffer[: length_ms(notes[:end]) * PER_MS]
        render(notes[:end], beep, 0, swing)
        beep[-1] = 0
        speaker.beep(beep)
        return True

    def _add(self, notes: "Notes") -> None:
        if self._speaker and self._setting("sounds"):
            self._tunes.append(notes)
            self.busy = True

    def _voice(self) -> "Speech | None":
        """Speech, if it is on and has its clips."""
        speech = self._speech
        if speech and speech.clips.usable and self._setting("speech"):
            self._voiced = True
            return speech
        if speech and speech.talking and self._speaker:
            speech.say("")
            self._speaker.stop()
        return None
