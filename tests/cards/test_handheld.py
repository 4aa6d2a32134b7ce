"""Both modes on the simulated handheld, played with its five buttons."""

import random
from pathlib import Path

import pytest

from rollcall.cards import hand
from rollcall.cards.options import DIGITS
from rollcall.cards.parsing import parse
from rollcall.play import cards_standings as bests
from rollcall.protocol import read_fields
from rollcall_firmware.games.opening import open_mode
from rollcall_firmware.kernel.buttons import ROLL_KEY
from rollcall_firmware.kernel.keymap import LONG
from rollcall_firmware.kernel.scenes import CARDS_MENU, TABLE_GAME
from tests.cards.scenes import scenes
from tests.cards.stored import stored_records
from tests.cards.thrower import FLIGHT_MS, LEAD_IN_MS, Thrower
from tests.player import LAYOUTS
from tools.voice.vocabulary import missing

SCREENS = Path(__file__).with_name("screens")
WIN = ("Jack 4", "Take", "Queen 3", "Take", "King 2", "Take", "Ace 6", "Take")


def thrower(row="", code="334pw1", **settings):
    """On the small display, which is the quicker to draw."""
    player = Thrower("pico-oled", settings=settings)
    return player.start(row, code) if row else player


def switched_on_again(player):
    return Thrower(player.board.name, flash=player.flash)


def last_throw(player):
    return tuple(DIGITS.index(digit) for digit in player.record.moves[-2:])


def tones(player):
    """Collects each plain tone's time and pitch."""
    heard = []
    player.app.sound.tone = lambda hz, ms: heard.append((player.board.ms, hz))
    return heard


@pytest.mark.pinned
@pytest.mark.parametrize("build", LAYOUTS)
def test_every_screen_looks_as_recorded_and_its_text_fits(build, pins):
    spoken = pins.screens(SCREENS / build, scenes(build))
    assert spoken and not missing(" ".join(spoken))


def test_a_game_of_cards_is_logged_sets_a_best_and_can_be_looked_back_on():
    player = thrower("Cards")
    player.play_out()
    (text,) = player.log()
    total = parse(text).game.total
    assert player.said.endswith(f"Final score {total}. New best!")
    player.tap(4)
    assert f"Start Best {total}" in player.text()
    player.choose("Best scores")
    assert player.said == f"Games 1, wins 1, streak 1. Best {total}: 3 dice, 4 cards."
    player.tap(1, 1)
    player.choose("Scores")
    player.choose("History")
    assert player.said == f"History. Cards, {total}."
    player.tap(5)
    assert player.said == f"Final score {total}."
    player.tap(1)
    assert player.screen == "History"


def test_a_lost_game_is_logged_and_again_starts_another_with_other_dice():
    player = thrower("Cards", animation=0)
    for _ in range(3):
        player.throw(9)
    assert player.said == "Short. No score on the Jack. Game lost."
    player.tap(5)
    assert player.screen == "Throwing" and len(player.log()) == 1
    assert player.record.text()[:14] != player.log()[0][:14]


@pytest.mark.parametrize("held", [20, 250, 900])
def test_a_marker_stops_where_the_button_went_down_however_long_it_is_held(held):
    player = thrower("Cards", animation=0)
    player.tap(5, then=0)
    player.stop_marker(27, hand.AIM_STEP_MS)
    player.stop_marker(33, hand.STRENGTH_STEP_MS, held)
    assert last_throw(player) == (27, 33)


def test_the_roll_button_times_a_throw_and_a_marker_comes_back():
    player = thrower("Cards", animation=0)
    for ms in (LEAD_IN_MS + 70 * hand.AIM_STEP_MS, LEAD_IN_MS + 50 * hand.STRENGTH_STEP_MS, 20):
        player.press_key(ROLL_KEY, held=10, then=0)
        player.glance(ms - 10)
    assert last_throw(player) == (50, 40)


