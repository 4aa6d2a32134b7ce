"""What a menu says of each set of rules."""

NOTES = (  # as RULE_KEYS has them
    "The usual rules, which the coach knows.",
    "As on the American box: five alike can be a joker.",
    "Scandinavian: 15 lines, with pairs.",
)
