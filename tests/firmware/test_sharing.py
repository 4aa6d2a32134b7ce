"""Share on a result: the QR code is read back from each panel's pixels."""

import pytest
from PIL import Image, ImageOps

from rollcall.sharing.link import link
from rollcall.sharing.reading import read
from rollcall_firmware.boards.pico.starting.wiring import LONGEST_SITE
from rollcall_firmware.kernel.keymap import BACK, PREVIOUS, REPEAT
from rollcall_firmware.kernel.power import BRIGHT, DIM_MS
from rollcall_firmware.scenes.share.qr import Symbol
from rollcall_host.builds import build_names
from tests.player import LAYOUTS, Player, playing
from tests.qr import scan
from tools.voice.vocabulary import missing

SITE = "https://Example.org/RollCall/"
LONG_SITE = SITE.ljust(LONGEST_SITE, "w")
# Three rolls in each of 15 rounds, assisted, and a replay.
LONGEST = "Y1P000000ar-" + "".join("00" + line for line in "ABCDEFGHIJKLMNO")


def at_a_result(build="pico-tft", site=SITE, row="Daily", **settings):
    player = playing(row, build, settings=settings)
    player.board.site = site
    player.finish()
    return player


@pytest.mark.parametrize("build", build_names())
def test_every_board_labels_share_and_shows_the_link(build):
    player = at_a_result(build, speech=1)
    result, address = player.picture(), link(player.record, SITE)
    keymap = player.app.keymap
    assert "Share" in player.text()
    player.do(REPEAT)
    assert f" {keymap.button(PREVIOUS)}, Share." in player.spoken[-1]
    player.do(PREVIOUS)
    assert scan(player.picture()).text == address
    assert f"{keymap.button(BACK)} Back" in player.text()
    player.check_text_fits()
    told = f"The code is on the display. {keymap.press(BACK)} to go back."
    assert player.spoken[-2:] == ["Share.", told] and player.said == f"{told} {address}"
    assert not missing(" ".join(player.spoken[-3:]))
    player.do(BACK)
    assert player.picture() == result


@pytest.mark.parametrize("settings", [{}, {"large": 1}, {"contrast": 1}], ids=str)
@pytest.mark.parametrize("build", LAYOUTS)
def test_the_longest_game_and_address_fit_with_a_quiet_zone(build, settings):
    player = Player(build, settings=settings | {"practice": LONGEST[:-1], "mode": "practice"})
    player.board.site = LONG_SITE
    player.tap(4)
    player.tap(5, then=2000)
    player.tap(2)
    picture = player.picture()
    code = scan(picture)
    assert code.text.startswith(LONG_SITE + "#") and read(code.text).text() == LONGEST
    player.check_text_fits()
    corner, across = code.position.top_left, code.position.top_right.x - code.position.top_left.x
    scale = round(across / 3 / 53)
    assert scale == picture.height // 61
    x, y, side = round(corner.x / 3), round(corner.y / 3), 53 * scale
    picture.paste("white", (x, y, x + side, y + side))
    quiet = 4 * scale
    around = picture.crop((x - quiet, y - quiet, x + side + quiet, y + side + quiet))
    assert around.convert("L").getextrema()[0] > 240


def test_every_length_that_fits_is_encoded_without_a_wrong_module():
    levels = set()
    for length in range(1, 231):
        text = (link.__doc__ * 3)[:length]
        symbol = Symbol(text.encode())
        symbol.make()
        list(symbol.paint())
        side = symbol.bitmap.width
        modules = bytes(255 * symbol.bitmap[x, y] for y in range(side) for x in range(side))
        code = scan(ImageOps.invert(Image.frombytes("L", (side, side), modules)))
        assert code.text == text
        levels.add(code.ec_level)
    assert levels == {"L", "M"}
    with pytest.raises(ValueError, match="too long"):
        Symbol(bytes(231))


def test_with_no_site_the_code_is_the_game_alone_and_says_what_takes_it():
    player = at_a_result(site="", row="Practice")
    record = player.record
    player.tap(2)
    assert scan(player.picture()).text == link(record)
    assert "rollcall import" in player.text()


def test_a_daily_that_was_given_up_is_shared_from_home_and_from_the_history():
    player = playing("Daily")
    player.play("1oD")
    player.menu("Give up")
    player.choose("Yes")
    player.tap(1)
    for rows, way_back in ((["Daily"], [1, 1]), (["Scores", "History", "Daily"], [1, 1])):
        for row in rows:
            player.choose(row)
        player.tap(2)
        assert [read(scan(player.picture()).text).text()] == player.log()
        player.tap(*way_back)
    assert player.screen == "History"


def test_the_code_stays_lit_and_a_press_keeps_it_so():
    player = at_a_result()
    record = player.record
    player.tap(2)
    for _ in range(2):
        player.wait(DIM_MS - 2000)
        assert player.board.panel.level == BRIGHT
        player.tap(5)
    assert scan(player.picture()).text == link(record, SITE)
