"""The intelligibility figure is only as honest as its marking."""

import pytest

from rollcall.sheet.lines import NAMES
from tools.voice.announcements import announcements, assemble
from tools.voice.intelligibility import REPORT_SEED
from tools.voice.marking import mark
from tools.voice.vocabulary import missing


@pytest.mark.parametrize(
    ("said", "heard", "marks"),
    [
        ("Score 12 in Twos.", "score twelve in 2's", (1, 1, 1, 1)),
        ("Score 12 in Twos.", "Score 12 in two.", (1, 1, 0, 1)),
        ("Sixes holds 6.", "6 is holds 6", (1, 1, 1, 1)),
        ("Score 15 in Chance.", "Score 50 in 10.", (0, 1, 0, 1)),
        ("0 Four of a kind.", "Zero, 4 of a kind", (1, 1, 1, 1)),
        ("0 Four of a kind.", "0 three of a kind", (1, 1, 0, 1)),
        ("4 5 5 3 2. 1 roll left.", "45532, one role left", (6, 6, 0, 0)),
        ("4 5 5 3 2.", "4-5-3-2", (4, 5, 0, 0)),
        ("1 2.", "2 1", (1, 2, 0, 0)),
        ("1 2.", "12", (0, 2, 0, 0)),
        ("Expect 254.3.", "Expect two hundred and fifty-four point three", (1, 1, 0, 0)),
        ("Expect 254.3.", "Expect 254.", (0, 1, 0, 0)),
        ("Total 24.", "Total 20, 4", (0, 1, 0, 0)),
    ],
)
def test_spelling_is_forgiven_and_sound_is_not(said, heard, marks):
    assert mark(said, heard) == marks


def test_the_reported_announcements_can_be_said_and_name_every_line():
    pairs = list(announcements(REPORT_SEED, 4))
    said = " ".join(words for _, words in pairs)
    assert len(pairs) >= 100 and not missing(said)
    assert all(said.count(name) == 4 for name in NAMES)
    assert 0.3 < abs(assemble(*pairs[0])).max() <= 1
