import random

import pytest

from rollcall.sheet.lines import NAMES
from rollcall_firmware.kernel.sound.words import split
from tools.voice.marking import mark
from tools.voice.vocabulary import missing, read_takes, spoken_names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Round 3. 4 5 5. 2 rolls left.", "round|three|.|four|_|five|_|five|.|two|rolls left"),
        ("Score 12 in Three of a kind.", "score|twelve|in|three of a kind"),
        ("Expect 254.3.", "expect|two|hundred|fifty|four|point|three"),
        ("Lost 0.05!", "lost|zero|point|zero|five"),
        ("Daily, 20 May 2026.", "daily|,|twenty|may|twenty|twenty|six"),
        ("2009, 2010, 2100", "two|thousand|nine|,|twenty|ten|,|two|thousand|one|hundred"),
        ("Held: 100 1000", "held|,|one|hundred|_|one|thousand"),
        ("Luck -4, +19", "luck|minus|four|,|plus|nineteen"),
        ("Code 007", "code|zero|zero|seven"),
        ("1234567", "one|two|three|four|five|six|seven"),
        ("Self-test?", "self|test"),
        ("20 in Fours.", "twenty|in|fours"),
        ("20 in Three of a kind.", "twenty|in|three of a kind"),
        ("Press A", "press|ay"),
        ("A, Roll. Long press A.", "ay|,|roll|.|long|press|ay"),
        ("Aim at a Three of a kind", "aim|at|a|three of a kind"),
        ("Roll Call-up", "roll call|up"),
    ],
)
def test_narration_becomes_clips(text, names):
    assert split(text) == names.split("|")


def test_every_number_is_said_as_itself():
    for number in [*range(2010), *random.Random(1).sample(range(2100, 1_000_000), 300), 9999]:
        assert mark(str(number), " ".join(split(str(number)))).numbers_right == 1, number


def test_no_text_is_an_error():
    chance = random.Random(2)
    for _ in range(3000):
        text = "".join(chance.choices(["roll call", *"019.,:-+ ~%é²\n"], k=chance.randrange(8)))
        names = split(text)
        assert all(names) and names[-1:] not in (["."], [","]), text


def test_missing_names_the_words_with_no_clip():
    assert missing("Score 9999.5 in a zebra, 3/13.") == ["zebra", "3/13"]
    assert missing(". ".join(NAMES)) == []


def test_each_boards_buttons_can_be_named():
    assert missing("Press A, B, X or Y. Up, Down. Turn the knob left. Press the stick.") == []


def test_the_shipped_clips_are_up_to_date_with_the_word_lists():
    assert missing(", ".join(spoken_names())) == [], "python -m tools.voice.make_clips"
    assert set(read_takes()) <= set(spoken_names())
