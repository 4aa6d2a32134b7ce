"""The cards game on real CircuitPython."""

import pytest

from rollcall.cards import hand
from rollcall.cards.options import DIGITS
from rollcall.cards.parsing import parse
from rollcall.protocol import read_entry, read_fields
from rollcall.words import cards as narration
from tests.board.cards_bench import choose, frame_times, look, tap, with_saves
from tests.board.twins import FIRST_BUTTON_PIN, ask, installed, probed, switch_on
from tests.cards.thrower import LEAD_IN_MS

pytestmark = pytest.mark.board

BUILD = "pico-tft"
THROW_PIN = FIRST_BUTTON_PIN + 4
SCENE = "app.routes[-1].scene"


def timed_throw(pico, strength):
    pico.press(THROW_PIN)
    for ms in (hand.STRAIGHT * hand.AIM_STEP_MS, strength * hand.STRENGTH_STEP_MS):
        pico.run(LEAD_IN_MS + ms)
        pico.press(THROW_PIN)


def test_a_round_is_as_the_pc_replays_it_and_survives_a_power_cut_in_mid_air():
    with switch_on(probed(installed(BUILD)), BUILD) as pico:
        choose(pico, "Cards")
        choose(pico, "Cards")
        choose(pico, "Start")
        for _ in range(2):
            timed_throw(pico, 20)
            pico.settle(400)
            record = parse(look(pico, "app.screen.record.text()"))
            dice = [(die.x, die.y, die.face) for die in record.game.last.dice]
            assert (
                look(pico, "[(d.x, d.y, d.face) for d in app.screen.record.game.last.dice]") == dice
            )
            assert look(pico, "app.said").startswith(narration.outcome(record))
        timed_throw(pico, 20)
        pico.run(400)
        flash = pico.flash()

    with switch_on(flash, BUILD) as pico:
        pico.settle(800)
        resumed = parse(read_fields("game", ask(pico, "game")[0])["record"])
        assert resumed.text()[:-2] == record.text()
        assert [DIGITS.index(digit) for digit in resumed.moves] == [hand.STRAIGHT, 20] * 3
        assert look(pico, "app.said").startswith("Cards. " + narration.position(resumed))


def test_with_speech_and_serial_a_game_ends_is_logged_and_leads_to_another():
    last_round = "C1C334pw11N0ry-TIVQVKZP.PVWTWVUaSa"  # with a 1 on the Ace, and a throw left
    flash = with_saves(probed(installed(BUILD)), mode="cards", cards=last_round, speech=1)
    with switch_on(flash, BUILD) as pico:
        pico.settle(800)
        assert ask(pico, "game")[-1] == "ok"
        tap(pico, 3, hold_ms=600)
        choose(pico, "How to play")
        tap(pico, 1)
        choose(pico, "Settings")
        tap(pico, 1, 1, 5)
        pico.run(2000)
        pico.settle(600)
        assert look(pico, SCENE) == "outcome"
        entry = read_entry(ask(pico, "scores")[0])
        assert entry.record[:-2] == last_round and entry.total == parse(entry.record).game.total

        tap(pico, 1)
        choose(pico, "Practice")
        assert look(pico, SCENE) == "sheet"


def test_table_and_a_throw_on_the_small_display():
    flash = with_saves(probed(installed("pico-oled")), mode="table", table="C1T334pw1-7")
    with switch_on(flash, "pico-oled") as pico:
        pico.settle(800)
        tap(pico, 3, 2)
        tap(pico, 2, hold_ms=600)
        tap(pico, 1)
        assert look(pico, "app.screen.record.text()") == "C1T334pw1-7A+0"
    assert [len(gaps) > 1 for gaps in frame_times("pico-oled")] == [True] * 3