def test_pressing_on_the_high_beeps_throws_straight_at_the_card():
    player = thrower("Cards", animation=0)
    heard = tones(player)
    player.tap(5, then=0)
    for _ in range(2):
        heard.clear()
        while not heard or heard[-1][1] < 2000:
            player.wait(3)
        pitches = [hz for _, hz in heard]
        assert len(pitches) >= 4 and pitches == sorted(set(pitches))
        player.tap(5, then=0)
    assert last_throw(player) == (hand.STRAIGHT, hand.strength_for(0))


def test_pausing_or_the_menu_buys_no_second_try_at_the_aim():
    player = thrower("Cards", animation=0)
    player.tap(5, then=0)
    player.stop_marker(12, hand.AIM_STEP_MS)
    player.tap(1)
    player.tap(5, then=0)
    player.long(3)
    player.tap(1)
    player.tap(5, then=0)
    player.stop_marker(20, hand.STRENGTH_STEP_MS)
    assert last_throw(player) == (12, 20)


def test_a_marker_that_nobody_stops_gives_up_and_the_handheld_rests():
    player = thrower("Cards")
    player.tap(5, then=0)
    player.glance(20_000)
    assert player.app.screen.taps[4] == "Start" and player.app.step() > 10_000


def test_a_double_tap_neither_sets_the_aim_nor_throws_twice():
    player = thrower("Cards")
    player.tap(5, 5, then=50)
    assert player.said == "Aim."
    player = thrower("Cards", steps=1, animation=0)
    player.tap(5, 5, then=50)
    assert player.game.throws == 1


def test_steps_need_no_timing_and_can_be_heard():
    player = thrower("Cards", speech=1, animation=0)  # with speech on, steps are the default
    heard = tones(player)
    player.tap(4, 3, 2, 2)
    player.long(2)
    assert player.heard[-5:] == [
        "Strength 21, Jack plus 1.",
        "Aim straight.",
        "Aim 1 left.",
        "Aim 2 left.",
        "Strength 25, Queen.",
    ]
    assert len({hz for _, hz in heard}) == 5
    player.wait(30_000)
    player.tap(5)
    assert last_throw(player) == hand.scatter(player.record.seed, 0, 28, 25)
    player.long(4)
    assert player.said.endswith("Aim 2 left. Strength 25, Queen. Press 5 to throw.")
    player.menu("Aim")
    player.tap(1)
    assert player.app.screen.taps == ("", "", "", "", "Throw")


def test_a_throw_is_saved_before_it_is_shown_and_told_only_when_it_stops():
    player = thrower("Cards")
    player.throw(20, watch=False)
    saved = player.flash.store().get("cards")
    pictures = []
    for _ in range(12):
        player.wait(25)
        pictures.append(player.picture().tobytes())
    assert len(set(pictures)) > 8 and player.said == "Strength." and "3 left" in player.text()
    again = switched_on_again(player)
    player.glance(FLIGHT_MS)
    assert again.record.text() == saved == player.record.text() and again.game.throws == 1
    assert again.picture() == player.picture()


def test_a_press_skips_the_flight_and_is_not_a_move():
    player = thrower("Cards")
    player.throw(20, watch=False)
    player.tap(1)
    assert player.said.startswith("On the Jack") and player.game.scores == [[]]


def test_a_press_that_began_in_the_flight_does_not_throw_the_next_die():
    player = thrower("Cards", steps=1, press=4)  # a press is long after 2 s
    player.tap(5)
    player.press_key(4, held=1900)
    assert player.game.throws == 1


def test_a_long_game_resumes_and_games_of_other_modes_are_kept():
    text = max((text for _, text, _ in stored_records() if text.startswith("C1C")), key=len)
    unfinished = text[: text.rindex(".") + 1]
    player = thrower(cards=unfinished, mode="cards")
    assert player.record.text() == unfinished
    for row in ("Practice", "Table"):
        player.menu("Home")
        player.choose(row)
    player.choose("Start")
    player.enter("Jack 3")
    player = switched_on_again(player)
    assert player.said.startswith("Table. Jack, 2 throws left. Take 3")
    assert player.board.store.get("cards") == unfinished and player.board.store.get("practice")


