"""How to play together, as (heading, paragraph) pairs for each mode."""

_WINNING = (
    "Winning",
    "Each player has a sheet, and takes whole turns in order. The highest total wins, and a tie "
    "is shared. These games give each player a tally of wins, and stay out of bests and averages.",
)
RIVALS = (
    (
        "Rivals",
        "The computer can take any seat but yours, at four levels. Ask why after its turn. Strong "
        "and Perfect play their last turn to win. Your wins are kept by level.",
    ),
    (
        "No cheating",
        "A rival has dice of its own, as fair as yours. It sees only what you would see in its "
        "seat, and never a die that is yet to be rolled.",
    ),
)
RULES = {
    "party": (
        (
            "Pass and play",
            "Two to six players take turns on one handheld, each with dice of their own. After "
            "you score, pass it on. Undo goes back through earlier turns.",
        ),
        _WINNING,
    )
    + RIVALS,
    "pad": (
        (
            "The scorepad",
            "Roll real dice. Enter the five faces that you end with, see what each open line "
            "pays, and choose. Undo goes back through earlier turns.",
        ),
        (
            "The quick way",
            "Or choose the line first. Ones to Sixes then need only a count, and a run, a Roll "
            "Call or a zero no dice at all. Always enter five alike, for any extra 100.",
        ),
        _WINNING,
    ),
}
