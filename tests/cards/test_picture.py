"""What Cards shows of a throw, and its buttons on other boards."""

import re

import pytest

from rollcall.cards import hand
from rollcall.cards.options import DIGITS
from rollcall.cards.physics import card_at
from rollcall.cards.rules import OFF
from rollcall_firmware.kernel.keymap import BACK, CHOOSE
from rollcall_firmware.ui.tiles import ARROWS
from tests.cards.scenes import LANDINGS, resumed
from tests.cards.thrower import FLIGHT_MS, LEAD_IN_MS, Thrower
from tests.player import LAYOUTS


def tags(player):
    """Those just above the cards, from left to right."""
    scene = player.app.screen._picture
    found = [(x, text) for y, x, text, *_ in player._texts() if scene._top - 30 < y < scene._top]
    return [text.strip() for _, text in sorted(found) if re.fullmatch(r" \+?\d ", text)]


@pytest.mark.parametrize("build", LAYOUTS)
@pytest.mark.parametrize(
    ("landing", "expected"),
    [("miss", []), ("knock", ["3"]), ("head-start", ["6", "+3"])],
)
def test_a_tag_tells_the_score_and_the_head_start(build, landing, expected):
    assert tags(resumed(build, LANDINGS[landing])) == expected


@pytest.mark.parametrize("build", LAYOUTS)
def test_an_arrow_points_to_a_die_that_is_out_of_view(build):
    assert ARROWS[2] + "x" in resumed(build, LANDINGS["out-of-view"]).text()
    assert ARROWS[3] + "x" in resumed(build, LANDINGS["full-scores"]).text()


@pytest.mark.parametrize("build", LAYOUTS)
def test_a_die_is_centred_on_a_card_just_when_the_rules_put_it_there(build):
    scene = Thrower(build).start("Cards").app.screen._picture
    ends = [(hand.FIRST_CARD + card * hand.CARD_LENGTH) * hand.MM for card in range(5)]
    side = hand.CARD_WIDTH * hand.MM // 2
    for x in [end + step for end in ends for step in (-1, 0)]:
        for y in (-side - 1, -side, 0, side, side + 1):
            across, down = scene._place(x, y)
            card = (across - scene._card_x(0)) // scene._zoom
            on = 0 <= card < 4 and 0 <= down - scene._top < scene._pairs[0].height
            assert (card if on else OFF) == card_at(x, y, 4)


@pytest.mark.parametrize("build", LAYOUTS)
def test_over_the_cards_a_die_is_as_far_across_in_both_views(build):
    scene = Thrower(build).start("Cards").app.screen._picture
    across = [scene._from_side((mm, 0, 0, 1, 0))[0] for mm in range(hand.FIRST_CARD + 300)]
    assert across == sorted(across) and across[0] > 0  # so the hand is in view
    for mm in range(hand.FIRST_CARD, len(across)):
        assert across[mm] == scene._place(mm * hand.MM, 0)[0]


@pytest.mark.parametrize("build", LAYOUTS)
def test_a_game_leaves_nothing_behind_on_the_display(build):
    """Each picture is built on the last, and must match one that is drawn from nothing."""
    player = resumed(build, "C1C368pf10000B-", steps=1)
    while player.screen == "Throwing" and player.game.throws < 26:
        if player.game.round.score and player.game.round.thrown > 2:
            player.tap(1)
            player.long(2)
        else:
            player.tap(5, then=0)
            player.glance(500)
            player.glance(FLIGHT_MS)
            player.glance(400)
        built = player.picture()
        player.app.layout.canvas.clear()
        player.app.dirty = True
        player.wait(0)
        assert player.picture() == built, player.record.text()
    assert player.game.round.card > 4  # so the row has scrolled twice


def test_after_a_throw_the_label_and_the_advice_say_throw():
    player = Thrower("pico-oled", settings={"animation": 0}).start("Cards")
    assert player.app.screen.taps[CHOOSE] == "Start" and "Press 5 to start." in player.text()
    player.throw(9)
    assert player.app.screen.taps[CHOOSE] == "Throw" and "Press 5 to throw." in player.text()


@pytest.mark.parametrize("held", [20, 900])
def test_on_four_buttons_a_timed_press_counts_however_long_it_is_held(held):
    player = Thrower("pimoroni-display-2", settings={"animation": 0}).start("Cards")
    key = player.key_for(CHOOSE)
    player.press_key(key, then=0)
    player.glance(LEAD_IN_MS + 27 * hand.AIM_STEP_MS)
    player.press_key(key, then=0)
    player.glance(LEAD_IN_MS + 33 * hand.STRENGTH_STEP_MS)
    player.press_key(key, held)
    assert [DIGITS.index(digit) for digit in player.record.moves] == [27, 33]


def test_on_a_pad_left_and_right_set_the_value_and_the_words_name_its_buttons():
    player = resumed("waveshare-lcd-1.3", LANDINGS["knock"], steps=1)
    keys = [row[0] for row in player.app.keymap.keys]
    for name in ("RIGHT", "UP", "LEFT"):
        player.press_key(keys.index(name))
    assert player.heard[-3:] == ["Strength 21, Jack plus 1.", "Aim straight.", "Aim 1 left."]
    player.long(4)
    assert "Press B to take." in player.said and player.said.endswith("Press A to throw.")
    player.do(BACK)
    assert player.game.scores == [[3]]
