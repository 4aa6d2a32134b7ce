"""Every screen on each size of panel: its pixels, its edges and its contrast."""

import traceback
from pathlib import Path

import pytest

from rollcall_firmware import ui
from rollcall_firmware.ui import THEMES
from rollcall_firmware.widgets.colours import PLAYERS
from tests.firmware.scenes import scenes
from tests.player import LAYOUTS

SCREENS = Path(__file__).with_name("screens")


def luminance(colour):
    """As WCAG defines it, of the colour that a 16-bit panel shows."""
    levels = (colour >> 19) / 31, (colour >> 10 & 63) / 63, (colour >> 3 & 31) / 31
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.pinned
@pytest.mark.parametrize("build", LAYOUTS)
def test_every_screen_looks_as_recorded_and_its_text_fits(build, pins):
    pins.screens(SCREENS / build, scenes(build))


def test_art_is_read_before_its_scene_and_not_in_the_middle_of_a_frame(monkeypatch):
    readers, read_art = set(), ui.read_art

    def noting(name, sheet):
        readers.add((sheet, "_draw" in [frame.name for frame in traceback.extract_stack()]))
        return read_art(name, sheet)

    monkeypatch.setattr(ui, "read_art", noting)
    metrics = [player for _, player in scenes("pico-tft")][-1].app.layout.metrics
    assert {sheet for sheet, in_a_frame in readers if in_a_frame} <= {metrics.large_dice}
    assert (metrics.tiny_dice, False) in readers


@pytest.mark.parametrize(("theme", "least"), [(0, 4.5), (1, 15)])
def test_text_has_enough_contrast(theme, least):
    """Text is one of these colours on black, or black on one. The last is for rules alone."""
    assert min((luminance(colour) + 0.05) / 0.05 for colour in THEMES[theme][:-1]) >= least


def test_each_player_has_a_colour_of_their_own_that_can_be_read():
    assert len(set(PLAYERS)) == 7
    assert min((luminance(colour) + 0.05) / 0.05 for colour in PLAYERS) >= 4.5