@pytest.mark.parametrize("saved", ["C2new-", "C1C334pw1abcde-UKUKUKUKUKUKUKUK!", "C1T334pw1-5"])
def test_a_save_that_cannot_be_read_is_set_aside_and_the_player_is_told(saved):
    player = thrower(cards=saved, mode="cards")
    assert "set aside" in player.said and player.board.store.get("xcards") == saved
    player.tap(1)
    assert player.screen == "Setup"


def test_options_are_changed_by_button_and_a_new_game_asks_first():
    player = thrower("Table")
    player.enter("Jack 3")
    player.menu("New game")
    for row in ("Dice", "Throws", "Cards", "Weight", "Surface", "Players", "Start"):
        player.choose(row)
    assert player.screen == "Question" and player.board.store.get("table") == "C1T334pw1-4"
    player.choose("Yes")
    assert player.record.text() == "C1T145mf2-"
    assert not missing(" ".join(player.spoken))


def test_table_takes_any_throw_in_three_presses_at_most():
    player = thrower("Table", "338pw1")
    player.enter("Jack 1")
    for presses, card in (((1,), -1), ((2, 5), 0), ((3, 2), 1), ((4, 1), 2), ((4, 5, 2), 7)):
        player.tap(*presses)
        assert player.game.last.dice[1].card == card
        player.long(1)
    assert player.record.moves == "2"


def test_table_takes_a_moved_die_even_after_the_round_has_ended():
    player = thrower("Table")
    player.enter("Jack 6", "Jack 2", "Miss")
    assert player.game.scores == [[6]]
    player.long(2)
    player.tap(1)
    assert player.said == "Knocked the 6 off the Jack. Jack scores 2. Queen, 3 throws left."
    player.long(2)
    player.tap(5)
    assert player.said == "Move the miss to?"
    player.tap(2, 5)
    assert player.game.scores == [[5]]
    player.long(1)
    player.long(1)
    assert player.game.scores == [[6]]


def test_table_logs_a_game_only_when_the_player_says_it_is_done():
    player = thrower("Table")
    player.enter("Miss", "Miss", "Miss")
    assert player.said.endswith("Game lost. Press 5, Done.")
    player = switched_on_again(player)
    player.long(1)
    player.enter("Jack 4", *WIN[2:])
    assert player.log() == []
    player.tap(5)
    assert player.said == "Final score 15. New best!" and len(player.log()) == 1


def test_a_refused_entry_says_why():
    player = thrower("Table")
    for press, reason in (
        (lambda: player.tap(5), "No score to take."),
        (lambda: player.long(1), "Nothing to undo."),
        (lambda: player.long(2), "No die to move."),
    ):
        press()
        assert player.said == reason and reason in player.text()


def test_words_that_do_not_fit_take_turns():
    player = thrower("Table")
    player.enter("Jack 6", "Queen 5", "Miss")
    seen = player.text()
    player.wait(2000)
    assert "Head start 5." in seen and "Take 5" not in seen and "Take 5" in player.text()


def test_the_serial_link_shows_the_game_and_can_play_it():
    player = thrower("Table", "334pw2")
    for request in ("press 2", "press long 5", "press 3", "press 2"):
        player.ask(request)
    assert read_fields("game", player.ask("game")[0]) == {
        "mode": "table",
        "player": "1",
        "card": "jack",
        "throws_left": "1",
        "score": "6",
        "head_start": "2",
        "total": "0",
        "record": "C1T334pw2-7A",
    }


