"""What Sound asks of whatever makes the noise."""

from typing import Protocol

Samples = bytes | bytearray | memoryview


class Speaker(Protocol):
    """Plays unsigned 8-bit samples at tones.RATE, one buffer at a time. No call ever waits."""

    @property
    def speaks(self) -> bool:
        """False for a piezo, which is only asked to beep."""

    def beep(self, samples: Samples) -> None:
        """Play samples whose silence is 0, as they are. The last of them must be silent.

        It is never called after play().
        """

    def play(self, samples: Samples, level: float) -> None:
        """Play samples whose silence is 128, scaled by a level of at most 1."""

    def due_in(self) -> int:
        """0 if it is ready for another buffer, or else the milliseconds until that is likely."""

    def stop(self) -> None:
        """Cut the buffer short."""

    def rest(self) -> int:
        """Nothing more is coming. Return 0 once at rest, or else when to call this again."""
