"""Each board's face in the window, and its own buttons under the mouse and the keyboard."""

import itertools
import re
from pathlib import Path

import pygame
import pytest
from PIL import Image

from rollcall_firmware.boards.pico.starting.wiring import Wiring
from rollcall_firmware.kernel.keypads import BY_KIND
from rollcall_host.builds import build_names, pin_map_path
from rollcall_host.simulator import labels
from rollcall_host.simulator.keyboard import help_lines
from rollcall_host.simulator.window import opening_size
from tests.firmware.scenes import scenes
from tests.play.desk import Desk
from tests.player import Player, playing

pytestmark = pytest.mark.usefixtures("no_real_window")
WAVESHARE, PACK, PICOSYSTEM, MACROPAD = READY_MADE = (
    "waveshare-lcd-1.3",
    "pimoroni-display-2",
    "picosystem",
    "macropad",
)
LAPTOP = 1366, 768


def on_a_laptop(player):
    desk = Desk(player)
    desk.window.resize(opening_size(player.board, LAPTOP))
    return desk


def buttons_of(desk):
    """By their names."""
    return {desk.player.app.keymap.name(key): at for key, at in desk.window.case.buttons.items()}


def own_pin_map(folder, kind, panel, spare=True):
    """A file with one build's display, and buttons of any kind on the pins that are left."""
    display = r"ROLLCALL_(DISPLAY|SIZE|ROTATION|ROW_OFFSET|SCK|MOSI|DC|SDA|SCL) .*"
    lines = pin_map_path(panel).read_text(encoding="utf-8").splitlines()
    text = "".join(f"{line}\n" for line in lines if re.match(display, line))
    free = [pin for pin in range(23) if pin not in Wiring(text.encode()).pins.values()]
    keymap = BY_KIND[kind]
    keys = keymap.keys[: None if spare else keymap.needed]
    for key, pin in zip(reversed(keys), free, strict=False):  # a knob's two pins are neighbours
        text += f'ROLLCALL_{key[0]} = "GP{pin}"\n'
    path = folder / "mine.toml"
    path.write_text(text + f'ROLLCALL_BUTTONS = "{kind}"\n', encoding="utf-8")
    return path


def check_the_face(player):
    desk = on_a_laptop(player)
    case, window = desk.window.case, desk.window.surface.get_rect()
    assert window.width <= LAPTOP[0] and window.height <= LAPTOP[1] - 70  # for the desktop's bars
    assert sorted(case.buttons) == player.board.fitted
    assert all(window.contains(rect) for rect in (case.display, *case.buttons.values()))
    assert case.display.collidelist(list(case.buttons.values())) < 0
    assert all(case.button_at(rect.center) == key for key, rect in case.buttons.items())
    assert all(case._small.size(line)[0] < window.width for line in help_lines(player.board))
    return desk


@pytest.mark.parametrize("build", build_names())
def test_each_build_fits_a_laptop_and_each_button_goes_down_under_the_mouse(build):
    desk = check_the_face(Player(build))
    for key, rect in desk.window.case.buttons.items():
        box = (*rect.topleft, *rect.bottomright)
        up = desk.picture().crop(box)
        desk.post(pygame.MOUSEBUTTONDOWN, button=1, pos=rect.center)
        assert desk.player.board.down == {key}
        assert desk.picture().crop(box) != up
        desk.post(pygame.MOUSEBUTTONUP, button=1, pos=(0, 0))
        assert not desk.player.board.down


@pytest.mark.parametrize("spare", [True, False])
@pytest.mark.parametrize("panel", ["pico-tft", "pico-oled", WAVESHARE])
@pytest.mark.parametrize("kind", BY_KIND)
def test_any_pin_map_has_a_face_with_the_keys_that_are_fitted(tmp_path, kind, panel, spare):
    desk = check_the_face(playing("Daily", own_pin_map(tmp_path, kind, panel, spare)))
    desk.type("1", "space", "s", "down", "return")
    assert re.fullmatch("1[A-M]", desk.player.game.moves)


