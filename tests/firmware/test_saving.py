"""What a player finds after the power is pulled, or when the drive misbehaves."""

import errno
import io

import pytest

from rollcall.play.sheet_starting import start_practice
from rollcall.sheet.record import DAILY, PRACTICE
from rollcall.store.reading import safe_games
from rollcall_firmware.games.sheet.routes import to_play
from tests.games import bot_moves
from tests.player import Flash, Player, playing


def test_power_on_resumes_exactly_after_every_move():
    player = playing("Daily", "pico-oled")
    for move in bot_moves(player.record.table)[:-1]:
        player.play(move)
        before = player.record.text(), player.game.dice
        player = player.after_power_cut()
        assert (player.record.text(), player.game.dice) == before


def test_holds_are_saved_within_a_second_and_so_is_their_release():
    player = playing("Daily")
    player.tap(1, 3, then=100)
    player.wait(800)
    player = player.after_power_cut()
    assert player.game.holds == 5
    player.roll()
    player.tap(1, 3, then=450)
    assert player.after_power_cut().game.holds == 0


def test_a_roll_is_saved_before_any_of_it_is_drawn():
    player = playing("Daily")
    saved = []
    player.app.screen.draw = lambda layout: saved.append(player.flash.store().get(DAILY))
    player.press_key(5)
    assert saved[0] == "S1D20261225-0"


def test_each_mode_keeps_its_game_and_the_latest_opens():
    player = playing("Daily")
    player.score("chance")
    player.menu("Home")
    player.choose("Practice")
    player.score("ones")
    player = player.after_power_cut()
    assert (player.record.mode, player.game.moves) == (PRACTICE, "A")
    player.menu("Home")
    player.choose("Daily")
    assert player.after_power_cut().record.text() == "S1D20261225-M"


def test_a_setting_is_saved_as_it_changes():
    player = playing("Settings")
    player.choose("Animation")
    player = player.after_power_cut()
    player.choose("Settings")
    assert "Animation Off" in player.text()


class Failing(io.BytesIO):
    def write(self, data):
        raise OSError(self.errno, "no")


@pytest.mark.parametrize("number", [errno.EROFS, errno.ENOSPC])
def test_with_a_read_only_or_full_drive_the_player_is_told_and_the_score_is_kept(number):
    flash = Flash()
    working = flash.file
    flash.file = Failing(working.getvalue())
    flash.file.errno = number
    player = Player(flash=flash)
    for _ in range(12):
        player.app.switch(to_play(start_practice(player.app.session)))
        player.wait(1)
        player.finish()
        if player.screen == "Pages":
            break
    assert "read-only or full" in player.text()
    player.tap(1)
    assert player.screen == "SheetResult"
    games = player.log()
    flash.file = working
    assert games and player.after_power_cut().log() == games


class Cramped(io.BytesIO):
    short = 0  # how many writes are to lack memory

    def write(self, data):
        if self.short:
            self.short -= 1
            raise MemoryError
        return super().write(data)


def cramped_player(short):
    flash = Flash()
    flash.file = Cramped(flash.file.getvalue())
    player = Player(flash=flash)
    player.expects_errors = True
    flash.file.short = short
    return player, flash.file


def commit_until(store, done):
    for count in range(2000):
        if done():
            return
        store.commit({"x": str(count)})
    raise AssertionError("it never happened")


def test_a_checkpoint_that_lacks_memory_once_alarms_nobody():
    player, file = cramped_player(1)
    store = player.board.store
    commit_until(store, lambda: store.untidy)
    player.wait(2000)
    assert (player.screen, store.problem, store.untidy, file.short) == ("Home", "", False, 0)
    assert player.flash.store().get("x") == store.get("x")


def test_saving_that_stopped_for_lack_of_memory_goes_on_with_the_first_move_that_has_it():
    player, file = cramped_player(1000)
    player.choose("Daily")
    store = player.board.store
    with pytest.raises(MemoryError):
        commit_until(store, lambda: False)
    assert not store.saving
    file.short = 0
    player.score("chance")
    assert player.after_power_cut().game.moves == "M"


def test_a_player_who_never_pauses_starts_each_game_with_half_the_journal_free():
    player = Player()
    store = player.board.store
    commit_until(store, lambda: store.untidy)
    player.choose("Daily")
    assert player.screen == "Play" and not store.untidy
    commit_until(store, lambda: store.untidy)
    player.skip_to("ABCDEFGHIJKL")
    player.score("chance", then=1200)
    assert player.screen == "SheetResult" and store.untidy  # a game's end doesn't wait for it


def test_foreign_data_is_left_alone_and_the_game_still_plays():
    flash = Flash()
    flash.store().tidy(force=True)  # beside a blank log, nvm would be taken over
    flash.nvm[:20] = b"another program's..."
    before = bytes(flash.nvm)
    player = Player(flash=flash)
    assert "something else's data" in player.text()
    player.tap(1, 5)
    player.score("chance")
    assert (player.game.moves, bytes(flash.nvm)) == ("M", before)


def test_a_save_from_a_newer_release_is_set_aside_whole():
    player = Player(settings={DAILY: "S2D20261225-new"})
    assert "set aside" in player.text()
    assert player.flash.store().get("x" + DAILY) == "S2D20261225-new"


def test_the_player_is_warned_before_games_never_pulled_are_overwritten():
    player = Player()
    store = player.board.store
    while safe_games(store.log, 0) > 20:
        store.commit({}, (0, 1, "S1P000000-" + "00A" * 13))
    assert store.first == 1
    player.choose("Practice")
    assert "In 20 games like this the oldest may be erased" in player.text()
    player.tap(1)
    assert player.ask(f"pulled {store.last}") == ["ok"]
    player.choose("Practice")
    assert player.screen == "Play"


def test_erasing_all_keeps_what_a_blind_player_needs():
    player = playing("Daily", settings={"speech": 2, "animation": 0})
    player.finish()
    player.tap(1)
    player.choose("Settings")
    player.choose("Erase all")
    player.choose("Yes")
    player = player.after_power_cut()
    session = player.app.session
    assert (player.log(), player.ledger.latest) == ([], 0)
    assert (session.setting("speech"), session.setting("animation")) == (2, 1)


def test_an_erase_that_fails_says_so():
    player = playing("Daily")
    player.finish()
    player.board.store.tidy(force=True)
    player.flash.file = Failing(player.flash.file.getvalue())
    player.flash.file.errno = errno.EROFS
    player = player.after_power_cut()
    player.choose("Settings")
    for first in (True, False):
        player.choose("Erase all")
        player.choose("Yes")
        assert "Not erased" in player.text() and player.log()
        player.tap(1)
        if first:  # the first failure to write is told as well
            assert "read-only or full" in player.text()
            player.tap(1)
        assert player.screen == "Settings"
