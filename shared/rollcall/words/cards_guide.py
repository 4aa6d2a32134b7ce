"""How to play the cards game: (heading, paragraph), for the handheld and for text play."""

RULES = (
    (
        "The game",
        "Jack, Queen, King and Ace lie end to end, 30 cm away. Land a die on each in turn. "
        "You have three throws a card, and it scores the highest face on it.",
    ),
    (
        "Take or throw on",
        "Once a card has a score you may take it, or throw on for more. Dice stay where they "
        "stop until the round ends, so a later one can knock yours off.",
    ),
    (
        "Head start",
        "With a score on this card, you may throw at the next. A die that still lies there "
        "when the round ends is banked, and that card starts with its face.",
    ),
    (
        "Winning",
        "Score on every card to win their sum. No score after the last throw loses, unless "
        "that die stopped on another card: then it is thrown again.",
    ),
)
