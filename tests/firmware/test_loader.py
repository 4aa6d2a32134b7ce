"""Screens are opened by name and unloaded by unit, here as on a board."""

import ast
import re
import sys
from pathlib import Path

import pytest
from rollcall_host.device.bytecode import count_of_constants

import rollcall_firmware
from rollcall_firmware.kernel.screen import loader
from rollcall_host.device.payload import lasting_names, payload
from tests.board import tours
from tests.player import Player, playing

# CircuitPython's table of names grows by 8 kB in one step, a little beyond this count: loading the
# other layout's modules as well is enough. tests/board/names_bench.py shows whether it has.
MOST_NAMES = 1220
_NAME = re.compile(r"(games|menus|system|link)(\.\w+)+")


def loaded(word):
    ours = ("rollcall.", "rollcall_firmware.")
    return [name for name in sys.modules if name.startswith(ours) and word in name]


def names_in_the_source():
    for path in Path(rollcall_firmware.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Constant) and _NAME.fullmatch(str(node.value)):
                yield node.value


def test_every_name_in_the_source_leads_somewhere():
    names = set(names_in_the_source()) - {"games.sheet"}  # which is a folder that draws
    assert len(names) > 30
    for name in names:
        assert callable(loader.find(name)), name


def test_neither_game_keeps_the_other_loaded():
    player = Player(settings=tours.CARDS_BEGUN)
    assert player.screen == "Throwing"
    assert loaded("cards") and not loaded("sheet")
    player.menu("Home")
    player.choose("Practice")
    player.long(2)
    assert loaded("sheet") and loaded("coach") and not loaded("cards") and not loaded("menus")


@pytest.mark.parametrize(
    ("row", "module"),
    [("Settings", "system.settings"), ("Scores", "system.scores"), ("Tips", "menus.help")],
)
def test_a_screen_takes_its_module_with_it(row, module):
    player = playing(row)
    assert loaded(module)
    player.tap(1)
    assert player.screen == ("Help" if row == "Tips" else "Home") and not loaded(module)


def test_a_screen_that_two_others_cover_is_closed_and_comes_back_as_it_was():
    player = playing("Practice")
    player.tap(1, 3)
    player.roll(then=2000)
    player.select("small_run")
    before = player.picture()
    player.menu("Settings")
    assert not loaded("sheet.playing")
    player.tap(1, 1)
    assert player.picture() == before


def test_the_code_of_a_pull_goes_when_the_port_is_closed():
    player = playing("Practice")
    player.ask("scores")
    assert loaded("protocol")
    player.port.connected = False
    player.wait(100)
    assert not loaded("protocol")


def test_every_module_has_a_constant_or_it_could_keep_a_closed_screen_alive():
    modules = [data for path, data in payload().items() if path.endswith(".mpy")]
    assert modules and all(map(count_of_constants, modules))


def test_the_names_stay_within_one_step_of_the_table():
    assert len(lasting_names(payload())) < MOST_NAMES


def test_a_frame_with_no_room_beside_the_words_is_drawn_first_and_they_are_then_said(monkeypatch):
    player, expected = playing("Daily"), playing("Daily")
    sound, screen = player.app.sound, player.app.screen
    draw, said = screen.draw, []

    def short_of_heap(layout):
        if sound.busy:
            raise MemoryError
        draw(layout)

    monkeypatch.setattr(screen, "draw", short_of_heap)
    monkeypatch.setattr(sound, "stop", lambda: setattr(sound, "busy", False))
    monkeypatch.setattr(
        sound, "say", lambda words: (setattr(sound, "busy", True), said.append(words))
    )
    player.tap(1)
    expected.tap(1)
    assert player.screen == "Play" and player.picture() == expected.picture()
    assert said == ["6 held."] * 2 and sound.busy


def test_a_frame_with_no_room_beside_the_last_is_drawn_on_a_clear_canvas(monkeypatch):
    player, expected = playing("Daily"), playing("Daily")
    canvas, screen = player.app.layout.canvas, player.app.screen
    clear, draw, cleared = canvas.clear, screen.draw, []

    def short_of_heap(layout):
        if not cleared:
            raise MemoryError
        draw(layout)

    monkeypatch.setattr(screen, "draw", short_of_heap)
    monkeypatch.setattr(canvas, "clear", lambda: (clear(), cleared.append(True)))
    player.app.dirty = True
    assert not player.app.sound.busy
    player.wait(100)
    assert cleared and player.screen == "Play" and player.picture() == expected.picture()


@pytest.mark.parametrize(("key", "screen"), [(4, "ReviewPages"), (3, "Retry")])
def test_a_result_is_closed_while_the_coach_works_and_the_coach_before_what_follows(
    monkeypatch, key, screen
):
    player = playing("Daily")
    player.finish()
    before, find, seen = player.picture(), loader.find, {}

    def watched(name):
        seen[name.rpartition(".")[2]] = loaded("menus.result"), loaded("coach")
        return find(name)

    monkeypatch.setattr(loader, "find", watched)
    player.tap(key, then=3000)
    assert player.screen == screen
    assert not seen["work"][0] and seen[screen] == ([], [])
    player.tap(1) if key == 4 else player.menu("Done")
    assert player.picture() == before


@pytest.mark.parametrize("large", [False, True])
def test_the_dice_of_a_retry_are_read_before_its_code(monkeypatch, large):
    player = playing("Daily")
    player.finish()
    layout, find, art = player.app.layout, loader.find, {}
    layout.large = large

    def watched(name):
        art[name] = list(layout.art)
        return find(name)

    monkeypatch.setattr(loader, "find", watched)
    player.tap(3, then=3000)
    assert art["games.sheet.retrying.Retry"] == list(layout.art)
    assert list(layout.art) == [layout.metrics.large_dice if large else layout.metrics.dice]


def test_dice_with_no_room_beside_the_last_screen_are_read_for_the_frame(monkeypatch):
    player = playing("Practice")
    before, layout = player.picture(), player.app.layout
    player.menu("Settings")
    player.tap(1)
    tiles, errors = layout.tiles, [MemoryError] * 2  # on entering, and in the first try at a frame

    def short_of_heap(sheet):
        if errors:
            raise errors.pop()
        return tiles(sheet)

    monkeypatch.setattr(layout, "tiles", short_of_heap)
    player.tap(1)
    assert not errors and player.picture() == before
