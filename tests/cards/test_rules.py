"""The rules, through Table's entries: they say where dice lie, and no more."""

import random

import pytest

from rollcall.cards import entries, throws
from rollcall.cards.options import CARD_NAMES, TABLE, Options
from rollcall.cards.record import Record
from rollcall.cards.rules import OFF
from rollcall.sheet import IllegalMove
from rollcall.words import cards as narration

PLACES = {name: card for card, name in enumerate(CARD_NAMES)} | {"miss": OFF}


def played(throws, code="334pw1"):
    """From throws such as "Jack 2, miss, take". "1>Queen 3" moves the first die."""
    record = Record(TABLE, Options(code))
    for entry in throws.split(", "):
        die, _, place = entry.rpartition(">")
        name, _, face = place.partition(" ")
        if entry == "take":
            record.take()
        elif die:
            entries.move(record, int(die) - 1, PLACES[name], int(face or 0))
        else:
            entries.enter(record, PLACES[name], int(face or 0))
    return record


@pytest.mark.parametrize(
    ("throws", "jack", "head_start"),
    [
        ("Jack 2, Jack 5, Queen 3", 5, 3),
        ("Queen 6, Jack 1, take", 1, 0),
        ("Jack 6, miss, 1>miss, miss", 0, 0),
        ("miss, miss, King 4, Ace 1, Jack 2", 2, 0),
        ("miss, Queen 6, miss", 0, 0),
        ("miss, miss, Queen 6, miss", 0, 0),  # a repeat that misses
        ("miss, miss, Queen 6, Jack 1", 1, 0),  # the 6 was picked up
        ("Jack 6, miss, miss, 1>miss", 0, 0),  # knocked off by the throw that ended the round
        ("Jack 6, miss, 1>Jack 2, take", 2, 0),  # turned over
        ("miss, miss, miss, 2>Jack 4", 4, 0),  # knocked on
        ("Jack 2, Queen 6, miss, 2>miss", 2, 0),  # a head start can be knocked off,
        ("Jack 2, Jack 5, miss, 2>Queen 4", 2, 4),  # or on,
        ("Jack 2, Jack 5, miss, 1>Queen 4", 5, 0),  # but not by a die thrown before any score
        ("Jack 2, Queen 3, Queen 5", 2, 5),
        ("Jack 2, King 6, take", 2, 0),
        ("Jack 2, Queen 6, miss, 1>miss", 0, 0),  # a head start does not rescue a round
        ("Jack 2, miss, Queen 6, 1>miss, Jack 3", 3, 0),  # a knock-off brings on the repeat
    ],
)
def test_a_round_at_the_jack(throws, jack, head_start):
    game = played(throws).game
    assert game.scores == [[jack]]
    assert game.over == (jack == 0)
    if jack:
        round = game.round
        assert (round.card, round.score, game.throws_left, round.dice) == (1, head_start, 3, [])


@pytest.mark.parametrize(
    ("throws", "queen"),
    [("take", 3), ("Queen 2, take", 3), ("Queen 6, take", 6), ("miss, miss, miss", 3)],
)
def test_a_card_scores_the_higher_of_its_head_start_and_what_lies_on_it(throws, queen):
    assert played("Jack 1, Queen 3, take, " + throws).game.scores == [[1, queen]]


def test_a_banked_score_lets_the_first_throw_be_a_head_start():
    game = played("Jack 1, Queen 3, take, King 5, take").game
    assert (game.scores, game.round.score) == ([[1, 3]], 5)


def test_the_last_throw_is_repeated_for_as_long_as_it_stops_on_a_card():
    game = played("miss, miss, " + "Ace, " * 200 + "Jack 4").game
    assert game.scores == [[4]]


def test_a_score_on_every_card_wins_their_sum_and_ends_the_game():
    record = played("Jack 6, take, Queen 6, take, King 6, take, Ace 6, take")
    assert (record.game.over, record.game.total, record.game.winners()) == (True, 24, [0])
    for move in (record.take, lambda: entries.enter(record, 0, 1)):
        with pytest.raises(IllegalMove, match="the game is over"):
            move()


def test_a_loss_on_the_ace_is_worth_nothing():
    game = played("Jack 6, take, Queen 6, take, King 6, take, miss, miss, miss").game
    assert (game.over, game.total, narration.ending(game)) == (True, 0, "Game lost")


