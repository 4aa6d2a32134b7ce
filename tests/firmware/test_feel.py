"""Home, the verdict, the calendar and the moments, by the buttons."""

import pytest

from rollcall.sheet import LINES, daily_table
from rollcall_firmware.games import listing
from rollcall_firmware.kernel.keymap import LONG
from rollcall_firmware.scenes.home import home
from rollcall_firmware.widgets import marks
from tests.firmware.regular import FIVE_ALIKE_NEXT, ago, regular
from tests.games import bot_moves
from tests.player import LAYOUTS, TODAY, Player, playing
from tools.voice.vocabulary import missing

KEYPADS = "pico-tft", "waveshare-lcd-1.3", "pimoroni-display-2", "macropad"


def effects_of(player):
    played, effect = [], player.app.sound.effect
    player.app.sound.effect = lambda name: (played.append(name), effect(name))
    return played


def has_confetti(player):
    return "confetti" in player.app.layout.canvas._shown


def to_the_verdict_s_first_frame(player):
    moves = bot_moves(daily_table(*TODAY))
    player.skip_to(moves[:-1])
    player.select(LINES[ord(moves[-1]) - ord("A")])
    player.app.press(4)
    while player.app.switching or player.screen != "SheetResult" or player.app.dirty:
        player.app.step()


def test_home_has_the_week_and_the_streak():
    player = regular()
    assert player.app.screen.card.week == marks.PLAYED * 6 + marks.TODAY
    assert all(it in player.text() for it in ("Friday 25 December", "6 days", "S S M T W T F"))
    player.clock.date = (2026, 12, 28)
    player.tap(3, 1)
    assert player.app.screen.card.week == marks.PLAYED * 3 + marks.DOT * 3 + marks.TODAY
    assert "days" not in player.text()


@pytest.mark.parametrize("build", LAYOUTS)
def test_home_scrolls_when_a_game_is_added(build, monkeypatch):
    more = (*listing.LISTINGS, listing.Listing("Pig", "Roll, or bank"))
    monkeypatch.setattr(home, "LISTINGS", more)
    player, seen = Player(build), []
    for _ in range(6):
        player.tap(4)
        player.check_text_fits()
        screen = player.app.screen
        seen.append((screen.first_in_view, screen.rows[screen.index].note in player.text()))
    assert seen == [(1, True)] * 5 + [(2, True)]
    player.tap(5)
    assert player.screen == "Settings"


def test_the_score_comes_first_and_the_squares_fill_in():
    player = playing("Daily")
    to_the_verdict_s_first_frame(player)
    view, seen = player.app.screen.view, set()
    assert "150" in player.text() and "play" not in player.text().replace("Replay", "")
    while not view.graded:
        seen.add(view.squares().count(marks.DOT))
        player.app.step()
    player.wait(1)
    assert len(seen) > 10 and "Beginner play Choices cost 66" in player.text()
    assert player.heard[-2].endswith("Final score 150. Your best is 150. Streak 1.")
    assert (
        player.said
        == "Beginner play. Choices cost 66. Unlucky dice. Your match: the Beginner rival."
    )
    assert "Par" not in player.text()


@pytest.mark.parametrize(("button", "screen"), [(1, "Home"), (2, "Share"), (3, "Retry")])
def test_a_press_does_not_wait_for_the_squares(button, screen):
    player = playing("Daily")
    to_the_verdict_s_first_frame(player)
    view = player.app.screen.view
    player.app.press(button - 1)
    player.wait(1)
    assert player.screen == screen and not view.graded


@pytest.mark.parametrize("build", KEYPADS)
def test_share_and_retry_are_one_tap_on_every_keypad(build):
    player = playing("Daily", build)
    player.finish()
    presses = [player.key_for(player.app.screen.taps.index(it)) for it in ("Share", "Retry")]
    assert max(presses) < LONG


def test_a_game_that_was_given_up_has_no_grade():
    player = playing("Daily")
    player.play("M")
    player.menu("Give up")
    player.choose("Yes")
    assert "Given up" in player.text() and "Choices" not in player.text() + player.said


@pytest.mark.parametrize(("best", "headline"), [(100, "New best!"), (0, "7 days!")])
def test_a_moment_is_skipped_by_a_press_and_is_not_repeated(best, headline):
    player = regular(best=best)
    player.choose("Daily")
    sounds = effects_of(player)
    player.finish(then=300)
    assert has_confetti(player) and headline in player.text() and sounds[-1] == "roll_call"
    player.set_key(3, True)
    player.wait(1)
    assert not has_confetti(player)
    player.set_key(3, False)
    player.wait(400)
    player.tap(1, then=100)
    assert headline in player.text() and not has_confetti(player)
    assert sounds.count("roll_call") == 1


