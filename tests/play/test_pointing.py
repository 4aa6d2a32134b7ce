"""The window's mouse on Home and the calendar, and its keyboard on Home and in a name."""

import pygame
import pytest

from rollcall.play.players import Players
from rollcall_host.builds import build_names
from tests.firmware.regular import ago, regular
from tests.play.desk import Desk
from tests.player import LAYOUTS, Player


@pytest.mark.parametrize("build", LAYOUTS)
def test_a_picture_of_home_opens_and_a_day_is_selected_and_then_played(build):
    desk = Desk(regular(build))
    layout = desk.player.app.layout
    desk.click_pixel(3 * layout.metrics.key_pitch + 10, layout.metrics.home_row[0] + 8)
    assert desk.player.screen == "Calendar"
    (left, top, pitch), side = layout.metrics.weeks, layout.tiles(layout.metrics.marks).width
    friday_before = left + 4 * side + 3, top + 2 * pitch + 3
    desk.click_pixel(*friday_before)
    assert desk.player.screen == "Calendar" and desk.player.app.screen.view.date == ago(7)
    desk.click_pixel(*friday_before)
    assert desk.player.record.text() == "S1D20261218r-"


@pytest.mark.parametrize("build", ["pico-tft", "waveshare-lcd-1.3", "macropad"])
def test_a_name_is_typed_and_none_of_its_letters_is_a_shortcut(build):
    desk = Desk(Player(build))
    for row in ("Settings", "Players", "Add player"):
        desk.player.choose(row)
    for letter in "mary shéx":
        desk.post(pygame.KEYDOWN, key=ord(letter), unicode=letter)
        desk.post(pygame.KEYUP, key=ord(letter))
    desk.type("backspace", "return")
    assert [each.name for each in Players(desk.player.app.session).players] == ["", "Mary shé"]


@pytest.mark.parametrize("build", build_names())
def test_every_arrow_moves_on_home(build):
    desk, rows = Desk(Player(build)), []
    for arrow in ("down", "right", "right", "left", "up"):
        desk.type(arrow)
        rows.append((desk.player.screen, desk.player.app.screen.index))
    assert rows == [("Home", row) for row in (1, 2, 3, 2, 1)]


def test_a_pad_has_help_on_its_menu_key():
    desk = Desk(Player("picosystem"))
    assert "Help" in desk.player.text()
    desk.type("y")
    assert desk.player.app.screen.title == "Help"
