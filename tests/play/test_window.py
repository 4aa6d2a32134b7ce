"""The simulator's window: by posted events, and for real under Xvfb."""

import contextlib
import os
import socket
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from PIL import Image

from rollcall import protocol
from rollcall.sharing.link import link
from rollcall.sheet import daily_table
from rollcall.sheet.lines import NAMES
from rollcall.sheet.parsing import parse
from rollcall_firmware.kernel.power import SLEEP_MS
from rollcall_firmware.ui.metrics import BY_SIZE
from rollcall_host.simulator import fast_pixels
from tests.firmware.scenes import SITE, scenes
from tests.games import bot_moves
from tests.play.desk import Desk
from tests.player import BUILDS, Player, playing
from tests.programs import require
from tests.qr import scan
from tools.voice.vocabulary import missing

TFT, OLED = BY_SIZE[320, 240], BY_SIZE[128, 64]
PLAY = [sys.executable, "-m", "rollcall_host", "play", "--date", "2026-12-25"]
PASTE = (
    "import pygame; pygame.display.set_mode((1, 1)); pygame.event.pump();"
    "print(pygame.scrap.get_text(), end='')"
)
pytestmark = pytest.mark.usefixtures("no_real_window")


def test_the_keyboard_plays_a_round():
    desk = Desk(playing("Daily"))
    desk.type("1", "3", "space", "s", "down", "up", "return", "m")
    assert (desk.player.game.moves, desk.player.screen) == ("5G", "SheetMenu")
    desk.type("escape", "up")
    assert (desk.player.game.holds, desk.player.app.screen.choosing) == (0, True)


def test_a_key_just_behind_one_that_changes_the_scene_acts_on_the_new_one():
    desk = Desk(playing("Daily"))
    desk.type("m")
    for kind, key in ((pygame.KEYDOWN, pygame.K_1), (pygame.KEYUP, pygame.K_1)):
        pygame.event.post(pygame.event.Event(kind, key=key))
    desk.type("down")
    assert (desk.player.screen, desk.player.app.screen.choosing) == ("Play", True)


def test_a_double_tap_of_enter_does_not_both_select_and_score():
    desk = Desk(playing("Daily"))
    for _ in range(2):
        desk.post(pygame.KEYDOWN, key=pygame.K_RETURN)
    assert (desk.player.game.moves, desk.player.app.screen.choosing) == ("", True)


def test_in_table_escape_and_the_arrows_enter_nothing_and_6_is_a_six():
    desk = Desk(Player(settings={"mode": "table", "table": "C1T334pw1-"}))
    desk.type("up", "down", "2", "escape", "escape")
    assert (desk.player.record.moves, desk.player.screen) == ("", "CardsMenu")
    desk.type("escape", "2", "6")
    assert desk.player.said.startswith("On the Jack, 6.")


def test_the_mouse_works_the_buttons_the_dice_and_the_lines():
    desk = Desk(playing("Daily"))
    desk.click(desk.window.case.buttons[0].center)
    desk.click_pixel(160, TFT.dice_y + 20)
    desk.click(desk.window.case.buttons[5].center)
    chance = 176, TFT.sheet_y + 6 * 16 + 8
    desk.click_pixel(*chance)
    assert desk.player.game.moves == "5"
    desk.click_pixel(*chance)
    desk.click_pixel(*chance)  # which is now filled
    desk.click_pixel(*chance)
    assert desk.player.game.moves == "5M"


def test_the_mouse_works_the_small_display_too():
    desk = Desk(playing("Daily", "pico-oled"))
    desk.click_pixel(40, OLED.dice_y + 10)
    assert desk.player.game.holds == 2
    desk.type("s")
    for _ in range(2):
        desk.click_pixel(40, OLED.sheet_y + OLED.row_pitch + 2)
    assert desk.player.game.moves == "J"


@pytest.mark.parametrize("build", BUILDS)
def test_each_pixel_of_the_display_is_a_crisp_square(build):
    desk = Desk(playing("Daily", build))
    desk.type("1")
    display = desk.window.case.display
    shown = desk.picture().crop((*display.topleft, *display.bottomright))
    assert shown == desk.player.picture().resize(display.size, Image.Resampling.NEAREST)


def test_speech_has_captions():
    desk = Desk(playing("Daily"))
    desk.type("v", "1")
    desk.picture()
    assert desk.window.caption == "6 held."


def test_the_key_that_wakes_it_is_no_move():
    desk = Desk(playing("Daily"))
    desk.player.wait(SLEEP_MS)
    desk.picture()
    assert "Asleep" in desk.window.caption
    desk.type("return")
    assert not desk.player.app.screen.choosing


@pytest.mark.pinned
def test_the_readmes_picture_is_of_this_version(pins):
    player = next(player for name, player in scenes("pico-tft") if name == "play")
    desk = Desk(player)
    desk.window.resize((736, 764))
    path = Path(__file__).parents[2] / "docs/pictures/simulator.png"
    if pins.recording:
        desk.picture().save(path, optimize=True)
    # Only the display is compared: the case's lettering varies with the PC's font renderer.
    display = desk.window.case.display
    box = (*display.topleft, *display.bottomright)
    assert Image.open(path).crop(box).tobytes() == desk.picture().crop(box).tobytes()


