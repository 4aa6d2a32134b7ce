"""The coach's words."""

import textwrap

import pytest

from rollcall.coach.reasons import CERTAIN
from rollcall.coach.value_table import POINT
from rollcall.sheet import Game
from rollcall.words import coach as narration
from rollcall.words import coach_reasons
from rollcall.words import coach_review as review_narration
from rollcall_host import coaching
from tests.coach.games import AllSixes, advice_for, all_but, careless_game, played, position
from tools.voice.vocabulary import missing


def test_the_trainer(coach):
    advice = advice_for(coach, position((1, 5, 4, 6, 2), 1, **all_but("chance")))
    assert narration.move_words(advice.dice, "2", "") == "hold a 5"
    assert narration.remark(advice.judge("M")) == "That cost 4.0. Best: hold a 5, a 4 and a 6."
    assert narration.remark(advice.judge(advice.best.move)) == "Best move."
    assert narration.warning(advice.cost("M")) == "That costs 4.0 points"
    assert narration.praise(0) == "Right! The best move"
    assert narration.praise(POINT // 5) == "Right! It costs only 0.2"


@pytest.mark.parametrize(
    ("game", "move", "hint"),
    [
        (
            position((4, 5, 5, 3, 2), 2),
            "",
            "Hold a 4, a 5, a 3 and a 2. Large run 56%, else Small run. Holding a 5 and a 5 costs"
            " 2.1.",
        ),
        (
            position((4, 5, 5, 3, 2), 2, twos=6, small_run=0),
            "",
            "Hold a 4, a 5, a 3 and a 2. Large run 56%. Holding a 5 and a 5 costs 0.6.",
        ),
        (
            position((5, 5, 5, 3, 3), 2),
            "",
            "Hold a 5, a 5 and a 5. Fives 73%, Roll Call 9%. Holding a 5, a 5, a 5 and a 3 costs "
            "3.6.",
        ),
        (
            position((1, 5, 4, 6, 2), 1, **all_but("chance")),
            "",
            "Hold a 5, a 4 and a 6. Expect 22.0 in Chance. Holding a 5 and a 6 costs 0.5.",
        ),
        (position((1, 5, 4, 6, 2), 0, **all_but("chance")), "", "Score 18 in Chance."),
        (
            position((4, 4, 4, 4, 1), 2, roll_call=50),
            "",
            "Hold a 4, a 4, a 4 and a 4. Extra Roll Call 31%, else Fours. Holding a 4, a 4 and a "
            "4 costs 27.7.",
        ),
        (
            position((1, 2, 3, 4, 6), 1, **all_but("roll_call")),
            "",
            "Hold a 1. Roll Call 0.08%. Holding a 2 costs nothing.",
        ),
        (
            position((1, 1, 2, 4, 6), 0, **all_but("ones", "chance")),
            "M",
            "Score 2 in Ones. It keeps Chance open for later. Chance costs 9.2.",
        ),
        (
            position((1, 1, 2, 4, 6), 0),
            "M",
            "Score 2 in Ones. It keeps Chance open for later. Chance costs 8.4.",
        ),
        (
            position((6, 6, 5, 5, 4), 0),
            "",
            "Score 26 in Chance. It scores more now. Zero in Ones costs 9.1.",
        ),
        (
            position((2, 3, 4, 5, 6), 1),
            "0",
            "Score 40 in Large run. It scores more now, on average. Rolling all five costs 17.4.",
        ),
    ],
)
def test_each_form_of_a_hint(game, move, hint):
    assert coach_reasons.hint(coaching.reason(game, move)) == hint


def test_the_same_reason_in_each_length():
    reason = coaching.reason(position((5, 5, 5, 3, 3), 2), "I")
    assert coach_reasons.hint(reason, terse=True) == "Hold a 5, a 5 and a 5."
    assert coach_reasons.why(reason, "hold") == [
        "Hold 5 5 5. It keeps Full house open for later. Fives 73%, Roll Call 9%.",
        "Full house costs 9.0.",
    ]
    assert coach_reasons.because(reason) == (
        "It keeps Full house open for later. Fives 73%, Roll Call 9%."
    )
    assert coach_reasons.cost_note(reason) == "Full house costs 9.0"
    assert coach_reasons.reason_notes(reason)[0] == "Fives 73%, Roll Call 9%"


def test_a_chance_never_rounds_to_never_or_always():
    chances = 0, 1, CERTAIN // 1296, CERTAIN // 200 + 1, CERTAIN * 5 // 9, CERTAIN - 1, CERTAIN
    assert " ".join(map(coach_reasons.percent, chances)) == "0% 0.01% 0.08% 1% 56% 99.99% 100%"


def test_amounts_round_to_a_tenth():
    amounts = [narration.amount(int(points * POINT)) for points in (0.049, 0.051, 9.96, 1480)]
    assert amounts == ["0.0", "0.1", "10.0", "1480.0"]


def test_all_that_is_said_fits_the_vocabulary_and_the_display():
    records = [careless_game(seed) for seed in range(6)]
    records += [careless_game(1, give_up_after=4), played(AllSixes(), "LABCDEFGHIJKM")]
    spoken, lines = [narration.NO_COACH, review_narration.NO_MISTAKES], []
    notes = []
    for record in records:
        review, game = coaching.review(record), Game(record.table)
        spoken += review_narration.rounds(review)
        choices = review.choices
        coaching.explain(review, choices)
        spoken.append(review_narration.summary(review))
        lines += review_narration.summary_lines(review)
        expected, luck, lost, score, _ = (int(line.split()[-1]) for line in lines[-5:])
        assert expected + luck + lost == score
        for choice in choices:
            for reason in (choice.reason, coaching.reason(game)):
                spoken += [coach_reasons.hint(reason), *coach_reasons.why(reason)]
                notes.append(coach_reasons.reason_notes(reason)[-1])
            spoken += [narration.remark(choice), review_narration.mistake(choice)]
            spoken += [narration.warning(choice.cost), narration.praise(choice.cost)]
            lines += narration.remark_lines(choice)
            game.play(choice.move)
    assert max(map(len, lines)) <= 25
    assert [note for note in notes if len(note) > 38 or len(textwrap.wrap(note, 25)) > 2] == []
    assert missing(" ".join(sorted(set(spoken)))) == []


def test_a_game_given_up_at_once_is_not_called_perfect():
    review = coaching.review(careless_game(1, give_up_after=0))
    assert review.lost == review.forfeited > 200
    assert [page[0] for page in review_narration.pages(review)] == ["Review", "Round by round"]