def test_animation_off_removes_the_moments():
    player = regular(best=100, animation=0)
    player.choose("Daily")
    sounds = effects_of(player)
    player.finish(then=100)
    assert "New best!" in player.text() and not has_confetti(player) and "roll_call" not in sounds


@pytest.mark.parametrize("animation", [0, 1])
def test_five_alike_is_cheered_as_it_lands_and_a_press_still_counts(animation):
    player = Player(settings={"practice": FIVE_ALIKE_NEXT[0], "animation": animation})
    sounds = effects_of(player)
    player.hold(FIVE_ALIKE_NEXT[1])
    player.roll(then=500)
    assert ("FIVE ALIKE" in player.text(), "roll_call" in sounds) == (animation, animation)
    player.open_sheet()
    assert "Score 50 in Roll Call" in player.text() and "FIVE" not in player.text()


@pytest.mark.parametrize("build", KEYPADS)
def test_a_missed_day_is_played_from_the_calendar_and_outlasts_a_power_cut(build):
    player = regular(build)
    for _ in range(2):
        player.choose("Calendar")
        player.tap(*[2] * 7)
        player.tap(5)
        assert (player.record.date, player.record.replay) == (ago(7), True)
        player.play("B" if player.game.moves else "A")
        assert not missing(" ".join(player.spoken))
        moves, player = player.game.moves, player.after_power_cut()
    assert moves == "AB" and player.screen == "Home"
    player.choose("Daily")
    assert (player.record.date, player.record.replay) == (TODAY, False)
    assert player.ledger.streak(TODAY) == 6


def test_the_calendar_opens_a_result_and_today_and_goes_no_further():
    player = regular()
    player.choose("Calendar")
    player.tap(4, 2, 5)
    assert (player.screen, player.record.date) == ("SheetResult", ago(1))
    player.tap(1, 4, 5)
    assert (player.screen, player.record.date, player.record.replay) == ("Play", TODAY, False)


def test_a_past_daily_waits_for_a_first_attempt_that_is_under_way():
    player = playing("Daily")
    player.play("M")
    player.menu("Home")
    player.choose("Calendar")
    player.tap(2, 5)
    assert "Finish the Daily in progress first" in player.text() and not missing(player.spoken[-1])
    player.tap(1)
    assert player.screen == "Calendar" and player.app.session.saved("daily") == "S1D20261225-M"


def test_with_no_clock_the_calendar_asks_the_date_before_the_latest_day():
    player = Player(date=None)
    player.choose("Calendar")
    player.tap(5)
    assert player.screen == "DateFields"


def test_by_ear_scores_opens_on_the_figures_and_the_calendar_tells_the_trend():
    player = regular(speech=1)
    player.choose("Scores")
    assert player.said.startswith("Scores. History")
    player.choose("Calendar")
    player.long(4)
    assert player.said.startswith("25 December 2026. Not played. Choices cost ")
    assert player.said.count(",") == 9 and not missing(player.said)


def test_say_it_again_twice_tells_what_scores_without_the_zeros():
    player = playing("Daily")
    for _ in range(3):
        player.long(4)
    assert player.heard[-3] == player.heard[-1] != player.heard[-2]
    assert player.heard[-2] == (
        "30 in Small run. 16 in Chance. 6 in Sixes. 4 in Fours. 3 in Threes. 2 in Twos. 1 in Ones."
    )


def test_a_missed_daily_that_is_played_later_is_marked_and_opens_to_its_result():
    player = regular()
    for state in ("Not played", "Replay done"):
        player.choose("Scores")
        player.choose("Calendar")
        player.tap(*[2] * 7)
        assert f"Fri 18: {state}" in player.text()
        player.tap(5)
        if state == "Not played":
            player.finish()
            player.tap(1)
    assert player.screen == "SheetResult" and player.record.text()[:12] == "S1D20261218r"


def test_a_game_given_up_at_once_is_not_well_played():
    player = regular()
    player.choose("Scores")
    player.choose("Calendar")
    player.tap(*[2] * 16, 5)
    player.press_label("Retry")
    player.wait(3000)
    assert player.text().startswith("Given up No move cost")
