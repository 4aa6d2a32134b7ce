"""The narration: that it is enough to play by, and that the voice can say all of it."""

import random
import re
from pathlib import Path

import pytest

from rollcall.sheet import daily_table
from rollcall_firmware.kernel.power import SLEEP_MS
from tests.firmware.scenes import LUCKY_DATE, scenes
from tests.games import bot_moves
from tests.player import Player, playing
from tools.voice.vocabulary import missing

TRANSCRIPTS = Path(__file__).with_name("transcripts")


class Listener:
    """Has five buttons and what the handheld has spoken, and nothing else."""

    def __init__(self, player):
        self._player = player
        self.transcript = []

    def _press(self, name, press):
        spoken = self._player.spoken
        spoken.clear()
        press()
        assert spoken, f"{name} was met with silence"
        said = " ".join(spoken[-2:]) if self._player.screen == "SheetResult" else spoken[-1]
        self.transcript.append(f"{name:7} {said}")
        return said

    def tap(self, button):
        return self._press(str(button), lambda: self._player.tap(button))

    def long(self, button):
        return self._press(f"long {button}", lambda: self._player.long(button))

    def chord(self):
        return self._press("1+5", self._player.chord)

    def find(self, words):
        for _ in range(20):
            if self.tap(4).startswith(words):
                return self.tap(5)
        raise AssertionError(f"never heard {words!r}")


def play_round(listener, said):
    """Chase the commonest face, then listen to every open line and take the one that pays most."""
    held = set()
    while "No rolls left" not in said:
        dice = re.search(r"(\d \d \d \d \d)\.", said)[1].split()
        wanted = {place for place, face in enumerate(dice, 1) if face == max(dice, key=dice.count)}
        if len(wanted) == 5:
            listener.long(1)
            break
        for place in sorted(wanted ^ held):
            state = "held" if place in wanted else "released"
            assert listener.tap(place) == f"{dice[place - 1]} {state}."
        held = wanted
        said = listener.long(5)
    offers = []
    while (offer := listener.tap(4)) not in offers:
        offers.append(offer)
    while offer != max(offers, key=lambda words: int(re.search(r"\d+", words)[0])):
        offer = listener.tap(4)
    return listener.tap(5)


@pytest.mark.pinned
def test_from_power_on_to_a_final_score_and_a_setting_by_ear_alone(pins):
    player = Player("pico-oled", date=None)
    player.board.installed = (2026, 12, 23)
    listener = Listener(player)
    assert listener.chord().startswith("Speech on. Home.")
    said = listener.find("Daily")
    while "25 December 2026" not in said:
        said = listener.tap(4)
    said = listener.tap(5)
    while "Final score" not in said:
        said = play_round(listener, said)
    (entry,) = player.board.store.entries(0)
    assert f"Final score {entry.total}." in said
    review = int(re.search(r"(\d), Review", listener.long(4))[1])
    assert re.search(r"Par \d+", listener.tap(review))
    listener.tap(1)
    listener.tap(1)
    assert listener.find("Settings") == "Settings. Speech, Full."
    assert listener.tap(5) == "Speech, Terse."
    pins.text(TRANSCRIPTS / "by-ear.txt", "\n".join(listener.transcript) + "\n")


@pytest.mark.pinned
@pytest.mark.parametrize(("speech", "name"), [(1, "full"), (2, "terse")])
def test_a_whole_game_is_narrated_as_recorded(speech, name, pins):
    player = playing("Daily", "pico-oled", date=LUCKY_DATE, settings={"speech": speech})
    player.play(bot_moves(daily_table(*LUCKY_DATE)))
    pins.text(TRANSCRIPTS / f"{name}.txt", "\n".join(player.spoken) + "\n")


def test_the_dice_can_be_repeated_in_full_and_the_sheet_read():
    player = playing("Daily", settings={"speech": 2})
    player.score("sixes")
    player.tap(2, 4)
    player.long(4)
    assert player.said == "Round 2. 2 5 1 5 3. 2 rolls left. Held: 5 5. Total 6."
    player.menu("Read the sheet")
    player.tap(3, 2)
    assert player.heard[-3:] == [
        "Sheet. Total 6. Bonus: 6 of 63. Ones is open.",
        "Three of a kind is open.",
        "Sixes holds 6.",
    ]


def test_the_gesture_for_speech_is_no_move_and_remembers_terse():
    player = playing("Daily", settings={"speech": 2})
    player.chord()
    assert player.said == "Speech off."
    player.chord()
    assert player.record.text() == "S1D20261225-"
    assert player.after_power_cut().app.session.setting("speech") == 2


def test_the_long_press_time_can_be_lengthened():
    player = playing("Daily", settings={"press": 4})
    player.press_key(4, held=1900)
    assert (player.game.holds, player.game.moves) == (16, "")
    player.press_key(4, held=2100)
    assert player.game.moves == "g"


def test_with_animation_off_nothing_moves_after_a_press():
    player = playing("Daily", shortcuts=True, settings={"animation": 0})
    player.roll(then=1)
    picture = player.picture()
    player.wait(2000)
    assert player.picture() == picture


def test_the_check_for_clips_can_fail():
    assert missing("Score 12 in Aardvarks.") == ["aardvarks"]


def test_all_that_is_said_on_the_tour_of_screens_has_clips():
    players = {player for _, player in scenes("pico-oled")}
    spoken = {words for player in players for words in player.spoken}
    assert len(spoken) > 80
    assert {word for words in spoken for word in missing(words)} == set()


@pytest.mark.parametrize("month", range(1, 13))
def test_all_that_random_presses_bring_out_has_clips(month):
    chance = random.Random(month)
    settings = {"speech": 1 + month % 2, "trainer": 1, "animation": 0}
    player = Player("pico-oled", (2027, month, 28), seed=month, settings=settings)
    player.app.layout.canvas.show = lambda **_: None  # only the words matter, and pixels are slow
    player.tap(*[4] * month)
    for _ in range(500):
        player.press_key(chance.choice((0, 1, 2, 3, 3, 4, 4, 4)), chance.choice((30, 30, 2500)))
    assert {word for words in player.spoken for word in missing(words)} == set()


def test_the_gesture_for_speech_is_no_move_on_a_sleeping_handheld_either():
    player = playing("Daily")
    player.open_sheet()
    player.wait(SLEEP_MS)
    player.chord()
    assert (player.game.moves, player.app.session.setting("speech")) == ("", 1)
    player.wait(SLEEP_MS)
    player.long(5)
    assert player.game.moves == ""
    player.tap(5)
    assert player.game.moves


@pytest.mark.parametrize("row", ["", "Scores", "Tips", "Practice", "Table", "Enter a code"])
def test_no_press_is_met_with_silence(row):
    chance = random.Random(row)
    player = Player("pico-oled", settings={"speech": 1})
    player.app.layout.canvas.show = lambda **_: None
    if row:
        player.choose(row)
    for _ in range(60):
        player.spoken.clear()
        player.press_key(chance.randrange(5), chance.choice((30, 30, 500)), then=3000)
        assert player.spoken, player.screen


def test_terse_speech_shortens_only_what_it_should():
    player = playing("Daily", settings={"speech": 2})
    player.long(2)
    assert player.said == "No hints in a Daily."
    player.score("threes")
    assert player.said == "3 in Threes. Round 2. 2 5 1 5 3."
    player.finish()
    player.tap(4)
    assert re.match(r"Score \d+\. Expected 254\.", player.said)