def test_one_die_banks_at_once_and_is_never_knocked():
    record = played("Jack 5, Queen 4", "134pw1")
    assert record.game.staying() == [] and entries.movable(record) == []
    assert played("Jack 5, Queen 4, miss", "134pw1").game.round.score == 4
    assert played("Jack 5, Jack 2, miss", "134pw1").game.scores == [[5]]
    assert played("Queen 6, Jack 1, take", "134pw1").game.round.score == 0


@pytest.mark.parametrize(
    ("throws", "reused"),
    [
        ("Jack 1, miss, Jack 4", (OFF, 0)),
        ("Queen 6, Jack 1, Jack 4", (1, 6)),  # too early for a head start, so it is not scoring
        ("Jack 3, Jack 2, Jack 4", (0, 2)),
        ("Jack 1, Queen 6, Queen 2", (1, 2)),  # never the die that the round depends on
    ],
)
def test_with_more_throws_a_die_that_is_not_scoring_is_reused(throws, reused):
    game = played(throws, "354pw1").game
    die = game.reused()
    assert (die.card, die.face) == reused
    assert (len(game.staying()), game.throws_left) == (2, 2)


def test_more_cards_go_beyond_the_ace():
    throws = ", ".join(f"{name} 6, take" for name in CARD_NAMES)
    assert played(throws, "338pw1").game.total == 48
    with pytest.raises(IllegalMove, match="not in this game"):
        played("Ten 3")


def test_players_take_turns_keep_their_own_head_starts_and_drop_out():
    record = played("Jack 2, Queen 5, take, miss, miss, miss, Jack 3, take", "334pw3")
    round = record.game.round
    assert (round.player, round.card, round.score) == (0, 1, 5)
    record.take()
    round = record.game.round
    assert (round.player, round.card, round.score) == (2, 1, 0)


@pytest.mark.parametrize(
    ("last", "winners"), [("Ace 1, take", [0]), ("Ace 2, take", [0, 1]), ("Ace 3, take", [1])]
)
def test_the_best_winning_total_wins_and_ties_are_shared(last, winners):
    rounds = [f"{name} 2, take" for name in CARD_NAMES[:4] for _ in range(2)]
    assert played(", ".join([*rounds[:-1], last]), "334pw2").game.winners() == winners


def test_a_higher_total_that_lost_does_not_win():
    rounds = [f"{name} 6, take, {name} 1, take" for name in CARD_NAMES[:3]]
    game = played(", ".join([*rounds, "miss, miss, miss, Ace 1, take"]), "334pw2").game
    assert (game.total, game.winners()) == (4, [1])


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (lambda record: record.take(), "no score to take"),
        (lambda record: entries.enter(record, 0, 7), "a face is 1 to 6"),
        (lambda record: entries.enter(record, 0, 0), "a face is 1 to 6"),
        (lambda record: entries.move(record, 1, OFF, 0), "no die to move"),
        (lambda record: entries.move(record, 0, 5, 1), "not in this game"),
        (lambda record: throws.throw(record, 30, 20), "not in this game"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, reason):
    record = played("King 3")
    before = record.text(), narration.position(record)
    with pytest.raises(IllegalMove, match=reason):
        move(record)
    assert (record.text(), narration.position(record)) == before


@pytest.mark.parametrize("code", ["334pw1", "144pw2", "366pw4"])
def test_undo_walks_back_through_every_position(code):
    rng = random.Random(code)
    for _ in range(10):
        record, trail = Record(TABLE, Options(code)), []
        while not record.game.over:
            trail.append((record.text(), narration.position(record), str(record.game.scores)))
            place = rng.choice([OFF, 0, record.game.round.card, record.game.round.card])
            if entries.movable(record) and rng.random() < 0.2:
                entries.move(
                    record, rng.randrange(len(entries.movable(record))), place, rng.randint(1, 6)
                )
            elif record.game.round.score and rng.random() < 0.5:
                record.take()
            else:
                entries.enter(record, place, rng.randint(1, 6))
        for expected in reversed(trail):
            entries.undo(record)
            assert (record.text(), narration.position(record), str(record.game.scores)) == expected
        with pytest.raises(IllegalMove, match="nothing to undo"):
            entries.undo(record)
