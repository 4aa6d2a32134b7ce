"""The actions that screens are given, and the keymaps that make them of a board's presses."""

# In a list. A screen's `taps` label these, in this order.
BACK, PREVIOUS, OTHER, NEXT, CHOOSE = range(5)
# A screen's `longs` label these.
SHEET, HINT, MENU, REPEAT, ROLL = range(5, 10)
SPEECH = 10
PICK = 11  # the first of five things side by side, such as dice; PICK + 4 is the last

# A screen's `controls`: whether it is a list, or has five things to pick.
LIST, DICE = range(2)

# For each kind of controls, the action of each press that shell/buttons.py tells apart: five taps,
# five long presses, and the two outer buttons together.
FIVE_BUTTONS = (
    (BACK, PREVIOUS, OTHER, NEXT, CHOOSE, BACK, HINT, MENU, REPEAT, CHOOSE, SPEECH),
    (PICK, PICK + 1, PICK + 2, PICK + 3, PICK + 4, SHEET, HINT, MENU, REPEAT, ROLL, SPEECH),
)
