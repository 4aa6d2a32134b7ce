"""The perfect-play coach. It is internal to the project; docs/coach.md says how it works.

    coach = Coach(file)             # a seekable binary file, which the caller opens and closes
    for _ in coach.solve(game):     # a few milliseconds of a Pico's time a step
        poll_buttons()
    advice = coach.advise(game)     # see advice.py; narration.py puts it into words

review.py and review_narration.py go through an ended game, and a hint needs neither.
Expected scores and costs are integers that count POINT to a point.
This file imports nothing, so that a board can load the modules one at a time.
"""
