"""Correcting an earlier turn on the scorepad, and saying what Undo took back."""

import random

import pytest

from rollcall.errors import BadRecord, IllegalMove
from rollcall.play import together
from rollcall.sheet.lines import RULE_KEYS
from rollcall.together import PAD, PARTY, Together, pad
from rollcall.together.parsing import parse, play
from rollcall.words import together as words
from tests.engine.test_together import any_move
from tests.player import Flash
from tests.together.family import session_on
from tools.voice.vocabulary import missing

CALLED = ("Ann", "Bob")


def scorepad(*turns, rules="rollcall", seats=1):
    """Each turn is its faces and its line's letter."""
    record = Together(PAD, rules, seats)
    for turn in turns:
        play(record, entry(turn[:5]) + turn[5])
    return record


def entry(faces):
    return pad.faces_entry([int(face) for face in faces])


def state(record):
    return record.text(), [(game.sheet[:], game.total, game.moves) for game in record.games]


@pytest.mark.parametrize("rules", RULE_KEYS)
@pytest.mark.parametrize("seats", [1, 3])
def test_a_correction_gives_what_entering_it_all_again_would_or_changes_nothing(rules, seats):
    chance, outcomes = random.Random(f"{rules}{seats}"), set()
    record = Together(PAD, rules, seats)
    while not record.ended:
        play(record, any_move(record, chance))
        for _ in range(4):
            turn, before = chance.randrange(record.turns), state(record)
            head, past = before[0].split("-")
            move = any_move(parse(f"{head}-{past[: 3 * turn]}"), chance)
            try:
                wanted = state(parse(f"{head}-{past[: 3 * turn]}{move}{past[3 * turn + 3 :]}"))
            except BadRecord:
                wanted = before
                with pytest.raises(IllegalMove, match=r"round \d+"):
                    pad.correct(record, turn, move[:2], ord(move[2]) - ord("A"))
            else:
                pad.correct(record, turn, move[:2], ord(move[2]) - ord("A"))
            assert state(record) == wanted
            outcomes.add(wanted == before)
    assert outcomes == {True, False}


def test_a_correction_is_saved_and_told():
    flash, record = Flash(), scorepad("44412D", "66612F", "12345K", seats=2)
    turn = together.correct(session_on(flash), record, 1, entry("55551"), 4)
    assert words.corrected(record, turn, CALLED) == "Round 1 is now: Bob, 20 in Fives. Total 20."
    assert session_on(flash).saved(PAD) == scorepad("44412D", "55551E", "12345K", seats=2).text()
    assert not missing(words.corrected(record, turn, ("Player 1", "Player 2")))


def test_a_later_extra_follows_the_correction():
    record = scorepad("22222L", "33333C")
    pad.correct(record, 0, entry("22221"), 11)
    assert record.game.total == 15


@pytest.mark.parametrize(
    ("turn", "faces", "line", "cause"),
    [
        (0, "44444", 10, "Large run is scored in round 3"),
        (1, "12333", 11, "Roll Call already holds 50"),
        (1, "12333", 0, "in round 3, that joker must go in Threes"),
        (3, "12333", 0, "that turn has not been entered"),
        (-1, "12333", 0, "that turn has not been entered"),
    ],
)
def test_a_refusal_gives_its_cause(turn, faces, line, cause):
    record = scorepad("44444L", "12333C", "33333K", rules="joker")
    before = state(record)
    with pytest.raises(IllegalMove) as refusal:
        pad.correct(record, turn, entry(faces), line)
    assert (str(refusal.value), state(record)) == (cause, before)
    assert "round" not in cause or not missing(cause)


def test_undo_tells_whose_score_went():
    session, record = session_on(Flash()), scorepad("44412D", "66612F", seats=2)
    assert words.undone(together.undo(session, record), CALLED) == "Undone: Bob, 18 in Sixes."
    assert words.undone(together.undo(session, record), CALLED) == "Undone: Ann, 12 in Fours."
    assert words.undone(together.undo(session, scorepad("44412D")), ["Ann"]) == (
        "Undone: 12 in Fours."
    )


def test_in_pass_and_play_a_roll_is_no_score():
    session, record = session_on(Flash()), Together(PARTY, "rollcall", 2, "042517")
    for move in "C0":
        play(record, move)
    assert together.undo(session, record) is None
    assert words.undone(together.undo(session, record), CALLED) == "Undone: Ann, 6 in Threes."
