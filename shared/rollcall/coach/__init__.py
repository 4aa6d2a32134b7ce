"""The perfect-play coach. It is internal: programs use rollcall.bots. See docs/coach.md.

    coach = Coach(file)             # a seekable binary file, which the caller opens and closes
    for _ in coach.solve(game):     # a few milliseconds of a Pico's time a step
        poll_buttons()
    advice = coach.advise(game)     # see advice.py; words/coach puts it into words

reasons.py says why one move beats another, and review.py goes through an ended game.
Expected scores and costs are integers that count POINT to a point.
"""
