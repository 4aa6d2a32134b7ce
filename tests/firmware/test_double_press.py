"""The second half of a double press never acts on the screen that the first half brought up."""

import pytest

from tests.firmware.places import (
    daily,
    history,
    home,
    pad_ended,
    plain,
    result,
    saves,
    scores,
    seen,
    today,
)
from tests.player import LAYOUTS


def in_the_menu(build):
    player = daily(build)
    player.long(3)
    return player


def about_to_give_up(build):
    player = in_the_menu(build)
    player.choose("Give up")
    player.tap(4)
    return player


def in_settings(build):
    player = in_the_menu(build)
    player.choose("Settings")
    return player


def before_cards(build):
    player = plain(build)
    player.choose("Cards")
    return player


PLACES = [
    *(home, today, scores, history, result, pad_ended),
    *(in_the_menu, about_to_give_up, in_settings, before_cards),
]


@pytest.mark.parametrize("build", LAYOUTS[1:])  # five buttons, and a pad
@pytest.mark.parametrize("place", PLACES)
def test_a_double_press_that_opens_or_closes_a_screen_does_only_that(place, build):
    changes = 0
    for button in (1, 5):
        once, twice = place(build), place(build)
        before = once.app.screen
        once.tap(button, then=3000)
        if once.app.screen is not before:
            changes += 1
            twice.tap(button, then=80)
            twice.press_key(twice.app._last_press, then=3000)
            assert (seen(twice), saves(twice)) == (seen(once), saves(once))
    assert changes


def test_a_listener_is_told_again_where_the_first_half_led():
    player = in_settings("pico-tft")
    player.tap(1, 1, then=80)
    assert player.screen == "SheetMenu" and player.heard[-2:] == ["Menu. Settings.", "Settings."]


def test_a_deliberate_second_press_acts():
    player = in_settings("pico-tft")
    player.tap(1, 1, then=300)
    assert player.screen == "Play"


def test_quick_presses_within_a_screen_all_act():
    player = in_settings("pico-tft")
    player.tap(4, 4, 4, then=80)
    assert player.app.screen.index == 3
