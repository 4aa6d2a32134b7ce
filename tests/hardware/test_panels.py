"""The simulator's panels show the same picture, however the settings mount them."""

import pytest

from rollcall_firmware.kernel.power import BRIGHT, DARK
from rollcall_host.builds import pin_map_path
from tests.player import Player


def picture_after_a_few_keys(build):
    player = Player(build)
    for key in (3, 3, 1):  # which redraws parts of the display
        player.press_key(key)
    picture = player.picture()
    player.board.panel.light(DARK)
    assert player.picture().getbbox() is None
    player.board.panel.light(BRIGHT)
    assert player.picture() == picture and picture.getbbox()
    return picture


def pin_map(folder, build, settings):
    lines = pin_map_path(build).read_text().splitlines()
    lines = [line for line in lines if line.split(" ")[0].removeprefix("ROLLCALL_") not in settings]
    lines += [f'ROLLCALL_{name} = "{value}"' for name, value in settings.items()]
    (folder / "mine.toml").write_text("\n".join(lines))
    return folder / "mine.toml"


@pytest.mark.parametrize(
    "build, settings",
    [
        ("pico-tft", {"ROTATION": 270}),
        ("pico-tft", {"DISPLAY": "ili9341", "ROTATION": 0}),
        ("pico-tft", {"DISPLAY": "ili9341", "ROTATION": 180}),
        ("pico-oled", {"ROTATION": 180}),
        ("pico-oled", {"DISPLAY": "sh1106"}),
        ("pico-oled", {"DISPLAY": "sh1106", "ROTATION": 180, "COLUMN_OFFSET": 0}),
        ("macropad", {"COLUMN_OFFSET": 4}),
        ("picosystem", {"ROTATION": 0, "ROW_OFFSET": 0}),
        ("picosystem", {"ROTATION": 90, "ROW_OFFSET": 40}),
    ],
)
def test_the_picture_is_upright_and_sleeps_and_wakes(tmp_path, build, settings):
    mine = pin_map(tmp_path, build, settings)
    assert picture_after_a_few_keys(mine) == picture_after_a_few_keys(build)