def test_all_that_both_modes_can_store_is_under_1500_characters():
    most = {"steps": 1}
    for mode in ("cards", "table"):
        most |= {
            mode: 480,
            f"{mode}.set": 6,
            f"{mode}.best": 3 * bests.MOST_SETS,
            f"{mode}.won": 20,
        }
    player, used = thrower(), set()
    commit = player.board.store.commit
    player.board.store.commit = lambda values, *game: (
        used.update(filter(values.get, values)),
        commit(values, *game),
    )
    player.start("Table").enter(*WIN, "Done")
    assert used - set(most) == {"mode"}
    assert sum(len(key) + size + 2 for key, size in most.items()) <= 1500


@pytest.mark.parametrize(
    ("mode", "code", "settings"),
    [
        ("Cards", "338pt2", {"steps": 1}),
        ("Cards", "164mf1", {"large": 1}),
        ("Table", "368pw4", {}),
        ("Table", "134pw1", {"large": 1, "speech": 1}),
    ],
)
def test_any_presses_leave_a_sound_game_text_that_fits_and_words_with_clips(mode, code, settings):
    rng, player = random.Random(code), thrower(mode, code, **settings)
    for _ in range(120):
        player.app.press(rng.choice([0, 1, 2, 3, 4, 4, 4, LONG, LONG + 1, LONG + 3, LONG + 4]))
        player.glance(rng.choice([30, 700, 2500]))
        player.check_text_fits()
        if player.screen in ("Throwing", "Referee") and not player.game.over:
            assert parse(player.board.store.get(mode.lower())).game.scores == player.game.scores
        elif player.screen in ("Home", "Setup"):
            open_mode(player.app, mode.lower())
            player.wait(1)
            if player.screen == "Setup":
                player.choose("Start")
    assert not missing(" ".join(player.spoken))


@pytest.mark.parametrize("mode", ["Cards", "Table"])
def test_how_to_play_can_be_heard_to_the_end(mode):
    player = thrower(mode)
    player.menu("How to play")
    while player.screen == "Pages":
        player.check_text_fits()
        player.tap(5)
    assert sum(len(words) > 50 for words in player.spoken) >= 6
    assert not missing(" ".join(player.spoken))


def test_power_on_returns_to_a_game_of_table_when_no_other_is_in_progress():
    assert thrower(mode="practice", table="C1T334pw1-4").screen == "Referee"


def test_the_menu_is_never_opened_twice():
    player = thrower("Table")
    player.menu("Settings")
    player.long(3)
    assert [route.scene for route in player.app.routes] == [TABLE_GAME, CARDS_MENU]
    assert len(player.app.screens) == 1


def test_the_voice_names_the_button_that_takes_a_score():
    player = thrower("Cards")
    assert "to take" not in player.said
    while not player.game.round.score:
        player.throw(hand.strength_for(0))
    assert "or throw on. Press 1 to take." in player.spoken[-1]
    player.long(4)
    assert "Press 1 to take." in player.spoken[-1]
    player.tap(1)
    assert "Jack scores" in player.said and "to take" not in player.said

    player = thrower("Table")
    player.enter("Jack 4")
    assert player.spoken[-1].endswith("Press 5 to take.") and not missing(player.spoken[-1])
    player.tap(5)
    assert "Jack scores 4." in player.said


@pytest.mark.parametrize("build", LAYOUTS)
@pytest.mark.parametrize("cards", "45678")
def test_there_is_a_picture_for_every_number_of_cards(build, cards):
    assert Thrower(build, settings={"cards": f"C1C33{cards}pw11N0ry-"}).screen == "Throwing"


def test_at_power_on_a_short_game_is_laid_out_with_no_progress_bar():
    player = Thrower("pico-oled", settings={"cards": "C1C334pw11N0ry-TIVQVKZP.PVWTWVUaSa"})
    assert player.screen == "Throwing" and len(player.heard) == 1


def test_switching_speech_in_cards_switches_to_its_controls():
    player = thrower("Cards")
    player.chord()
    assert "Minus" in player.app.screen.taps
    player.chord()
    assert "Start" in player.app.screen.taps
