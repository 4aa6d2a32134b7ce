"""The perfect-play coach. It is internal: programs use rollcall.bots. See docs/developing/coach.md.

    adviser = Adviser(Coach(file))  # a seekable binary file, which the caller opens and closes
    while adviser.think(game):      # a few milliseconds of a Pico's time a step
        poll_buttons()
    advice = finish(adviser.advice(game))   # see advice.py; words/coach puts it into words

reasons.py says why one move beats another, and review.py goes through an ended game.
A front end drives those through adviser.py and reviewing.py. retry.py sets costly moves up again.
Expected scores and costs are integers that count POINT to a point.
"""