@pytest.mark.parametrize("large", [0, 1])
@pytest.mark.parametrize("build", BUILDS)
def test_the_fast_drawing_loop_gives_blinkas_own_pixels(build, large, monkeypatch):
    def picture():
        player = playing("Daily", build, settings={"large": large})
        player.tap(2)
        return player.picture()

    fast = picture()
    monkeypatch.setattr(fast_pixels, "fill_pixels", fast_pixels.blinka_fill_pixels)
    assert picture() == fast


def test_with_no_display_it_says_so_and_plays_as_text(tmp_path):
    names = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    if sys.platform != "linux":
        pytest.skip("only Linux can be left without a display")
    env = {name: value for name, value in os.environ.items() if name not in names}
    command = [*PLAY, "--data-dir", tmp_path]
    said = subprocess.check_output(command, input="score chance\n", env=env, text=True)
    assert said.startswith("There is no display") and "Scored 16 in Chance." in said


@contextlib.contextmanager
def running(command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process.stdout.readline()
        finally:
            process.terminate()


def test_share_copies_the_spoiler_free_text_and_says_so(monkeypatch):
    monkeypatch.setenv("ROLLCALL_SITE", SITE)
    desk = Desk(playing("Daily"))
    desk.player.finish()
    record = desk.player.record
    desk.type("2")
    address, lines = link(record, SITE), pygame.scrap.get_text().splitlines()
    assert (lines[0], lines[-1]) == ("Roll Call Daily, 25 Dec 2026", address)
    assert lines[1] == "Score 150" and lines[3].startswith("Beginner play. Choices cost ")
    assert desk.player.spoken[-1].startswith("Copied.") and not missing(desk.player.spoken[-1])
    assert "Copied to clipboard." in desk.player.text()
    assert scan(desk.player.picture()).text == address
    desk.type("escape")
    assert desk.player.screen == "SheetResult"


def test_with_no_clipboard_the_text_is_printed_and_not_called_copied(monkeypatch, capsys):
    def refuse(text):
        raise pygame.error("no clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    desk = Desk(playing("Practice"))
    desk.player.finish()
    record = desk.player.record
    desk.type("2")
    assert link(record) in capsys.readouterr().out
    assert desk.player.screen == "Share" and "Copied" not in desk.player.said + desk.player.text()


def test_an_address_too_long_for_a_code_is_still_copied(monkeypatch, capsys):
    site = SITE.ljust(190, "w")
    monkeypatch.setenv("ROLLCALL_SITE", site)
    desk = Desk(playing("Daily"))
    assert "a QR code has room for 150" in capsys.readouterr().err
    desk.player.finish()
    record = desk.player.record
    desk.type("2")
    assert pygame.scrap.get_text().endswith(link(record, site))
    assert scan(desk.player.picture()).text == link(record)


def test_only_a_players_own_daily_is_copied_with_their_streak():
    player = playing("Daily")
    player.finish()
    player = player.after_power_cut(date=(2026, 12, 26))
    player.choose("Daily")
    player.finish()
    anothers = parse("S1D20261226-ABCDEFGHIJKLM")
    Desk(player)
    for record, has_streak in ((player.record, True), (anothers, False)):
        player.board.copy_result(player.app.session, record)
        assert ("Streak: 2 days" in pygame.scrap.get_text()) == has_streak


def test_a_whole_daily_in_a_real_window(tmp_path):
    require("Xvfb", "xdotool")
    moves = bot_moves(daily_table(2026, 12, 25))
    with contextlib.ExitStack() as stack:
        number = stack.enter_context(running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]))
        env = os.environ | {"DISPLAY": f":{number.strip()}", "SDL_VIDEODRIVER": "x11"}
        env["ROLLCALL_SITE"] = SITE
        command = [*PLAY, "--data-dir", tmp_path, "--listen", "0"]
        port = int(stack.enter_context(running(command, env=env)).rpartition(":")[2])
        data = stack.enter_context(socket.create_connection(("127.0.0.1", port), timeout=60))
        lines = stack.enter_context(data.makefile("r"))
        data.sendall(b"narrate\n")
        assert next(lines) == "say Home. Daily, Waiting. 25 December 2026.\n"
        assert next(lines) == "ok\n"

        def xdotool(*arguments):
            command = ["xdotool", *arguments]
            return subprocess.check_output(command, env=env, text=True, timeout=60).strip()

        def key(name):
            xdotool("key", name)
            return next(lines)

        xdotool("windowfocus", "--sync", xdotool("search", "--sync", "--class", "rollcall"))
        key("Return")
        held = 0
        for move in moves:
            if move.isupper():
                key("Down")
                while not key("Down").endswith(f" in {NAMES[ord(move) - ord('A')]}.\n"):
                    pass
                key("Return")
                held = 0
            else:
                for die in range(5):
                    if (held ^ int(move, 32)) >> die & 1:
                        key(str(die + 1))
                held = int(move, 32)
                key("a")  # two rolls in a row must not look like a double press
                key("space")
        data.sendall(b"scores\n")
        entry = protocol.read_entry(next(line for line in lines if line[:5] == "score").rstrip())
        assert (entry.total, entry.record) == (150, f"S1D20261225-{moves}")
        xdotool("key", "2")
        assert any(line.startswith("say Copied.") for line in lines)
        paste = [sys.executable, "-X", "utf8", "-c", PASTE]
        pasted = subprocess.check_output(paste, env=env, encoding="utf-8", timeout=60)
        assert pasted.endswith("\n" + link(parse(entry.record), SITE))
        assert "\U0001f7e9" in pasted  # a green square
