"""Walks through every mode and screen, which the benchmarks and the soaks share."""

from rollcall_host import coaching
from tests.games import bot_moves
from tests.rivals.table import against
from tests.together.family import begun

# Games that the Pico and the simulator can both play out, since their dice are settled.
CARDS_BEGUN = {"cards": "C1C334pw11N0ry-", "table": "C1T334pw1-", "steps": 1}
# For six players: the last two turns of each game, under the rules with the longest sheet.
TOGETHER_BEGUN = begun("party", 6, 88, "yatzy") | begun("pad", 6, 88, "yatzy")
TOGETHER_BEGUN |= {"practice@2": "S1P000000-ABCDEFGHIJKL", "mode": "party"}
# The last two rounds against five rivals, of whom the last must play to win.
RIVALS_BEGUN = against("bbcsp", 66)
TABLE_WIN = ("Jack 4", "Take", "Queen 3", "Miss", "Take", "King 2", "Take", "Ace 6", "Take")


def play_cards(player):
    """From the first throw to the result, with the aim set in steps."""
    while not player.game.over:
        if player.game.round.score:
            player.tap(1)
            if not player.game.over:
                player.long(2)
        else:
            player.tap(5)
            player.wait(2500)
    player.wait(2000)


def _cards_menu(player):
    player.long(3)
    for row in ("Scores", "How to play", "Settings"):
        player.choose(row)
        player.tap(1)
    player.tap(1)


def cards(player):
    """From Home and back, through the games of CARDS_BEGUN."""
    player.choose("Cards")
    player.tap(5)
    player.wait(2500)
    _cards_menu(player)
    play_cards(player)
    player.tap(2, 1, 4)
    player.choose("Best scores")
    player.tap(1, 1)
    player.choose("Table")
    player.enter(*TABLE_WIN[:4])
    _cards_menu(player)
    player.enter(*TABLE_WIN[4:], "Done")
    player.tap(1)
    player.choose("Scores")
    player.choose("History")
    player.tap(4, 5)
    player.wait(1000)
    player.tap(1, 1, 1)


def self_test(player):
    """From Settings and back."""
    player.choose("Self test")
    for key in player.board.fitted:
        player.press_key(key)
    player.tap(5, 5, 1)


def sheet(player):
    """From Home and back, through the menus, a Daily, and a whole Practice game and its review."""
    player.choose("How to play")
    player.tap(4, 1)
    player.choose("Tips")
    player.tap(4, 1, 1)
    player.choose("Settings")
    player.tap(4, 1)
    player.choose("Scores")
    player.choose("History")
    player.tap(3, 5)
    player.long(3)
    player.tap(1)
    share(player)
    player.tap(1, 1)
    calendar(player)
    player.choose("Daily")
    if player.screen == "Today":
        player.tap(5)
    player.play("1oD")
    player.menu("Read the sheet")
    player.tap(1)
    player.choose("Give up")
    player.choose("Yes")
    player.tap(1)
    player.use_code()
    moves = bot_moves(player.record.table)
    for move in moves[:-1]:
        player.play(move)
        if move in "ACEL0":
            player.long(2)
    player.menu("Home")
    player.choose("Practice")
    player.menu("Settings")
    player.tap(1, 1)
    player.long(2)
    player.play(moves[-1])
    player.tap(4)
    player.wait(3000)
    player.tap(4, 4, 3, 4)
    player.check_they_agree()
    player.tap(1)
    retry(player)
    share(player)
    player.tap(1)
    player.check_they_agree()


def calendar(player):
    """From Scores to Home, through a month before, and a move in a past Daily."""
    player.choose("Calendar")
    player.long(2)
    player.tap(2)
    player.check_they_agree()
    player.tap(5)
    player.play("M")
    player.menu("Home")


def share(player):
    """From a result and back, through its QR code."""
    player.tap(2)
    player.come_to_rest()
    player.check_they_agree()
    assert player.screen == "Share"
    player.tap(1)


def worst_move(game):
    return coaching.advise(game).options()[-1].move


def retry(player):
    """From a result and back, through a wrong answer, its hint, and a right one."""
    player.press_label("Retry")
    player.come_to_rest()
    player.make(worst_move(player.game))
    player.come_to_rest()
    player.tap(2)
    player.come_to_rest()
    player.make(coaching.advise(player.game).best.move)
    player.check_they_agree()
    player.tap(5)
    player.menu("Read the sheet")
    player.tap(1)
    player.menu("Done")


def trainer(player):
    """From Home and back, with the trainer stepping in. It must be on."""
    player.choose("Settings")
    player.choose("Steps in")
    player.tap(1)
    player.use_code("000001")
    player.make(worst_move(player.game))
    player.tap(2)
    player.check_they_agree()
    player.long(2)
    player.check_they_agree()
    player.tap(3, 1)
    player.make("0")
    player.tap(5)
    player.menu("Why?")
    player.check_they_agree()
    player.tap(1)
    player.menu("Home")


def together(player):
    """From Home and back, through the games of TOGETHER_BEGUN."""
    player.choose("Pass and play")
    player.tap(3, 3, 1)
    player.menu("How to play")
    player.tap(1, 1)
    for _ in range(2):
        player.tap(5, then=1000)
        player.tap(1)
        player.roll()
        player.open_sheet()
        player.tap(5, then=2000)
    player.tap(2, 2, 1, 1)
    player.choose("Scorepad")
    player.enter_faces("12346")
    player.tap(5)
    player.menu("Wrong score")
    player.tap(4, 5, 5)
    player.menu("Undo")
    for _ in range(2):
        player.enter_faces("22666")
        player.tap(5)
    player.tap(5, 1, 1)
    player.choose("Bob")
    player.choose("Practice")
    player.long(2)
    player.play("M")
    player.tap(1)
    player.choose("Scores")
    player.choose("History")
    player.tap(4, 5, 1, 1, 1)


def rivals(player):
    """From the game of RIVALS_BEGUN to Home, by their reasons, a review and the ladder."""
    for last in (False, True):
        player.tap(5, then=1000)
        player.open_sheet()
        player.tap(5)
        player.let_rivals_play()
        player.check_they_agree()
        player.tap(3 if last else 2)
        for _ in range(3):
            player.come_to_rest()
            player.tap(2)
        player.check_they_agree()
        player.tap(1)
    player.tap(4)
    player.check_they_agree()
    player.tap(4)
    player.come_to_rest()
    player.tap(1)
    retry(player)
    player.tap(1, 1)
    player.long(2)
    player.check_they_agree()
    player.tap(1)
    player.choose("Pass and play")
    player.choose("Rivals")
    player.tap(5, 1, 1)
