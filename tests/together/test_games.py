"""Pass and play, the scorepad and the other rules, by the handheld's own buttons."""

import random

import pytest

from rollcall.play.players_logged import unsign
from rollcall.sheet.game import SCORE_MOVES
from rollcall.together.parsing import parse
from rollcall_firmware.kernel.keymap import LONG
from tests import presses
from tests.cards.thrower import Thrower
from tests.player import playing
from tests.together.family import begun, family, greedy_move
from tools.voice.vocabulary import missing

KEYPADS = ("pico-oled", "picosystem", "pimoroni-display-2", "macropad")


def quick(player):
    player.app.layout.canvas.show = lambda **_: None  # pixels are slow
    return player


def select(player, name):
    for _ in player.game.sheet:
        if player.game.rules.names[player.app.screen.view.cursor] == name:
            return
        player.tap(4)
    raise AssertionError(f"{name} can't be selected")


@pytest.mark.parametrize("build", KEYPADS)
def test_a_whole_game_of_pass_and_play_ends_in_a_ranking_a_tally_and_a_rematch(build):
    player = quick(family(2, build, settings={"animation": 0}))
    player.choose("Pass and play")
    player.choose("Start")
    record = player.record
    while not record.ended:
        assert f"Player {record.seat + 1}, your turn." in player.said
        player.tap(5)
        player.tap(2)
        player.roll()
        player.open_sheet()
        player.tap(5)
    (logged,) = player.log()
    assert unsign(logged)[1] == record.text() and not player.app.session.get("ledger")
    (winner,) = record.winners()
    assert f"Player {winner + 1} wins. Player {winner + 1}, {record.game.total}." in player.said
    assert player.app.session.get("wins", winner + 1) == "1 1"
    assert player.app.session.get("wins", 2 - winner) == "1 0"
    player.tap(5)
    assert player.said.startswith("Player 1, your turn.") and player.record.code != record.code
    assert not missing(" ".join(player.spoken))


def test_a_double_tap_or_a_banner_never_shows_the_next_players_dice():
    player = family(2, settings=begun("party", 2, 0))
    player.tap(5, then=1000)
    player.open_sheet()
    player.tap(5, 5, then=80)
    assert player.app.screen.waiting and "Your turn" in player.text()
    player.wait(400)
    player.tap(5, then=1000)
    player.game.dice = (6,) * 5
    player.open_sheet()
    player.tap(5, then=400)
    assert "ROLL CALL!" in player.text()
    player.tap(5)
    assert "Ann Your turn" in player.text()


def test_a_slip_is_undone_back_through_earlier_turns():
    saves = begun("party", 3, 4)
    player = family(settings=saves)
    player.tap(1)
    assert player.said.startswith("Undone. Player 1. Round 2.") and "Ann" in player.text()
    player.menu("Undo")
    assert player.said.startswith("Undone. Player 3. Round 1.")
    assert player.board.store.get("party") == saves["party"][:-2]


def test_all_the_sheets_can_be_heard_side_by_side():
    player = family(settings={"pad": "T1SS3-x3Ax1Ax1K", "pad.who": "1,2,3"})
    player.menu("All scores")
    assert player.said == "All scores. Ones. Player 1, 3. Player 2, 1. Player 3, open."
    player.tap(2)
    assert player.said == "Total. Player 1, 3. Player 2, 1. Player 3, 40."


def test_a_party_needs_two_and_asks_who_they_are():
    player = playing("Pass and play")
    player.choose("Start")
    player.choose("Add player")
    player.long(5)
    player.tap(1)
    player.choose("Start")
    assert len(player.record.games) == 2


def test_a_player_who_is_removed_keeps_their_seat_and_name_but_gets_no_rematch():
    player = family(2, settings=begun("pad", 2, 25))
    player.menu("Home")
    for row in ("Settings", "Players", "Bob", "Remove", "Yes"):
        player.choose(row)
    player = player.after_power_cut()
    player.enter_faces("12346")
    player.tap(5, 5)
    assert player.screen == "Ranking" and player.log()[0].endswith(":Ann,Bob")
    player.tap(5)
    assert player.screen == "Setup"


