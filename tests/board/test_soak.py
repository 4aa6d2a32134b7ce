"""Runs on the emulated Pico with heap held back: `make soak`, and a short one in `test-board`."""

import random

import pytest

from rollcall.sharing.link import link
from rollcall.sheet import practice_table
from rollcall.sheet.parsing import parse
from rollcall.store.layout import JOURNAL_END
from rollcall.words.coach import NO_COACH
from rollcall_firmware.kernel.keymap import CHOOSE, NEXT
from rollcall_host.builds import pin_map_path
from tests.board import tours
from tests.board.harness import DATA
from tests.board.test_store import on_pc
from tests.board.twins import Twins, ask, come_to_rest, evaluate, full_log, key_pin
from tests.firmware.test_sharing import LONG_SITE, LONGEST
from tests.games import bot_moves
from tests.qr import scan
from tests.together.family import saves_of

CHANGES = 1000
HELD_BACK = 8192  # about what a later CircuitPython will take
EVERYTHING_ON = {"speech": 1, "trainer": 1}
_ONWARDS = (NEXT, CHOOSE, CHOOSE)  # pressed more often, to get deeper in


class Patient(Twins):
    """Waits for each new screen, which takes the Pico longer than the simulator."""

    changes = 0

    def press_key(self, key, held=60, then=400):
        before = self.app.screen
        super().press_key(key, held, then)
        if self.app.screen is not before:
            self.changes += 1
            self.come_to_rest()


def short_of_heap(build="pico-tft", players=1, **settings):
    settings |= EVERYTHING_ON
    flash = saves_of(players, full_log()) if players > 1 else full_log()
    twins = Patient(
        build, flash=flash, settings=settings, shortcuts=True, probe=True, held_back=HELD_BACK
    )
    ask(twins.pico, "narrate")
    return twins


def check_nothing_ran_short(pico):
    assert "Traceback" not in pico.console and not pico.resets, pico.console[-1500:]
    said = pico.read(DATA).decode()
    assert NO_COACH not in said and "Saving error" not in said, said[-1500:]


def lap(twins):
    """From Home back to Home, through a whole Practice game and its review."""
    twins.choose("How to play")
    twins.tap(1, 1)
    twins.choose("Settings")
    twins.tap(1)
    twins.choose("Scores")
    twins.choose("History")
    twins.tap(5, 2, 1, 1, 1, 1)
    twins.choose("Daily")
    twins.menu("Home")
    twins.use_code()
    for moves in ("3ABCD", "EFGH", "IJKL"):
        twins.long(2)
        twins.menu("Read the sheet")
        twins.tap(1)
        twins.choose("Tips")
        twins.tap(1, 1)
        if twins.app.screen.choosing:
            twins.tap(1)
        twins.play(moves)
    twins.play("M")
    twins.tap(4)
    twins.come_to_rest()
    twins.tap(1, 1)
    twins.check_they_agree()


def bytes_of_games_in_ram(pico):
    """The latest wait there for a checkpoint, which is no leak.

    It is read off the flash: a longer line typed at the console would stay in the Pico's heap.
    """
    return sum(len(body) for _, body in on_pc(pico.flash()).log.waiting.values())


@pytest.mark.soak
def test_the_heap_does_not_grow_over_1000_changes_of_screen():
    with short_of_heap(animation=0) as twins:
        free = []
        while twins.changes < CHANGES:
            lap(twins)
            check_nothing_ran_short(twins.pico)
            ask(twins.pico, f"pulled {twins.board.store.last}")
            twins.ask(f"pulled {twins.board.store.last}")
            twins.wait(4000)
            free.append(evaluate(twins.pico, "free()") + bytes_of_games_in_ram(twins.pico))
        print(f"\n{twins.changes} changes; free heap and games at Home after each lap: {free}")
        # The two are 14 laps apart, so a leak of the least block, 16 bytes, in each lap shows.
        third = len(free) // 3
        assert max(free[-third:]) > max(free[2 : 2 + third]) - 200


def press_at_random(twins, presses, chance):
    """On the Pico alone. Return the least free heap that was seen."""
    pico, least = twins.pico, 1 << 20
    keys = [*range(twins.app.keymap.needed), *map(twins.app.keymap.press_for, _ONWARDS)]
    for count in range(presses):
        if count % 50 == 0:
            come_to_rest(pico)
            least = min(least, evaluate(pico, "free()"))
        if count % 100 == 0:
            evaluate(pico, "app.home()")
        pico.press(key_pin(twins.build, chance.choice(keys)), chance.choice((60, 60, 500)))
        pico.run(chance.choice((100, 400, 900)))
        check_nothing_ran_short(pico)
    return least


@pytest.mark.soak
@pytest.mark.parametrize("build", ["pico-tft", "pico-oled", "waveshare-lcd-1.3"])
def test_2000_random_presses_among_six_players_raise_no_error(build):
    with short_of_heap(build, 6) as twins:
        least = press_at_random(twins, 2000, random.Random(build))
        print(f"\n{build}: the least free heap seen was {least}")


