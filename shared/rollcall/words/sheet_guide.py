"""The rules and the tips, as (heading, paragraph) pairs for any width of display."""

RULES = (
    (
        "The aim",
        "Fill the 13 lines of the sheet, one a round, for the highest total you can. "
        "Perfect play averages 254.",
    ),
    (
        "A round",
        "Five dice are rolled for you. Hold the ones you like and roll the rest again, up to "
        "twice. After any roll you may score an open line. It is then filled for good, with 0 "
        "if the dice don't fit it.",
    ),
    (
        "Ones to Sixes",
        "Each pays the sum of the dice that show its number. Once the six lines total 63, "
        "you get a bonus of 35.",
    ),
    (
        "Matching lines",
        "Three of a kind and Four of a kind pay the sum of all five dice. Full house, three of "
        "one number and two of another, pays 25. Roll Call, five alike, pays 50.",
    ),
    (
        "Runs and Chance",
        "Small run, four numbers in a row, pays 30. Large run, five in a row, pays 40. "
        "Chance pays the sum of any five dice.",
    ),
    (
        "The extra 100",
        "While Roll Call holds 50, each further five alike that you score adds 100, in any open "
        "line. Five alike is never a Full house or a run.",
    ),
    (
        "The Daily",
        "Everyone gets the same dice on the same date. Your first attempt counts, and there is "
        "no undo. Finish one each day to build a streak.",
    ),
    (
        "Practice",
        "Fresh dice whenever you like. Give a friend the code to play the same dice. Undo is "
        "allowed, but an assisted game stays out of your bests.",
    ),
)

# How each of the other sets of rules differs, by its key.
VARIANTS = {
    "joker": (
        (
            "Joker rules",
            "These are the rules on the American box. Once Roll Call is filled, even with 0, five "
            "alike is a joker. It must go in its own number's line if that is open.",
        ),
        (
            "Placing a joker",
            "If its number is filled, a joker goes in any open lower line, where Full house and "
            "the runs pay in full. If those are all filled, it is a 0 in another number.",
        ),
    ),
    "yatzy": (
        (
            "Yatzy rules",
            "The Scandinavian game has 15 lines, a bonus of 50, and no extra 100. Pair, Two pairs, "
            "Three of a kind and Four of a kind pay only the dice that match.",
        ),
        (
            "Yatzy's other lines",
            "Small run is 1 to 5, for 15. Large run is 2 to 6, for 20. Full house pays the sum of "
            "its dice. Perfect play averages 248.",
        ),
    ),
}

TIPS = (
    (
        "The bonus",
        "Three of every number adds up to just 63. A fourth Five or Six makes up for coming "
        "short in Ones or Twos.",
    ),
    (
        "Matching dice",
        "Early on, keep a pair or a triple. It can grow into its own number, either of-a-kind "
        "line, Full house or Roll Call.",
    ),
    (
        "Runs",
        "2-3-4-5 can be finished by a 1 or a 6, but 1-2-3-4 and 3-4-5-6 by one number only. "
        "With a Small run held, rolling the fifth die for 40 can't cost you the 30.",
    ),
    (
        "Bad rounds",
        "Keep Chance for a round that goes wrong. If you must take a 0, Ones is the cheapest "
        "place: it never pays more than 5.",
    ),
    (
        "Roll Call",
        "Think twice before taking a 0 here. You lose the 50, and every extra 100 that could "
        "have followed.",
    ),
)

COACH = (
    (
        "Perfect play",
        "The coach knows the best move in every position, and never sees the dice to come. A "
        "move's cost is how far it lowers your average final score.",
    ),
    (
        "Hints",
        "In Practice or a replay, a hint gives the best move, and Why sets it beside the next "
        "best. A percentage is how often the round then ends with points in that line. The sums "
        "split the cost into this round, the bonus and the later rounds.",
    ),
    (
        "The verdict",
        "A game is graded by what its choices cost, which the dice can't flatter: about 10 points "
        "is strong play, 25 casual and 50 a beginner's. Each square is a round. It has ? if that "
        "cost a point or more, and ! if 5 or more.",
    ),
    (
        "Review and Retry",
        "The review shows each round's luck, your costliest moves, and par: the coach's score "
        "with the same dice. Retry sets those moves up again, and changes no score.",
    ),
)