@pytest.mark.parametrize("build", KEYPADS)
def test_the_scorepad_takes_five_faces_or_only_what_a_line_needs(build):
    player = quick(playing("Scorepad", build))
    player.choose("Start")
    player.enter_faces("23")
    player.long(2)
    player.enter_faces("2666")
    assert player.said == "2 2 6 6 6. Score 25 in Full house."
    player.tap(5)
    for name, count in (("Large run", 0), ("Fours", 3), ("Roll Call", 0)):
        player.open_sheet()
        select(player, name)
        player.tap(5, *[count] * bool(count))
    player.open_sheet()
    select(player, "Four of a kind")
    player.long(2)
    player.open_sheet()
    select(player, "Sixes")
    player.tap(5, 5, 5)
    assert "Scored 30 in Sixes. Extra 100!" in player.said
    player.open_sheet()
    select(player, "Chance")
    player.tap(5)
    player.enter_faces("55554")
    player.tap(5)
    assert player.game.total == 25 + 40 + 12 + 50 + 0 + 130 + 24
    assert parse(player.board.store.get("pad")).game.sheet == player.game.sheet
    assert not missing(" ".join(player.spoken))


def test_the_scorepads_last_turn_can_be_undone_before_it_is_logged():
    player = family(2, settings=begun("pad", 2, 26))
    player.tap(1)
    assert player.said.startswith("Undone: Player 2, ") and not player.log()
    player.enter_faces("12346")
    player.tap(5)
    player.tap(5)
    assert player.screen == "Ranking" and len(player.log()) == 1


def test_entered_faces_outlast_a_look_at_the_sheets():
    player = family(2, settings=begun("pad", 2, 2))
    player.enter_faces("66655")
    player.menu("All scores")
    player.tap(1, 1)
    assert player.said.startswith("Player 1. 6 6 6 5 5. Score 28 in Three of a kind.")


def test_reading_the_sheet_does_not_give_away_dice_that_are_still_hidden():
    player = family(2, settings=begun("party", 2, 2))
    player.menu("Read the sheet")
    assert "+" not in player.text() and not player.app.screen._view.faces


def test_a_joker_is_offered_only_where_it_may_go():
    player = Thrower(settings={"pad": "T1SJ1-x0Lx2F"})
    player.enter_faces("44444")
    player.tap(4, 3, 2)
    assert player.said == "Score 20 in Fours."
    player.tap(5)
    player.enter_faces("66666")
    assert player.said.endswith("Score 40 in Large run.")


@pytest.mark.parametrize("build", KEYPADS)
def test_the_scorepad_takes_eight_presses_a_turn_or_fewer(build):
    assert presses.pad_turn(build, quick=True, days=3) <= 8


def test_other_rules_keep_their_figures_apart_and_have_no_coach():
    player = quick(playing("Practice", settings={"trainer": 1, "animation": 0}))
    player.menu("Rules")
    player.choose("Yatzy")
    assert "Yatzy rules" in player.said
    player.long(2)
    assert player.said == "Coach: Roll Call only."
    record = player.record
    while not record.ended:
        player.open_sheet()
        select(player, record.game.rules.names[SCORE_MOVES.index(greedy_move(record))])
        player.tap(5)
    assert record.counts and player.log() == [record.text()] and record.text().startswith("Y1P")
    player.tap(4)
    assert "knows only Roll Call" in player.said
    assert "No coach" not in player.said  # which is for a coach that has failed
    player.tap(1, 5)
    assert player.game.rules.key == "yatzy"
    player.menu("Home")
    player.choose("Scores")
    figures = {row.label: row.value for row in player.app.screen.rows}
    assert (figures["Practice games"], figures["Yatzy best"]) == ("0", str(record.game.total))


@pytest.mark.parametrize(
    ("build", "saves"),
    [
        ("pico-oled", begun("party", 6, 70, "joker")),
        ("pico-oled", begun("pad", 6, 80, "yatzy") | {"large": 1}),
        ("pico-tft", begun("pad", 3, 30, "joker")),
        ("waveshare-lcd-1.3", begun("party", 5, 66, "yatzy")),
        ("pimoroni-display-2", begun("pad", 2, 20) | {"large": 1}),
        ("macropad", {}),
    ],
)
def test_any_presses_leave_sound_saves_text_that_fits_and_words_with_clips(build, saves):
    chance, player = random.Random(build), family(6, build, settings=saves | {"speech": 1})
    keys = range(player.app.keymap.needed)
    for count in range(250):
        player.spoken.clear()
        player.app.press(chance.choice(keys) + LONG * (chance.random() < 0.2))
        player.glance(2000)
        player.wait(1500)
        player.check_text_fits()
        assert not missing(" ".join(player.spoken))
        if player.screen in ("Party", "Scorepad") and not player.record.ended:
            assert player.app.session.saved(player.record.mode) == player.record.text()
        if count % 60 == 59:
            player.app.start()
            player.wait(1)
