"""Every scene and errand of the linked firmware does what its source does, with speech on."""

import random

import pytest
from PIL import Image

from rollcall.history import told
from rollcall_firmware.kernel import scenes
from rollcall_host.linker.firmware import in_table
from rollcall_host.linker.program import file_name
from rollcall_host.simulator.pin_map import read_wiring
from tests.board import tours
from tests.cards import scenes as cards_walk
from tests.cards.thrower import Thrower
from tests.firmware import scenes as sheet_walk
from tests.linker.handheld import get, short
from tests.player import Player, playing
from tests.rivals import scenes as rivals_walk
from tests.together import scenes as together_walk
from tests.together.family import saves_of

# The roomy layout, and the compact one. Then each with a legend: a joystick's, and twelve keys'.
BUILDS = ("pico-tft", "pico-oled", "waveshare-lcd-1.3", "macropad")
REQUESTS = {
    "hello": "ok",
    "help": "ok",
    "scores": "ok",
    "pulled 0": "ok",
    "pulled 99": "error",
    "date 2027-01-02 03:04": "ok",
    "date 2027-13-01": "error",
    "name new Zoe": "ok",
    "name 9 Nobody": "error",
    "players": "ok",
    told.line(0, 1, "streak", [3, 9000, 9000, 3, 0, 0, 0], [0] * 7): "ok",
    told.line(0, 1, "cards.7", [12], [0]): "ok",
    told.line(0, 1, "wins", [2, 1], [1, 1]): "error",
    "figures": "ok",
    "nonsense": "error",
    "narrate on": "ok",
    "press long 3": "ok",
    "press 99": "error",
}


def _ask(player, request):
    player.port.to_board += request.encode() + b"\r\n"
    player.wait(2000)  # an answer waits for the word in hand to end
    return player.ask("")


def _ask_everything(build):
    saves = tours.CARDS_BEGUN | tours.TOGETHER_BEGUN | {"practice": "S1P000000-ABC"}
    for mode in ("practice", "cards", "party"):
        player = Player(build, settings=saves | {"mode": mode})
        shown = _ask(player, "game")[0]
        player.menu("Home")
        assert shown.startswith(f"game mode={mode} ") and _ask(player, "game")[0] == shown
    for request, outcome in REQUESTS.items():
        assert outcome in [line.split()[0] for line in _ask(player, request)], request
    player = Player(build, flash=saves_of(2))
    player.tap(1)
    assert player.screen == "Switch"


def _meet_an_error(build, twins, error):
    """Once in each firmware, as the next key comes."""
    player = playing("Daily", build)
    player.expects_errors = True

    def fail(*_):
        raise error

    player.app.screen.key_down = fail
    setattr(get(twins.latest.linked.app, "screen"), short("key_down"), fail)
    player.set_key(0, True)
    player.wait(100)
    return player


@pytest.mark.parametrize("build", BUILDS)
def test_every_scene_and_errand(build, twins):
    twins.settings = {"speech": "1"}
    for walk in (sheet_walk, cards_walk, together_walk, rivals_walk):
        for name, player in walk.scenes(build):
            assert player.said, name
    _ask_everything(build)
    assert _meet_an_error(build, twins, ZeroDivisionError).said.startswith("Error.")
    # The simulator has neither of the first two, so test_starting.py runs them.
    elsewhere = {scenes.NOTICES, scenes.HALT} | ({scenes.LEGEND} if build in BUILDS[:2] else set())
    elsewhere |= set() if read_wiring(build).values["SOUND"] == "speaker" else {scenes.SPEECH}
    assert {file_name(it) for it in in_table() if it not in elsewhere} - twins.loaded == set()


def test_a_scene_that_runs_out_of_memory_is_loaded_again(twins):
    player = _meet_an_error("pico-tft", twins, MemoryError)
    assert (player.screen, get(twins.latest.linked.app, "short")) == ("Play", 1)


@pytest.mark.parametrize("build", BUILDS)
def test_presses_at_random(build, twins):
    chance = random.Random(build)
    player = Thrower(build, settings={"speech": 1, "trainer": 1})
    for _ in range(200):
        key = chance.choice(player.board.fitted)
        player.press_key(key, chance.choice((30, 30, 30, 700)), chance.choice((20, 500)))
    assert len(twins.loaded) > 4


@pytest.mark.parametrize("build", BUILDS[:2])
def test_the_same_pixels_reach_the_panel_and_it_goes_to_sleep(build, twins):
    twins.pixels = True
    player = playing("Daily", build)
    player.tap(2)
    panel = twins.latest.chip.controller
    assert Image.fromarray(panel.picture()) == player.picture()
    assert panel.picture().any()
    player.wait(200_000)
    assert panel.asleep
