"""A walk through the screens of a game against rivals, for the pinned pictures."""

from tests.rivals.table import against
from tests.together.family import family


def until(player, happened):
    for _ in range(2000):
        if happened():
            return
        player.wait(50)
    raise AssertionError(f"it never happened, and the screen is {player.screen}")


def score_first_line(player, then=100):
    """From between two turns."""
    player.tap(5, then=1000)
    player.open_sheet()
    player.tap(5, then=then)


def scenes(build):
    """Yield each scene's name, and the player who is looking at it."""
    player = family(1, build, settings={"rivals": "12 11 9 4 3 1 0 0"})
    player.long(2)
    yield "ladder", player
    player.choose("How to play")
    yield "help", player
    player.tap(1, 1)
    player.choose("Pass and play")
    player.choose("Rules")
    player.choose("Rivals")
    player.choose("Casual")
    yield "seating", player
    player.tap(1)
    player.choose("Start")
    yield "other-rules", player

    player = family(1, build, settings=against("b", 6))
    score_first_line(player)
    yield "next", player
    until(player, lambda: player.screen == "Watching")
    watching = player.app.screen
    until(player, lambda: watching.view.status.startswith("Holds"))
    yield "holds", player
    until(player, lambda: watching.view.choosing)
    yield "choosing", player
    until(player, lambda: watching.view.scored >= 0)
    yield "scored", player
    until(player, lambda: player.screen == "Party")
    yield "your-turn", player
    player.tap(2)
    yield "why", player
    while "Mistake" not in player.text():
        assert "Prev" in player.app.screen.taps
        player.tap(2)
    yield "mistake", player

    player = family(2, build, settings=against("bbcp", 77, 2))
    yield "needs", player
    player.tap(5, then=600)
    yield "last-turn", player
    until(player, lambda: player.screen == "Ranking")
    yield "ranking", player
    player.tap(4)
    yield "whose", player
    player.tap(5, then=3000)
    yield "verdict", player

    player = family(1, build, settings=against("s", 3) | {"large": 1})
    until(player, lambda: player.screen == "Watching")
    until(player, lambda: player.app.screen.view.status.startswith("Holds"))
    yield "holds-large", player
