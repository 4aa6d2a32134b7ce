"""What `rollcall install` writes, played on real CircuitPython beside the simulator."""

import shutil

import pytest

from rollcall import protocol
from rollcall.sheet import daily_table
from rollcall_firmware.kernel.buttons import ROLL_KEY
from rollcall_host.linker.sources import origin
from tests.board.harness import CONSOLE, DATA, Pico, PowerCut, copy_onto, read_file, without_file
from tests.board.names import short
from tests.board.twins import (
    Twins,
    ask,
    come_to_rest,
    evaluate,
    full_log,
    installed,
    switch_on,
)
from tests.firmware.scenes import LUCKY_DATE
from tests.games import bot_moves

pytestmark = pytest.mark.board

TICKS_WRAP_MS = 65_536


def record_on(pico):
    return protocol.read_fields("game", ask(pico, "game")[0]).get("record")


def test_a_whole_daily_with_five_buttons_is_the_simulators_pixel_for_pixel():
    moves = bot_moves(daily_table(*LUCKY_DATE))
    with Twins("pico-tft", LUCKY_DATE) as twins:
        twins.check_they_agree()
        twins.pico.take_flash_ops()
        twins.choose("Daily")
        for move in moves:
            twins.play(move)
            twins.check_they_agree()
            assert ask(twins.pico, "game") == twins.ask("game")
        entry = protocol.read_entry(ask(twins.pico, "scores")[0])
        assert (entry.total, entry.record) == (319, f"S1D20270525-{moves}")
        assert twins.pico.ms > TICKS_WRAP_MS
        assert {op.region for op in twins.pico.take_flash_ops()} <= {"nvm", "data"}


def test_the_small_display_asks_the_date_and_plays():
    with Twins("pico-oled", date=None, shortcuts=True, settings={"date": 9855}) as twins:
        twins.choose("Daily")
        twins.check_they_agree()
        twins.tap(4, 5)
        for move in "1oDaaE":
            twins.play(move)
            twins.check_they_agree()
        assert record_on(twins.pico) == "S1D20261225-1oDaaE"


@pytest.mark.parametrize("build", ["pico-tft", "pico-oled"])
def test_a_hint_the_trainer_and_a_review_with_a_full_log(build):
    settings = {"trainer": 1, "practice": "S1P000000-ABCDEFGHIJK"}
    with Twins(build, flash=full_log(), settings=settings, shortcuts=True) as twins:
        ask(twins.pico, "narrate")
        steps = [(twins.long, 2), (twins.play, "1L"), (twins.long, 2), (twins.play, "M")]
        for step, argument in [*steps, *[(twins.tap, button) for button in (4, 3, 3, 3, 3)]]:
            step(argument)
            twins.check_they_agree()
            assert twins.pico.read(DATA).decode().splitlines()[-1] == "say " + twins.said
        assert "Yours costs" in twins.text() and "That cost" in twins.said


def test_every_other_screen_and_setting():
    with Twins(flash=full_log(), shortcuts=True) as twins:
        for row in ("How to play", "Tips", "Scores"):
            twins.choose(row)
            twins.tap(4, 2, *[5] * (row == "Scores"))
            twins.check_they_agree()
            twins.tap(1, 1)
        twins.use_code()
        twins.check_they_agree()
        twins.menu("Home")
        twins.choose("Settings")
        for row in ("Large view", "High contrast", "Animation"):
            twins.choose(row)
        twins.tap(1)
        twins.choose("Daily")
        twins.tap(2)
        twins.check_they_agree()
        twins.menu("Settings")
        twins.choose("Erase all")
        twins.choose("Yes")
        twins.check_they_agree()
        assert ask(twins.pico, "scores") == ["ok"]


@pytest.mark.parametrize(("held", "record"), [(200, ".g"), (600, "0")], ids=["tap", "long"])
def test_a_press_across_the_wrap_of_the_tick_counter(held, record):
    with Twins(settings={"daily": "S1D20261225-"}, probe=True) as twins:
        pico = twins.pico
        before = evaluate(pico, "app.board.ticks()")
        pico.run(TICKS_WRAP_MS - 100 - pico.ms)
        twins.wait(1)
        twins.press_key(4, held)
        twins.check_they_agree()
        assert evaluate(pico, "app.board.ticks()") < before
        assert record_on(pico) == "S1D20261225-" + record


def test_presses_during_a_redraw_and_an_animation_are_not_lost():
    with Twins() as twins:
        twins.tap(5, 1, 3, then=20)  # the whole display is being drawn
        twins.press_key(ROLL_KEY, held=15, then=10)
        twins.tap(2, 4, then=20)
        twins.check_they_agree()
        assert record_on(twins.pico) == "S1D20261225-5.f"


def test_left_alone_it_draws_nothing_and_writes_nothing():
    with Twins(settings={"practice": "S1P000000-"}) as twins:
        pico = twins.pico
        pico.take_draws(), pico.take_flash_ops()
        pico.run(20_000)
        assert (pico.take_draws().pixels, pico.take_flash_ops()) == (0, [])


