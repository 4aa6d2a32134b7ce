"""What perfect play averages under Roll Call's rules.

solver/line_averages.py takes seconds to work these out, so they are kept here, and
tests/archive/test_perfect_play.py works them out again.
"""

AVERAGES = {
    "ones": 1.879,
    "twos": 5.276,
    "threes": 8.551,
    "fours": 12.149,
    "fives": 15.686,
    "sixes": 19.188,
    "three_kind": 21.722,
    "four_kind": 13.160,
    "full_house": 22.623,
    "small_run": 29.477,
    "large_run": 32.295,
    "roll_call": 16.877,
    "chance": 22.006,
    "bonus": 23.773,
    "extras": 9.309,
}
AVERAGE = sum(AVERAGES.values())
