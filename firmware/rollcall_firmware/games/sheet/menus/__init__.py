"""The sheet game's menus. This file stays loaded under them all, so it has only names."""

READER = "games.sheet.menus.reader.SheetReader"
REPLAY = "games.sheet.menus.replay.offer"
REVIEWING = "games.sheet.menus.reviewing.Reviewing"
NEW_PRACTICE = "games.sheet.entry.new_practice"
# The title and a note for each of RULE_KEYS, which spare a menu loading the rules themselves.
ABOUT_RULES = (
    ("Roll Call", "The usual rules, which the coach knows."),
    ("Joker", "As on the American box: five alike can be a joker."),
    ("Yatzy", "Scandinavian: 15 lines, with pairs."),
)