def test_an_unexpected_error_is_shown_and_printed_and_the_game_goes_on():
    with Twins(settings={"daily": "S1D20261225-3.3"}, probe=True) as twins:
        pico = twins.pico
        ask(pico, "narrate")
        evaluate(pico, f"setattr(app.screen, {short('act')!r}, lambda _: 1 // 0)")
        pico.press(2)
        pico.run(10_000)
        assert pico.console.count("ZeroDivisionError") == 1 and not pico.resets
        assert "Something went wrong (ZeroDivisionError)" in pico.read(DATA).decode()
        for request in ("press 5", "press 5", "press roll"):
            ask(pico, request)
        assert record_on(pico) == "S1D20261225-33.3"


def test_two_cold_boots_give_different_practice_tables():
    records = set()
    for seed in (1, 2):
        with switch_on(installed("pico-oled"), "pico-oled", seed=seed) as pico:
            ask(pico, "press 4")
            ask(pico, "press 5")
            records.add(record_on(pico))
    assert len(records) == 2


def test_a_reload_after_the_second_roll_keeps_the_dice_and_holds():
    with Twins(settings={"daily": "S1D20261225-"}, shortcuts=True) as twins:
        twins.play("3")
        twins.tap(5, then=1000)
        twins.pico.write(CONSOLE, b"\x03")
        twins.pico.run_until("Press any key")
        twins.pico.write(CONSOLE, b"\x04")
        twins.pico.run(5000)
        assert record_on(twins.pico) == "S1D20261225-3.j"


@pytest.mark.parametrize(("operations", "torn"), [(1, True), (1, False), (4, True), (9, True)])
def test_a_cut_in_play_or_in_the_checkpoint_after_it_loses_only_the_move_in_flight(
    operations, torn
):
    last_round = "S1D20261225-ABCDEFGHIJKL"
    with Twins(flash=full_log(), settings={"daily": last_round}, probe=True) as twins:
        pico = twins.pico
        # Half of the journal is used, so a checkpoint follows the game.
        evaluate(pico, "[app.session.change('date', day) for day in range(9000, 9250)] and 0")
        twins.select("chance")
        pico.cut_after(operations, torn)
        with pytest.raises(PowerCut):
            twins.tap(5, then=6000)
        flash = pico.flash()
    assert read_file(flash, "boot.py") == read_file(installed("pico-tft"), "boot.py")
    with switch_on(flash, "pico-tft") as pico:
        logged = [protocol.read_entry(line).record for line in ask(pico, "scores 998")[:-1]]
        in_progress = record_on(pico)
        assert (len(logged), in_progress) in ((2, last_round), (3, None))
        assert operations == 1 or logged[-1] == last_round + "M"
        assert "error" not in " ".join(ask(pico, "narrate")).lower()


def test_the_game_plays_on_with_a_host_that_never_reads_then_vanishes_then_sends_noise():
    with Twins(flash=full_log(), settings={"daily": "S1D20261225-"}, shortcuts=True) as twins:
        pico = twins.pico
        pico.set_reading(DATA, False)
        pico.write(DATA, b"scores\r\n")
        twins.play("1oD")
        twins.check_they_agree()
        pico.set_connected(DATA, False)
        twins.play("a")
        pico.set_connected(DATA, True)
        pico.set_reading(DATA, True)
        pico.write(DATA, bytes(range(14, 256)) * 40 + b"\rAT\r")
        twins.play("aE")
        twins.check_they_agree()
        come_to_rest(pico)
        assert record_on(pico) == "S1D20261225-1oDaaE"


def test_a_program_can_use_a_copy_of_the_engines_source_beside_the_firmware(tmp_path):
    program = b"""
from rollcall.sheet import LINES, Game, IllegalMove, daily_table, points
game = Game(daily_table(2026, 12, 25))
game.toggle(die=0); game.roll(); game.score(line="chance")
try:
    game.score("chance")
except IllegalMove as error:
    print(len(LINES), points("small_run", (1, 2, 3, 3, 4)), game.held[0], game.total, error)
"""
    engine, copy = origin("rollcall").parent, tmp_path / "rollcall"
    spare = shutil.ignore_patterns("__pycache__", "parsing.py", "record.py")
    shutil.copytree(engine / "sheet", copy / "sheet", ignore=spare)
    for name in ("__init__.py", "calendar.py", "errors.py", "shuffling.py"):
        shutil.copy(engine / name, copy)
    (tmp_path / "code.py").write_bytes(program)
    flash = without_file(installed("pico-tft"), "lib/rollcall_firmware/voice.bin")
    with Pico(copy_onto(flash, tmp_path), display=None) as pico:
        assert "13 30 False 18 Chance already holds 18" in pico.run_until("Code done")