@pytest.mark.soak
def test_600_random_presses_among_retries_and_a_trainer_that_steps_in_raise_no_error():
    moves, chance = bot_moves(practice_table("000000")), random.Random(2)
    with short_of_heap(players=6, limit=5, practice="S1P000000-" + moves[:-1]) as twins:
        twins.play(moves[-1])
        twins.tap(3)
        for press in range(600):
            if press == 300:
                twins.app.home()
                evaluate(twins.pico, "app.home()")
                twins.use_code()
            if twins.screen in ("Play", "Retry"):
                chance.choice((twins.tap, twins.tap, twins.long))(chance.choice((1, 2, 5, 5)))
            else:
                twins.tap(chance.choice((1, 2, 5)) if twins.screen == "Asking" else 1)
            twins.come_to_rest()
            check_nothing_ran_short(twins.pico)
            if twins.screen == "SheetResult":
                twins.tap(3 if press < 300 else 1)
                twins.use_code() if twins.screen == "Home" else None
        twins.check_they_agree()


def fill_the_journal(pico, to):
    store, end = "app.board.store", "app.board.store.journal.end"
    commits = f"any({store}.commit({{'x': str(n)}}) for n in range(500) if {end} < {to})"
    assert evaluate(pico, f"{commits}, {end}")[1] >= to


@pytest.mark.board
def test_saving_goes_on_in_games_that_leave_little_room_for_a_checkpoint():
    state = "app.board.store.untidy, app.board.store.problem"
    with short_of_heap(players=6, **tours.CARDS_BEGUN | tours.TOGETHER_BEGUN) as twins:
        fill_the_journal(twins.pico, JOURNAL_END - 15)
        twins.play("12")
        twins.check_they_agree()
        assert twins.screen == "Party" and evaluate(twins.pico, state) == (False, "")

        twins.menu("Home")
        twins.choose("Enter a code")
        twins.tap(3)  # and so no pause, since there are words to hear
        fill_the_journal(twins.pico, JOURNAL_END // 2 + 1)
        twins.tap(5)
        twins.check_they_agree()
        assert twins.screen == "Play" and evaluate(twins.pico, state) == (False, "")

        for game in ("Scorepad", "Cards"):  # which leaves the heap in small pieces
            twins.menu("Home")
            twins.choose(game)
        twins.hear_out()
        fill_the_journal(twins.pico, JOURNAL_END // 2 + 1)
        twins.wait(3000)
        twins.check_they_agree()
        check_nothing_ran_short(twins.pico)


@pytest.mark.board
def test_reasons_a_trainer_that_steps_in_and_a_retry():
    with short_of_heap(players=6, practice="S1P000000-ABCDEFGHIJKL") as twins:
        twins.play("M")
        tours.retry(twins)
        twins.tap(1)
        tours.trainer(twins)
        check_nothing_ran_short(twins.pico)


@pytest.mark.board
def test_the_largest_qr_code_is_read_off_the_pico_over_the_history_of_six_players(tmp_path):
    pin_map = tmp_path / "mine.toml"
    pin_map.write_text(pin_map_path("pico-tft").read_text() + f'ROLLCALL_SITE = "{LONG_SITE}"')
    with short_of_heap(pin_map, 6, practice=LONGEST[:-1], mode="practice") as twins:
        twins.tap(4, 5, then=2000)
        twins.tap(1)
        twins.choose("Scores")
        twins.choose("History")
        twins.tap(5)
        twins.long(3)
        twins.hear_out()
        twins.check_they_agree()
        assert scan(twins.pico.screen()).text == link(parse(LONGEST), LONG_SITE)
        twins.tap(1, 1)
        twins.check_they_agree()
        check_nothing_ran_short(twins.pico)


@pytest.mark.board
def test_whole_games_of_cards_and_table_then_hints_a_review_and_150_random_presses():
    with short_of_heap(practice="S1P000000-ABCDEFGHIJK", **tours.CARDS_BEGUN) as twins:
        twins.menu("Home")
        tours.cards(twins)
        twins.choose("Practice")
        for move in "LM":
            twins.long(2)
            twins.play(move)
        twins.tap(4)
        twins.come_to_rest()
        twins.check_they_agree()
        check_nothing_ran_short(twins.pico)
        logged = ask(twins.pico, "scores 1000")
        assert logged == twins.ask("scores 1000") and len(logged) == 3 + 1
        press_at_random(twins, 150, random.Random(1))


@pytest.mark.board
def test_six_players_end_a_party_and_a_scorepad_and_one_has_hints_and_a_review():
    with short_of_heap(players=6, **tours.TOGETHER_BEGUN) as twins:
        twins.menu("Home")
        tours.together(twins)
        twins.choose("Scores")
        twins.choose("History")
        twins.tap(5, 4)
        twins.come_to_rest()
        assert "Par" in twins.text()
        twins.check_they_agree()
        check_nothing_ran_short(twins.pico)
        logged = ask(twins.pico, "scores 1000")
        assert logged == twins.ask("scores 1000") and len(logged) == 3 + 1
        assert ask(twins.pico, "name 6 ~Wm9lIMOW") == twins.ask("name 6 ~Wm9lIMOW")
        assert ask(twins.pico, "players")[5] == "player number=6 id=6 name=~Wm9lIMOW playing=0"
