"""The coach's words."""

import re
from pathlib import Path

from rollcall.coach.value_table import POINT
from rollcall.sheet import Game
from rollcall.words import coach as narration
from rollcall.words import coach_review as review_narration
from rollcall_host import coaching
from tests.coach.games import AllSixes, advice_for, all_but, careless_game, played, position

SPOKEN_WORDS = Path(__file__).parents[2] / "tools/voice/words.txt"
NUMBER_WORDS = {"three", "four", "five"}  # these share the clips of the digits


def test_a_hint_and_the_trainer(coach):
    advice = advice_for(coach, position((1, 5, 4, 6, 2), 1, **all_but("chance")))
    assert narration.hint(advice) == (
        "Hold a 5, a 4 and a 6. Expect 22.0. Or hold a 5 and a 6: 21.5."
    )
    assert narration.move_words(advice.dice, "2", "") == "hold a 5"
    assert narration.hint(advice, terse=True) == "Hold a 5, a 4 and a 6."
    assert narration.remark(advice.judge("M")) == "That cost 4.0. Best: hold a 5, a 4 and a 6."
    assert narration.remark(advice.judge(advice.best.move)) == "Best move."


def test_amounts_round_to_a_tenth():
    amounts = [narration.amount(int(points * POINT)) for points in (0.049, 0.051, 9.96, 1480)]
    assert amounts == ["0.0", "0.1", "10.0", "1480.0"]


def test_all_that_is_said_fits_the_vocabulary_and_the_display(coach):
    records = [careless_game(seed) for seed in range(6)]
    records += [careless_game(1, give_up_after=4), played(AllSixes(), "LABCDEFGHIJKM")]
    spoken, lines = [narration.NO_COACH, review_narration.NO_MISTAKES], []
    for record in records:
        review, game = coaching.review(record), Game(record.table)
        spoken.append(review_narration.summary(review))
        lines += review_narration.summary_lines(review)
        expected, luck, lost, score, _ = (int(line.split()[-1]) for line in lines[-5:])
        assert expected + luck + lost == score
        for choice in review.choices:
            advice = advice_for(coach, game)
            spoken += [narration.hint(advice), narration.remark(choice)]
            spoken.append(review_narration.mistake(choice))
            lines += narration.remark_lines(choice)
            lines += review_narration.mistake_lines(choice)
            game.play(choice.move)
    assert max(map(len, lines)) <= 25
    words = set(re.findall("[a-z]+", " ".join(spoken).lower()))
    assert words - set(SPOKEN_WORDS.read_text().split()) <= NUMBER_WORDS
