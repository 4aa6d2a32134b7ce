"""The effects, and the square waves that they are made of."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Notes = tuple[int, ...]  # Hz, ms, Hz, ms...; 0 Hz is a rest

RATE = 10000  # samples a second, of tones and of speech
PER_MS = RATE // 1000
PIECE_MS = 160  # of a tune at a time, since a board copies each beep at twice its size
_COPY_SIZE = 256  # samples, which keeps the pieces small

# A piezo has one timbre and little bass, so each has a shape of its own: a step up, a step
# down, a rattle, two low buzzes, a rising three and a fanfare.
EFFECTS: "dict[str, Notes]" = {
    "hold": (1600, 30, 2667, 40),
    "release": (1333, 30, 800, 40),
    "roll": (2000, 8, 0, 22, 1333, 8, 0, 22, 2667, 8, 0, 22, 1600, 8),
    "refusal": (400, 70, 0, 30, 400, 70),
    "score": (1333, 50, 1600, 50, 2000, 80),
    "roll_call": (1000, 70, 1333, 70, 1600, 70, 2000, 90, 0, 30, 1600, 60, 2000, 160),
}


def length_ms(notes: "Notes") -> int:
    return sum([notes[index] for index in range(1, len(notes), 2)])


def render(notes: "Notes", samples: memoryview, rest: int, swing: int) -> None:
    """Fit the notes into the samples, which go `swing` either side of `rest`, or to 0."""
    low, high = bytes((max(0, rest - swing),)), bytes((rest + swing,))
    size, total = len(samples), length_ms(notes)
    at = ms = 0
    for index in range(0, len(notes), 2):
        hz = notes[index]
        ms += notes[index + 1]
        end = size * ms // total
        wave = _wave(min(hz, RATE // 2), low, high) if hz > 0 else bytes((rest,))
        wave *= min(end - at, _COPY_SIZE) // len(wave) + 1
        while at < end:
            count = min(len(wave), end - at)
            samples[at : at + count] = wave[:count]
            at += count


def _wave(hz: int, low: bytes, high: bytes) -> bytes:
    """The fewest whole cycles that give the pitch to within 1%, since each costs a board time."""
    wave, cycles = b"", 0
    while not cycles or abs(len(wave) * hz - cycles * RATE) * 100 > cycles * RATE:
        cycles += 1
        period = (cycles * RATE + hz // 2) // hz - len(wave)
        wave += high * (period // 2) + low * (period - period // 2)
    return wave
