"""What the kernel does with a MemoryError, wherever it is raised."""

import pytest

from rollcall.sheet import daily_table
from rollcall_firmware.errands import advice, checkpoint, log, requests, wording
from rollcall_firmware.kernel.keymap import BACK, CHOOSE
from rollcall_firmware.kernel.ticks import FOREVER
from rollcall_firmware.scenes import settings
from rollcall_firmware.ui import tiles
from tests.firmware.places import (
    GAMES,
    cards_in_steps,
    daily,
    goes_on,
    history,
    home,
    pad_all_faces,
    party_turn,
    plain,
    practice,
    review,
    saves,
    scores,
    seen,
    table_mid_entry,
    today,
    together,
)
from tests.firmware.test_saving import commit_until
from tests.games import bot_moves
from tests.player import LAYOUTS, TODAY


def lacks_memory(monkeypatch, player, owner, name, times=1):
    usual, errors = getattr(owner, name), [MemoryError] * times

    def failing(*arguments, **named):
        if errors:
            raise errors.pop()
        return usual(*arguments, **named)

    player.expects_errors = True
    monkeypatch.setattr(owner, name, failing)


def short(player):
    return int(player.ask("memory")[0].rpartition(" short=")[2])


@pytest.mark.parametrize("place", [*GAMES, home, today, scores, history, review])
def test_a_frame_or_a_press_that_lacks_memory_reopens_the_scene_as_it_was(place, monkeypatch):
    player, spared = place("pico-oled"), place("pico-oled")
    lacks_memory(monkeypatch, player, player.app.screen, "draw")
    player.app.dirty = True
    player.wait(100)
    assert short(player) == 1 and seen(player) == seen(spared)
    lacks_memory(monkeypatch, player, player.app.screen, "act")
    player.tap(5)
    assert short(player) == 2 and seen(player) == seen(spared)
    assert goes_on(player) == goes_on(spared)


def test_a_hold_that_is_not_yet_saved_outlasts_a_lack_of_memory(monkeypatch):
    player, spared = daily("pico-oled"), daily("pico-oled")
    player.set_key(4, True)
    player.wait(60)
    lacks_memory(monkeypatch, player, player.app.screen, "draw")
    player.set_key(4, False)
    player.wait(1000)
    spared.tap(5, then=1000)
    assert short(player) == 1 and (seen(player), saves(player)) == (seen(spared), saves(spared))


def test_a_scene_that_lacks_memory_as_it_opens_is_opened_again(monkeypatch):
    player = practice("pico-oled")
    before = seen(player), saves(player)
    lacks_memory(monkeypatch, player, settings, "main")
    player.menu("Settings")
    assert (short(player), player.screen) == (1, "Settings")
    player.tap(1, 1)
    assert (seen(player), saves(player)) == before


def test_the_coach_is_called_again_if_it_lacks_memory(monkeypatch):
    player, spared = practice("pico-oled"), practice("pico-oled")
    spared.tap(5)
    lacks_memory(monkeypatch, player, advice, "main")
    player.tap(5)
    assert short(player) == 1 and (seen(player), saves(player)) == (seen(spared), saves(spared))


def test_a_hint_that_lacks_memory_can_be_asked_for_again(monkeypatch):
    player, spared = practice("pico-oled"), practice("pico-oled")
    lacks_memory(monkeypatch, player, wording, "main")
    player.long(2)
    assert short(player) == 1 and seen(player) == seen(spared)
    player.long(2)
    spared.long(2)
    assert (seen(player), player.said) == (seen(spared), spared.said)


def test_a_request_that_lacks_memory_is_answered_with_an_error(monkeypatch):
    player = practice("pico-oled")
    before = seen(player)
    lacks_memory(monkeypatch, player, requests, "main")
    assert player.ask("hello") == ["error the handheld hit an unexpected error"]
    assert (short(player), seen(player), player.ask("hello")[-1]) == (1, before, "ok")


def last_line(build):
    moves = bot_moves(daily_table(*TODAY))
    player = plain(build, daily="S1D20261225-" + moves[:-1])
    player.select(player.game.open_lines[0])
    return player


