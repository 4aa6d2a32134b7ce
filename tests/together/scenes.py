"""A walk through the screens of several players and of other rules, for the pinned pictures."""

from tests.cards.thrower import Thrower
from tests.together.family import begun, family


def scenes(build):
    """Yield each scene's name, and the player who is looking at it."""
    yield from _players(build)
    yield from _party(build)
    yield from _pad(build)
    player = Thrower(build)
    player.choose("Practice")
    player.menu("Rules")
    yield "rules", player
    player.choose("Yatzy")
    yield "yatzy", player
    player.tap(1)
    player.long(2)
    yield "yatzy-no-hint", player
    player.open_sheet()
    player.tap(3, 2, 2)
    yield "yatzy-choosing", player
    player = family(3, build)
    player.start("Table", "334pw4").enter("Jack 2", "Take")
    yield "cards-names", player


def _players(build):
    player = Thrower(build)
    player.choose("Together")
    yield "together", player
    player.choose("Pass and play")
    yield "setup", player
    player.choose("Start")
    player.choose("Add player")
    player.tap(1, 2, 3, 5)
    yield "naming", player
    player.tap(5)
    yield "naming-letter", player
    player.tap(4)
    player.long(5)
    yield "who-plays", player

    player = family(6, build)
    for name in ("Ann", "Christopher", "Bob"):
        player.choose("Daily")
        player.choose("  " + name)
        player.play("1oD" if name == "Bob" else "A" * (name == "Ann"))
        if name != "Bob":
            player.finish()
            player.tap(1)
    yield "daily", player
    player.open_sheet()
    yield "daily-choosing", player
    player.menu("Home")
    yield "home", player
    player.choose("Daily")
    yield "today", player
    player.tap(1)
    player.choose("Scores")
    yield "scores", player
    player.choose("History")
    yield "history", player
    player.tap(1, 1)
    player.choose("Settings")
    player.choose("Players")
    player.choose("Christopher")
    player.choose("Remove")
    yield "remove", player


def _party(build):
    player = family(3, build, settings=begun("party", 3, 16))
    player.tap(5, then=1000)
    yield "party", player
    player.open_sheet()
    player.tap(5, then=2000)
    yield "handover", player
    player.tap(3)
    yield "sheets", player

    player = family(6, build, settings=begun("party", 6, 89, "yatzy"))
    yield "handover-six", player
    player.tap(3, 2)
    yield "sheets-six", player
    player.tap(1, 5, then=1000)
    player.open_sheet()
    player.tap(5, then=2000)
    yield "ranking-six", player
    player.tap(1)
    player.choose("Scores")
    player.choose("Wins")
    yield "wins", player

    player = family(3, build, settings=begun("party", 3, 2) | {"large": 1})
    player.tap(5, then=1000)
    yield "party-large", player


def _pad(build):
    player = family(2, build, settings=begun("pad", 2, 9))
    player.enter_faces("266")
    yield "pad-faces", player
    player.enter_faces("62")
    yield "pad-lines", player
    player.tap(5)
    yield "pad-next", player
    player.open_sheet()
    yield "pad-line-first", player
    player.tap(5)
    yield "pad-count", player
    player.tap(1)
    player.long(2)
    yield "pad-undone", player
    player.menu("Wrong score")
    player.tap(4, 4)
    yield "pad-turns", player
    player.tap(5)
    yield "pad-correcting", player
    player.tap(1)
    player.enter_faces("55556")
    player.tap(5)
    yield "pad-corrected", player

    player = family(
        2, build, settings={"pad": "T1SJ2-x1Lx0Lx2Fx3C", "pad.who": "1,2", "mode": "pad"}
    )
    player.enter_faces("44444")
    yield "pad-joker", player
    player.menu("Wrong score")
    player.tap(2, 5)
    player.enter_faces("66612")
    player.select("sixes")
    player.tap(5)
    yield "pad-not-corrected", player

    player = family(2, build, settings=begun("pad", 2, 26))
    yield "pad-over", player
    player.tap(5)
    yield "ranking", player
