"""Prints hints and reviews in full. Any interpreter can run it, and all must print the same."""

from rollcall.coach import value_table
from rollcall.coach.coach import Coach
from rollcall.coach.reasons import Reasons
from rollcall.coach.review import Review
from rollcall.sheet.game import Game
from rollcall.sheet.parsing import parse
from rollcall.words import coach as narration
from rollcall.words import coach_reasons
from rollcall.words import coach_review as review_narration

RECORDS = (
    "S1D20261225-37M37L37K37J37I37H37G37F37E37D37C37B37A",
    "S1D20260314g-fcGuMbAstE",
)


def tell_why(work):
    reason = yield from work
    print(reason.best.ends, reason.best.hopes, reason.now, reason.bonus, reason.later)
    print(coach_reasons.why(reason), coach_reasons.reason_notes(reason))


with open(value_table.__file__.rsplit("value_table.", 1)[0] + value_table.FILE_NAME, "rb") as file:
    coach = Coach(file)
    reasons = Reasons(coach)
    for text in RECORDS:
        record = parse(text)
        game = Game(record.table)
        for move in record.game.moves:
            for _ in coach.solve(game):
                pass
            advice = coach.advise(game)
            print([(option.move, option.expected) for option in advice.options()])
            print(narration.remark(advice.judge(move)))
            for _ in tell_why(reasons.work(game, advice, move)):
                pass
            game.play(move)

        review = Review(record)
        for _ in review.work(coach):
            pass
        print(review.par_moves, review_narration.summary(review))
        print(review_narration.summary_lines(review))
        print([review_narration.mistake(choice) for choice in review.costliest])