def last_line_of_a_party(build):
    player = together(build, "party", 38)
    player.tap(5, then=1000)
    player.select(player.game.open_lines[0])
    return player


def test_no_result_is_shown_of_a_game_that_there_was_no_memory_to_log(monkeypatch):
    player, spared = last_line("pico-oled"), last_line("pico-oled")
    lacks_memory(monkeypatch, player, log, "main")
    player.tap(5)
    assert short(player) == 1 and (seen(player), saves(player)) == (seen(spared), saves(spared))
    assert goes_on(player) == goes_on(spared) and len(player.log()) == 1


MOVES = [
    practice,
    last_line,
    party_turn,
    last_line_of_a_party,
    pad_all_faces,
    table_mid_entry,
    cards_in_steps,
]


@pytest.mark.parametrize("place", MOVES)
def test_a_move_that_lacks_memory_before_its_commit_is_not_made(place, monkeypatch):
    player = place("pico-oled")
    player.wait(1000)
    before = player.screen, player.record.text(), saves(player)
    lacks_memory(monkeypatch, player, player.board.store, "commit")
    player.tap(5, then=3000)
    assert short(player) == 1 and (player.screen, player.record.text(), saves(player)) == before


@pytest.mark.parametrize("place", MOVES)
def test_a_move_that_lacks_memory_within_its_commit_is_made_once(place, monkeypatch):
    player, spared = place("pico-oled"), place("pico-oled")
    player.wait(1000)
    lacks_memory(monkeypatch, player, player.board.store.journal, "append")
    for each in (player, spared):
        each.tap(5, then=3000)
    assert short(player) == 1 and saves(player) == saves(spared)
    assert (player.screen, player.app.screen.taps) == (spared.screen, spared.app.screen.taps)


def test_a_third_roll_that_lacks_memory_within_its_commit_leads_to_the_sheet(monkeypatch):
    player = daily("pico-oled")
    player.wait(1000)
    lacks_memory(monkeypatch, player, player.board.store.journal, "append")
    player.roll()
    assert (short(player), player.game.rolls_left, player.app.screen.choosing) == (1, 0, True)


@pytest.mark.parametrize("what", ["draw", "main", "errand", "checkpoint"])
def test_a_lasting_lack_of_memory_ends_on_the_error_screen_and_waits(what, monkeypatch):
    player = practice("pico-oled")
    store, record = player.board.store, player.record.text()
    owner, name = {
        "draw": (type(player.app.screen), "draw"),
        "main": (settings, "main"),
        "errand": (advice, "main"),
        "checkpoint": (checkpoint, "main"),
    }[what]
    with monkeypatch.context() as patch:
        player.long(3)
        if what == "checkpoint":
            commit_until(store, lambda: store.untidy)
        lacks_memory(patch, player, owner, name, 1000)
        if what != "checkpoint":
            player.choose("Settings") if what == "main" else player.do(BACK)
        player.wait(30_000)
        assert "MemoryError" in player.text() and player.spoken[-1] == "Error. Press 5 to go on."
        assert short(player) == len(player.board.errors) == 2
    player.do(CHOOSE)
    player.choose("Practice")
    assert player.record.text() == player.after_power_cut().record.text() == record


def test_an_error_screen_that_cannot_be_shown_waits_too(monkeypatch):
    player = daily("pico-oled")
    lacks_memory(monkeypatch, player, player.app.layout.canvas, "show", 1000)
    player.app.dirty = True
    assert FOREVER in [player.app.step() for _ in range(5)] and player.app.short == 3


@pytest.mark.parametrize("build", LAYOUTS)
def test_the_error_screen_needs_none_of_our_art(build, monkeypatch, tmp_path):
    player = plain(build)
    player.expects_errors = True
    monkeypatch.setattr(tiles, "_FOLDER", f"{tmp_path}/")
    player.app.layout.art.clear()
    player.choose("Daily")
    assert "Sorry" in player.text() and player.picture().getbbox()
    assert "FileNotFoundError" in player.said and len(player.board.errors) == 1
    player.check_text_fits()