@pytest.mark.parametrize(
    ("build", "left", "right"),
    [
        (WAVESHARE, "Up / Left Stick Right / Down", "A / B / X / Y"),
        (PACK, "A / B", "X / Y"),
        (PICOSYSTEM, "Up / Left Right / Down", "X / Y A / B"),
    ],
)
def test_the_buttons_are_where_the_maker_put_them(build, left, right):
    desk = on_a_laptop(Player(build))
    display = desk.window.case.display
    sides = [], []
    for name, rect in buttons_of(desk).items():
        sides[rect.x > display.x].append((rect.centery // 20, rect.x, name))
    rows = [itertools.groupby(sorted(side), lambda button: button[0]) for side in sides]
    read = [" / ".join(" ".join(each[2] for each in row) for _, row in side) for side in rows]
    assert read == [left, right]


def test_the_macropads_keys_are_three_wide_under_its_display_and_knob():
    desk = on_a_laptop(Player(MACROPAD))
    buttons, display = buttons_of(desk), desk.window.case.display
    keys = [buttons[str(number)] for number in range(1, 13)]
    assert keys == sorted(keys, key=lambda key: (key.y, key.x))
    assert len({key.x for key in keys}) == 3 and keys[0].y > display.bottom
    assert buttons["Knob"].x > display.right and buttons["Knob"].bottom < keys[0].y


@pytest.mark.parametrize(
    ("build", "typed", "names"),
    [
        (PICOSYSTEM, "a b x y up down left right return", "A B X Y Up Down Left Right A"),
        (WAVESHARE, "c escape space", "Stick B X"),
        (PACK, "a b x y up down return escape", "A B X Y B Y X A"),
        (MACROPAD, "1 6 9 0 - = [5] return escape", "1 6 9 10 11 12 5 Knob 7"),
    ],
)
def test_the_keyboard_holds_the_boards_own_buttons(build, typed, names):
    desk = Desk(Player(build))
    player, held = desk.player, []
    for key in map(pygame.key.key_code, typed.split()):
        player.app.home()
        desk.post(pygame.KEYDOWN, key=key)
        held += map(player.app.keymap.name, player.board.down)
        desk.post(pygame.KEYUP, key=key)
    assert (held, player.board.down) == (names.split(), set())


def test_a_button_stays_down_until_both_its_keys_are_up():
    desk = Desk(Player(PICOSYSTEM))
    for key in (pygame.K_a, pygame.K_RETURN):
        desk.post(pygame.KEYDOWN, key=key)
    desk.post(pygame.KEYUP, key=pygame.K_a)
    assert desk.player.board.down == {0}


@pytest.mark.parametrize(("build", "key"), [(PACK, "x"), (PICOSYSTEM, "a"), (MACROPAD, "5")])
def test_holding_a_key_is_a_long_press(build, key):
    desk = Desk(playing("Daily", build))
    desk.hold(key)
    assert desk.player.game.moves == "0"


@pytest.mark.parametrize("build", READY_MADE)
def test_the_same_shortcuts_play_a_round_on_each_build(build):
    desk = Desk(playing("Daily", build))
    desk.type("1", "3", "space", "s", "down", "up", "return", "m")
    assert (desk.player.game.moves, desk.player.screen) == ("5G", "SheetMenu")
    desk.type("escape", "v", "g")
    assert desk.player.screen == "Play" and desk.player.said.startswith("Round 2")


@pytest.mark.parametrize("build", build_names())
def test_g_says_it_again_on_each_build(build):
    desk = Desk(playing("Daily", build))
    desk.type("1", "g")
    assert desk.player.said.startswith("Round 1")


@pytest.mark.parametrize("build", build_names())
def test_up_raises_a_number_on_each_build(build):
    typed, pressed = (playing("Enter a code", build) for _ in range(2))
    pressed.tap(4, 3, 2)
    Desk(typed).type("up", "right", "down")
    assert typed.heard[-3:] == pressed.heard[-3:]


@pytest.mark.parametrize("build", READY_MADE)
def test_in_table_escape_enters_nothing_and_6_is_a_six(build):
    desk = Desk(Player(build, settings={"mode": "table", "table": "C1T334pw1-"}))
    desk.type("up", "down", "2", "escape", "escape")
    assert (desk.player.record.moves, desk.player.screen) == ("", "CardsMenu")
    desk.type("escape", "2", "6")
    assert desk.player.said.startswith("On the Jack, 6.")


def test_the_knob_turns_by_the_wheel_the_keys_and_clicks():
    desk = Desk(Player(MACROPAD))
    home = desk.player.app.screen
    home.select(0)
    desk.post(pygame.MOUSEWHEEL, y=-3)
    assert home.index == 3
    desk.post(pygame.MOUSEWHEEL, y=1)
    desk.type("up")
    assert home.index == 1
    desk.type(".", "down")
    desk.click(buttons_of(desk)["Knob right"].center)
    assert (home.index, desk.player.board.turned, desk.player.board.down) == (4, 4, set())


@pytest.mark.parametrize("build", READY_MADE)
def test_the_mouse_works_rows_dice_and_lines(build):
    desk = Desk(Player(build))
    player, layout = desk.player, desk.player.app.layout
    metrics, (top, pitch, first, _) = layout.metrics, layout.rows_shown
    daily = next(at for at, row in enumerate(player.app.screen.rows) if row.label == "Daily")
    desk.click_pixel(40, top + pitch * (daily - first) + 2)
    player.wait(1000)
    desk.click_pixel(metrics.key_pitch * 3 // 2, metrics.dice_y + 10)
    desk.click_pixel(metrics.key_pitch * 9 // 2, metrics.taps_y + 4)
    assert player.game.holds == 0b10010
    desk.type("s")
    for _ in range(2):
        desk.click_pixel(metrics.width - 40, metrics.sheet_y + layout.font.height + 2)
    assert player.game.moves == ("H" if layout.roomy else "J")


@pytest.mark.parametrize("build", READY_MADE)
def test_a_click_on_a_label_does_what_it_says(build):
    desk = Desk(playing("Daily", build))

    def click(label):
        texts = labels.legend(desk.player.app)
        text = next(text for text in texts if text.words.rstrip(",") == label)
        desk.click_pixel(text.x + text.width - 1, text.y + 3)
        desk.player.wait(1000)

    click("Roll")  # a long press, on four buttons
    click("Sheet")
    click("Score")
    assert re.fullmatch("0[A-M]", desk.player.game.moves)


@pytest.mark.pinned
def test_the_readmes_picture_of_the_builds_is_of_this_version(pins):
    path = Path(__file__).parents[2] / "docs/pictures/builds.png"
    sheet, displays = Image.new("RGB", (2000, 1256), "#14171c"), []
    places = {
        WAVESHARE: ("play", 0, 10),
        PACK: ("choosing", 1080, 10),
        PICOSYSTEM: ("home", 0, 620),
        MACROPAD: ("play", 1200, 636),
    }
    for build, (scene, x, y) in places.items():
        desk = on_a_laptop(next(player for name, player in scenes(build) if name == scene))
        case, surface = desk.window.case, desk.window.surface
        case.draw(surface, desk.player.board.controller.picture(), build)
        face = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
        sheet.paste(face.crop((0, 0, face.width, face.height - 52)), (x, y))  # without the help
        display = case.display.move(x, y)
        displays.append((*display.topleft, *display.bottomright))
    if pins.recording:
        sheet.save(path, optimize=True)
    # Only the displays are compared: the lettering varies with the PC's font renderer.
    pinned = Image.open(path)
    assert all(pinned.crop(box).tobytes() == sheet.crop(box).tobytes() for box in displays)
