"""The warnings that the log or the saves are full give the true cause and count."""

import pytest

from rollcall.cards.options import Options
from rollcall.play import room, together
from rollcall.play.players import Roster
from rollcall.sheet.game import SCORE_MOVES
from rollcall.store import MAX_RECORD
from rollcall.together import PARTY
from rollcall.together.parsing import play
from tests.player import LAYOUTS, Player
from tests.together.family import family, saves_of, session_on

LONG = "C1T368pw4-" + "0" * 440


def fill_log(store, blocks_left):
    for _ in range(126 - blocks_left):
        store.commit({}, (0, 0, "x" * MAX_RECORD))


@pytest.mark.parametrize("rules", ["rollcall", "yatzy"])
@pytest.mark.parametrize("seats", [2, 3, 6])
def test_the_count_is_of_the_longest_games_of_so_many_players(rules, seats):
    session = session_on(saves_of(seats))
    record = together.start(session, PARTY, rules, Roster(session).players)
    for line in SCORE_MOVES[: len(record.game.rules.lines)]:
        for move in ("13" + line) * seats:
            play(record, move)
    fill_log(session.store, 3)
    promised = room.games_until_loss(session, room.sheet_length(rules, seats), seats)
    who, fitted = session.get("party.who"), -1
    while session.store.first == 1:
        session.commit({"party.who": who})
        together.log(session, record)
        fitted += 1
    assert promised == fitted


def test_a_long_game_of_cards_is_counted_as_long():
    session = session_on(saves_of(1))
    fill_log(session.store, 2)
    counts = [
        room.games_until_loss(session, room.cards_length(Options(code)))
        for code in ("334pw1", "368pw4")
    ]
    assert counts == [16, 2]


@pytest.mark.parametrize("build", LAYOUTS)
def test_the_warning_is_given_again_when_the_loss_is_near(build):
    player = Player(build)
    fill_log(player.board.store, 2)
    player.choose("Practice")
    assert "In 16 games like this the oldest may be erased. Run rollcall pull." in player.text()
    player.check_text_fits()
    player.choose("Play on")
    player.menu("Home")
    for _ in range(2):
        player.board.store.commit({}, (0, 0, "x" * MAX_RECORD))
    player.choose("Daily")
    assert "Now the oldest may be erased" in player.text()


def crowded(build="pico-tft"):
    player = family(6, build)
    games = {f"table@{id}": LONG + "0" * (id == 3) for id in range(2, 7)}
    player.board.store.commit(games | {"cards@2": LONG})
    return player


@pytest.mark.parametrize("build", LAYOUTS)
def test_with_crowded_saves_another_game_of_cards_is_refused_before_it_begins(build):
    player = crowded(build)
    player.choose("Cards")
    assert "First finish or discard Christopher's long Table game." in player.text()
    assert player.spoken[-1] == "Storage full. Player 3, table. Go back."
    player.check_text_fits()


def test_but_the_longest_can_go_on_and_no_other_mode_is_held_up():
    session = crowded().app.session
    assert [room.in_the_way(session, mode) for mode in ("daily", "practice", "pad")] == [None] * 3
    Roster(session).play_as(3)
    assert room.in_the_way(session, "table") is None
    assert room.in_the_way(session, "cards") == (3, "table")
    session.commit({"table": ""})
    assert room.in_the_way(session, "cards") is None


def test_saves_that_are_full_already_keep_a_daily_and_do_not_blame_the_drive():
    player = Player()
    player.board.store.commit({f"table@{id}": LONG for id in range(2, 12)})
    player.wait(100)
    assert "Unfinished games have filled the saves" in player.text()
    player.tap(1)
    player.choose("Daily")
    player.finish()
    player.board.store.tidy()
    player = player.after_power_cut()
    assert player.log()[0].startswith("S1D20261225-") and player.ledger.streak(None) == 1
    assert all(player.board.store.get(f"table@{id}") == LONG for id in range(2, 12))
