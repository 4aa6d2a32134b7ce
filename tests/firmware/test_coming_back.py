"""A scene that is left, and come back to, is as it was."""

import random

import pytest

from rollcall_firmware.kernel import scenes
from rollcall_firmware.kernel.keymap import LONG
from tests.firmware.places import GAMES, goes_on, history, home, review, scores, seen, today
from tests.player import LAYOUTS


def self_test(player):
    player.choose("Self test")
    for key in player.board.fitted:
        player.press_key(key)
    player.tap(5, 5)
    assert player.screen == "Findings"
    player.tap(1, 1)


@pytest.mark.parametrize("place", [*GAMES, scores, history, review])
def test_it_comes_back_as_it_was_from_the_self_test_and_from_help(place):
    # The small panel has pages that run on, and the square one a cursor.
    build = LAYOUTS[1 if place is review else 2]
    player, stayed = place(build), place(build)
    player.menu("Settings")
    self_test(player)
    player.tap(1)
    assert seen(player) == seen(stayed)
    player.menu("How to play")
    player.tap(4, 1, 1)
    assert seen(player) == seen(stayed)
    assert goes_on(player) == goes_on(stayed)


def test_home_comes_back_as_it_was():
    player = home("pico-tft")
    before = seen(player)
    player.tap(3, 5, 1, 1)
    assert seen(player) == before
    player.choose("Settings")
    self_test(player)
    player.tap(2, 2, 2)  # back up to the row that it began on
    assert seen(player) == before


def test_today_comes_back_as_it_was():
    """It has no menu, so it is a result that covers it."""
    player = today("pico-tft")
    player.tap(5)
    player.finish()
    player.tap(1)
    player.choose("Daily")
    before = seen(player)
    player.tap(5, 4)
    player.menu("Settings")
    self_test(player)
    player.tap(1, 1, 1)
    assert seen(player) == before and player.screen == "Today"


def test_the_routes_do_not_grow_however_long_a_player_goes_round():
    player = history("pico-oled")
    player.tap(5, 4)
    depths = set()
    for _ in range(3):
        for row in ("Settings", "How to play", "Tips"):
            player.menu(row)
            depths.add(len(player.app.routes))
    assert depths == {6}  # Home, Scores, the result, its review, the menu and the row's


@pytest.mark.parametrize("seed", range(3))
def test_no_presses_open_a_second_menu_or_a_longer_way_back(seed):
    chance, player = random.Random(seed), history("pico-oled")
    for _ in range(200):
        player.app.press(chance.choice((3, 3, 3, 4, 4, 2, LONG + 2, LONG + 2, 0)))
        player.glance(400)
        visited = [route.scene for route in player.app.routes]
        # The longest is from a logged game's review, by the menu and Settings, to the self-test.
        assert len(visited) <= 7 and sum(scene in scenes.MENUS for scene in visited) <= 1
