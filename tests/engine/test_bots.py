"""What a program that plays can use. docs/developing/engine.md has the example of 1,000 games."""

import pytest

from rollcall.bots import game_of, ranked_moves, record_of
from rollcall.coach.value_table import POINT
from rollcall.sheet import LINES, Game, IllegalMove, daily_table, practice_table
from rollcall_host import coaching
from tests.games import Rigged


def make(game, move):
    if move.line:
        game.score(move.line)
    else:
        game.hold(*move.holds)
        game.roll()


def test_two_games_at_once_each_get_the_coachs_ranking_and_par():
    games = Game(daily_table(2026, 12, 25)), Game(practice_table("042517"))
    while playing := [game for game in games if not game.over]:
        for game in playing:
            moves, options = ranked_moves(game), coaching.advise(game).options()
            assert [move.expected for move in moves] == [o.expected / POINT for o in options]
            assert [move.cost for move in moves] == [moves[0].expected - m.expected for m in moves]
            assert {move.line for move in moves} - {None} == set(game.open_lines)
            make(game, moves[0])
    assert [game.total for game in games] == [231, 261]
    assert (games[0].round, games[0].open_lines) == (13, ())


def test_every_ranked_move_can_be_made_and_they_all_differ():
    record, made = "S1P042517-7", set()
    for move in ranked_moves(game_of(record)):
        game = game_of(record)
        made.add(move.line or tuple(sorted(game.dice[die] for die in move.holds)))
        make(game, move)
        assert len(game.moves) == 2
    assert len(made) == len(LINES) + 9  # of 5 5 5 5 1, all but holding the five


def test_hold_releases_the_others():
    game = Game(practice_table("042517"))
    game.hold(0, 4)
    game.hold(1, 4)
    assert game.held == (False, True, False, False, True)
    game.hold()
    assert not any(game.held)


@pytest.mark.parametrize(
    ("dice", "cause"),
    [((5,), "0 to 4"), ((-1,), "0 to 4"), (([0, 1],), "no die"), ((3, 3), "not faces")],
)
def test_a_refused_hold_changes_nothing(dice, cause):
    game = game_of("S1P042517-.5")
    with pytest.raises(IllegalMove, match=cause):
        game.hold(1, *dice)
    assert record_of(game) == "S1P042517-.5"


def test_a_jokers_open_lines_are_those_that_it_may_fill():
    game = Game(Rigged("44444", "44444", "12345"), "joker")
    game.score("roll_call")
    assert game.open_lines == ("fours",)


@pytest.mark.parametrize("record", ["S1D20261225-3bA0M.5", "J1P000007-", "Y1P042517-7O"])
def test_a_record_comes_back_as_it_went_in(record):
    assert record_of(game_of(f" {record}\r\n")) == record


FINISHED = "S1P042517-ABCDEFGHIJKLM"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ranked_moves(game_of(FINISHED)), "the game is over"),
        (lambda: game_of(FINISHED).hold(0), "the game is over"),
        (lambda: ranked_moves(game_of("Y1P042517-")), "Yatzy rules"),
        (lambda: record_of(Game(Rigged("12345"))), "Daily or a Practice table"),
        (lambda: record_of(Game(daily_table(2026, 12, 25), "joker")), "Joker rules"),
        (lambda: game_of("S1P042517-AA"), "move 2 is illegal: Ones already holds 0"),
        (lambda: game_of("hello"), "begins with S1"),
        (lambda: game_of(None), "a record is text"),
        (lambda: practice_table(42517), "is text"),
        (lambda: practice_table("42517"), "6 digits"),
    ],
)
def test_errors_name_their_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
