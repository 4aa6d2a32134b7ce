"""Runs on the emulated Pico with heap held back: `make soak`, and shorter ones in `test-board`."""

import random

import pytest

from rollcall.history import told
from rollcall.sharing.link import link
from rollcall.sheet import practice_table
from rollcall.sheet.parsing import parse
from rollcall.store.layout import JOURNAL_END
from rollcall_host.builds import pin_map_path
from tests.board import tours
from tests.board.soaking import Soak
from tests.board.test_store import on_pc
from tests.board.twins import ask
from tests.firmware.test_sharing import LONG_SITE, LONGEST
from tests.games import bot_moves
from tests.qr import scan
from tests.rivals.table import against

CHANGES = 1000


def lap(twins):
    """From Home back to Home, through a whole Practice game and its review."""
    twins.choose("How to play")
    twins.tap(1, 1)
    twins.choose("Settings")
    twins.tap(1)
    twins.choose("Scores")
    twins.choose("History")
    twins.tap(5)
    twins.long(3)
    twins.tap(1, 1, 1)
    twins.choose("Calendar")
    twins.tap(1)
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
    with Soak(animation=0) as twins:
        free = []
        while twins.changes < CHANGES:
            lap(twins)
            ask(twins.pico, f"pulled {twins.board.store.last}")
            twins.ask(f"pulled {twins.board.store.last}")
            twins.wait(4000)
            free.append(twins.check().free + bytes_of_games_in_ram(twins.pico))
        print(f"\n{twins.changes} changes; free heap and games at Home after each lap: {free}")
        # The two are 14 laps apart, so a leak of the least block, 16 bytes, in each lap shows.
        third = len(free) // 3
        assert max(free[-third:]) > max(free[2 : 2 + third]) - 200


@pytest.mark.soak
@pytest.mark.parametrize("build", ["pico-tft", "pico-oled", "waveshare-lcd-1.3"])
def test_2000_random_presses_among_six_players_raise_no_error(build):
    with Soak(build, 6) as twins:
        twins.press_at_random(2000, random.Random(build))


@pytest.mark.soak
def test_600_random_presses_with_beeps_in_place_of_speech():
    with Soak(players=6, speech=0, sounds=2, **tours.CARDS_BEGUN) as twins:
        twins.press_at_random(600, random.Random(4))


@pytest.mark.board
def test_500_random_presses_among_six_players_with_every_game_begun():
    with Soak(players=6, **tours.CARDS_BEGUN | tours.TOGETHER_BEGUN) as twins:
        twins.press_at_random(500, random.Random(3))


@pytest.mark.soak
def test_300_random_presses_from_a_game_against_five_rivals():
    with Soak(players=6, against="bbcsp", **against("bbcsp", 12)) as twins:
        twins.press_at_random(300, random.Random(5), "app.play('party')")


@pytest.mark.soak
def test_600_random_presses_among_retries_and_a_trainer_that_steps_in_raise_no_error():
    moves, chance = bot_moves(practice_table("000000")), random.Random(2)
    with Soak(players=6, limit=5, practice="S1P000000-" + moves[:-1]) as twins:
        twins.play(moves[-1])
        twins.tap(3)
        for press in range(600):
            if press == 300:
                twins.app.home()
                twins.evaluate("app.home()")
                twins.come_to_rest()
                twins.use_code()
            if twins.screen in ("Play", "Retry"):
                chance.choice((twins.tap, twins.tap, twins.long))(chance.choice((1, 2, 5, 5)))
            else:
                twins.tap(chance.choice((1, 2, 5)) if twins.screen == "Asking" else 1)
            twins.come_to_rest()
            if twins.screen == "SheetResult":
                twins.tap(3 if press < 300 else 1)
                twins.use_code() if twins.screen == "Home" else None
        twins.check_they_agree()


def fill_the_journal(twins, to):
    store, end = "app.board.store", "app.board.store.journal.end"
    commits = f"any({store}.commit({{'x': str(n)}}) for n in range(500) if {end} < {to})"
    assert twins.evaluate(f"{commits}, {end}")[1] >= to


