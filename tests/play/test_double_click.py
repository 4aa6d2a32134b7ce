"""The second half of a double click never acts on what the first brought up."""

import pygame
import pytest

from rollcall_firmware.kernel.power import SLEEP_MS
from tests.play.desk import Desk
from tests.player import Player, playing

GAP = 330  # longer than the handheld's own guard against a double tap


def clicks(desk, point, times):
    for _ in range(times):
        for kind, pause in ((pygame.MOUSEBUTTONDOWN, 60), (pygame.MOUSEBUTTONUP, GAP)):
            desk.window.frame()
            pygame.event.post(pygame.event.Event(kind, button=1, pos=point))
            desk.window.frame()
            desk.player.wait(pause)
    desk.player.wait(1000)


def at(desk, x, y):
    case = desk.window.case
    return case.display.x + x * case.zoom, case.display.y + y * case.zoom


def same_as_one_click(start, where):
    outcomes = []
    for times in (0, 1, 2):
        desk = Desk(start())
        clicks(desk, where(desk), times)
        outcomes.append((desk.player.screen, desk.player.picture().tobytes()))
    return outcomes[0] != outcomes[1] == outcomes[2]


@pytest.mark.parametrize("build", ["pico-tft", "pico-oled"])
@pytest.mark.parametrize("row", range(3))
def test_on_a_row_of_home(build, row):
    def where(desk):
        metrics = desk.player.app.layout.metrics
        picture = metrics.key_pitch * (row - 1) + 10, metrics.home_row[0] + 8
        return at(desk, *(picture if row else (40, 12)))

    assert same_as_one_click(lambda: Player(build), where)


@pytest.mark.parametrize("button", [5, 6], ids=["Roll", "Score"])
def test_on_a_button_of_the_case(button):
    assert same_as_one_click(
        lambda: playing("Daily"), lambda desk: desk.window.case.buttons[button].center
    )


def test_on_a_line_it_only_selects():
    desk = Desk(playing("Daily"))
    chance = at(desk, 176, desk.player.app.layout.metrics.sheet_y + 6 * 16 + 8)
    clicks(desk, chance, 2)
    assert desk.player.game.moves == ""
    clicks(desk, chance, 2)
    assert desk.player.game.moves == "M" and not desk.player.app.screen.choosing


def test_a_slow_frame_does_not_part_the_halves():
    desk = Desk(playing("Daily"))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        desk.post(kind, button=1, pos=desk.window.case.buttons[5].center)
        desk.player.wait(400 * (kind == pygame.MOUSEBUTTONUP))  # in which the window sees nothing
    assert desk.player.game.moves == "0"


def test_one_that_wakes_it_is_no_move():
    desk = Desk(playing("Daily"))
    desk.player.wait(SLEEP_MS)
    clicks(desk, at(desk, 160, desk.player.app.layout.metrics.dice_y + 20), 2)
    assert desk.player.game.holds == 0


def test_quick_clicks_all_count_while_nothing_new_comes_up():
    desk = Desk(playing("Daily"))
    clicks(desk, desk.window.case.buttons[0].center, 2)
    assert desk.player.game.holds == 0
    clicks(desk, desk.window.case.buttons[0].center, 3)
    assert desk.player.game.holds == 1
