"""Which clips there are, and which take of each was chosen."""

from pathlib import Path

from rollcall.sheet.lines import NAMES, UPPER_LINES
from rollcall_firmware.kernel.sound.clips import Clips
from rollcall_firmware.kernel.sound.words import (
    COMMA,
    GAP,
    LETTER_A,
    PHRASES,
    STOP,
    TENS,
    UNITS,
    split,
)

from .synthesis import Take

FOLDER = Path(__file__).parent
TAKES = FOLDER / "takes.txt"
DEFAULT_TAKE = Take(3, 1.0)

PAUSES_MS = {GAP: 56, COMMA: 96, STOP: 210}  # each fills the mixer's last block
NUMBER_WORDS = (*UNITS, *TENS, "hundred", "thousand", "point", "plus", "minus")
LETTERS = {LETTER_A: "A", "b": "B", "x": "X", "y": "Y"}  # the names of buttons
PAIRS = ("pair", "pairs")  # in the names of Yatzy's two extra lines
# A player can guess the other words from their neighbours, but not these.
VITAL = frozenset((*NUMBER_WORDS, *LETTERS, *PAIRS)) | {name.lower() for name in NAMES}
# One weak sound is all that tells "fives" from "five".
PLURALS = [name.lower() for name in NAMES[:UPPER_LINES]]
# Words that the voice would otherwise read in another sense, or say wrongly.
RESPELLED = {
    "a": "uh",
    "read": "reed",
    LETTER_A: "eigh",
    "yatzy": "yotsy",
    "scorepad": "score-pad",
}


def spoken_names() -> list[str]:
    """Every clip but the pauses."""
    listed = [
        line.strip().lower()
        for path in FOLDER.glob("words*.txt")
        for line in path.read_text(encoding="utf-8").splitlines()
        if line.strip() and not line.startswith("#")
    ]
    return sorted({*listed, *NUMBER_WORDS, *LETTERS, *PHRASES})


def read_takes() -> dict[str, Take]:
    """A line of takes.txt is a take's fields, and then the name."""
    rows = [line.split(maxsplit=4) for line in TAKES.read_text(encoding="utf-8").splitlines()]
    return {name: Take(int(carrier), *map(float, rest)) for carrier, *rest, name in rows}


def write_takes(takes: dict[str, Take]) -> None:
    rows = [" ".join(map(str, (*take, name))) + "\n" for name, take in sorted(takes.items())]
    TAKES.write_text("".join(rows), encoding="utf-8")


def missing(text: str) -> list[str]:
    """The words of `text` that have no clip."""
    clips = Clips()
    names = [name for name in split(text) if not clips.has(name)]
    clips.close()
    return names