@pytest.mark.board
def test_a_checkpoint_fits_beside_the_largest_scenes():
    state = "app.board.store.untidy, app.board.store.problem"
    with Soak(players=6, **tours.CARDS_BEGUN | tours.TOGETHER_BEGUN) as twins:
        fill_the_journal(twins, JOURNAL_END - 15)
        twins.tap(1)
        twins.come_to_rest()  # since no key is scanned during an erase
        twins.play("02")
        twins.check_they_agree()
        assert twins.screen == "Party" and twins.evaluate(state) == (False, "")

        twins.menu("Home")
        twins.choose("Enter a code")
        twins.tap(3)  # and so no pause, since there are words to hear
        fill_the_journal(twins, JOURNAL_END // 2 + 1)
        twins.tap(5)
        twins.check_they_agree()
        assert twins.screen == "Play" and twins.evaluate(state) == (False, "")

        for game in ("Scorepad", "Cards"):
            twins.menu("Home")
            twins.choose(game)
        twins.hear_out()
        fill_the_journal(twins, JOURNAL_END // 2 + 1)
        twins.wait(3000)
        twins.check_they_agree()


@pytest.mark.board
def test_figures_are_handed_back_beside_the_largest_scenes():
    with Soak(players=6, **tours.CARDS_BEGUN | tours.TOGETHER_BEGUN) as twins:
        for best, game in enumerate(("Practice", "Scorepad", "Cards"), 1):
            twins.menu("Home")
            twins.choose(game)
            twins.hear_out()
            fill_the_journal(twins, JOURNAL_END - 40)  # so that one of them makes a checkpoint
            for name in [f"cards.{options}" for options in range(20)]:
                request = told.line(twins.board.store.last, 1, name, [best], [best - 1])
                assert ask(twins.pico, request)[-1] == "ok"
            assert len([it for it in ask(twins.pico, "figures") if " cards." in it]) == 20
            twins.check()


class Asked(Soak):
    """Is sent `game` on each new screen, which may have to load that game's rules beside it."""

    def press_key(self, key, held=60, then=400):
        changes = self.changes
        super().press_key(key, held, then)
        if self.changes > changes:
            assert ask(self.pico, "game")[-1] == "ok", self.screen


@pytest.mark.board
def test_the_game_in_progress_is_told_beside_every_screen():
    with Asked(players=6, **tours.CARDS_BEGUN | tours.TOGETHER_BEGUN) as twins:
        twins.menu("Home")
        tours.sheet(twins)
        tours.together(twins)
        twins.check_they_agree()


@pytest.mark.board
def test_reasons_a_trainer_that_steps_in_and_a_retry():
    with Soak(players=6, practice="S1P000000-ABCDEFGHIJKL") as twins:
        twins.play("M")
        tours.retry(twins)
        twins.tap(1)
        tours.trainer(twins)


@pytest.mark.board
def test_the_largest_qr_code_is_read_off_the_pico_over_the_history_of_six_players(tmp_path):
    pin_map = tmp_path / "mine.toml"
    pin_map.write_text(pin_map_path("pico-tft").read_text() + f'ROLLCALL_SITE = "{LONG_SITE}"')
    with Soak(pin_map, 6, practice=LONGEST[:-1], mode="practice") as twins:
        twins.tap(4, 5, then=2000)
        twins.tap(1)
        twins.choose("Scores")
        twins.choose("History")
        twins.tap(5)
        twins.tap(2)
        twins.hear_out()
        twins.check_they_agree()
        assert scan(twins.pico.screen()).text == link(parse(LONGEST), LONG_SITE)
        twins.tap(1, 1)
        twins.check_they_agree()


@pytest.mark.board
def test_whole_games_of_cards_and_table_then_hints_and_a_review():
    with Soak(practice="S1P000000-ABCDEFGHIJK", **tours.CARDS_BEGUN) as twins:
        twins.menu("Home")
        tours.cards(twins)
        twins.choose("Practice")
        for move in "LM":
            twins.long(2)
            twins.play(move)
        twins.tap(4)
        twins.come_to_rest()
        twins.check_they_agree()
        logged = ask(twins.pico, "scores 1000")
        assert logged == twins.ask("scores 1000") and len(logged) == 3 + 1


@pytest.mark.board
def test_six_players_end_a_party_and_a_scorepad_and_one_has_hints_and_a_review():
    with Soak(players=6, **tours.TOGETHER_BEGUN) as twins:
        twins.menu("Home")
        tours.together(twins)
        twins.choose("Scores")
        twins.choose("History")
        twins.tap(5, 4)
        twins.come_to_rest()
        assert "Par" in twins.text()
        twins.check_they_agree()
        logged = ask(twins.pico, "scores 1000")
        assert logged == twins.ask("scores 1000") and len(logged) == 3 + 1
        assert ask(twins.pico, "name 6 ~Wm9lIMOW") == twins.ask("name 6 ~Wm9lIMOW")
        assert ask(twins.pico, "players")[5] == "player number=6 id=6 name=~Wm9lIMOW playing=0"
