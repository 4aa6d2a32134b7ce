"""A walk through every screen. The pinned pictures, and those in the docs, come from here."""

from rollcall.sheet import LINES, Game, daily_table
from rollcall_firmware.kernel.buttons import ROLL_KEY
from rollcall_firmware.kernel.keymap import LONG, NEXT, ROLL
from rollcall_host import coaching
from tests.firmware.regular import FIVE_ALIKE_NEXT, regular
from tests.games import bot_moves
from tests.player import Flash, Player

# On this date the bot scores a Roll Call, an extra 100 and the bonus.
LUCKY_DATE = (2027, 5, 25)
SITE = "https://example.org/RollCall/"


def _until(player, moves, happened):
    """Skip to just before the first score after which `happened` is true of the game."""
    game = Game(player.record.table)
    for count, move in enumerate(moves):
        game.play(move)
        if happened(game):
            player.skip_to(moves[len(player.game.moves) : count])
            return LINES[ord(move) - ord("A")]
    raise AssertionError("it never happens in this game")


def scenes(build):
    """Yield each scene's name, and the player who is looking at it."""
    player = Player(build, LUCKY_DATE)
    moves = bot_moves(daily_table(*LUCKY_DATE))
    yield "home", player
    player.choose("How to play")
    yield "rules", player
    player.tap(1)
    player.choose("Tips")
    yield "tips", player
    player.tap(1, 1)
    player.choose("Daily")
    yield "first-roll", player
    player.long(2)
    yield "refused", player

    player.skip_to(moves[: [i for i, move in enumerate(moves) if move.isupper()][4] + 1])
    holds = int(moves[len(player.game.moves)], 32)
    player.hold(holds)
    yield "play", player
    player.hold(31)
    player.roll()
    yield "all-held", player
    player.hold(holds)
    roll = player.key_for(ROLL) if player.app.keymap.legend else ROLL_KEY
    player.press_key(roll % LONG, held=10 if roll < LONG else 410, then=10)
    yield "tumble", player
    player.wait(1000)
    player.open_sheet()
    yield "choosing", player
    player.tap(1)
    player.play(moves[len(player.game.moves)])
    yield "no-rolls-left", player
    player.long(3)
    yield "menu", player
    player.choose("Give up")
    yield "give-up", player
    player.tap(1, 1)

    for name, happened in CHEERS:
        player.select(_until(player, moves, happened))
        if name == "extra":
            yield "before-extra", player
        player.tap(5, then=250)
        yield name, player
        player.wait(2000)
    player.finish()
    yield "result", player
    player.board.site = SITE
    player.tap(2)
    yield "share", player
    player.tap(1)
    player.long(3)
    player.tap(4)
    yield "final-sheet", player
    player.tap(1, 1)
    yield "home-done", player
    player.choose("Daily")
    yield "played", player
    player.press_label("Replay")
    yield "replay-offer", player
    player.choose("Play a replay")
    yield "replay", player
    player.menu("Home")
    today, player.clock.date = player.clock.date, (2026, 11, 30)
    player.choose("Daily")
    yield "later-played", player
    player.choose("That date is wrong")
    yield "wrong-date", player
    player.clock.date = today
    player.tap(1, 1)
    player.choose("Scores")
    yield "scores", player
    player.choose("History")
    yield "history", player
    player.tap(1, 1)
    player.choose("Settings")
    yield "settings", player
    player.choose("Self test")
    yield "button-test", player
    for key in player.board.fitted:
        player.press_key(key)
    yield "display-test", player
    player.tap(1, 5)
    yield "findings", player

    player = Player(build, None)
    player.choose("Daily")
    yield "date", player
    flash = Flash()
    flash.file = None
    yield "not-saving", Player(build, flash=flash)
    yield from _coached(build)
    yield from _regular(build)
    yield from _accessible(build)


def _coached(build):
    player = Player(build, settings={"trainer": 1})
    player.choose("Practice")
    yield "practice", player
    player.menu("Enter a code")
    player.tap(4, 4, 3, 2, 3)
    yield "code", player
    player.tap(1, 1)
    player.long(2)
    yield "hint", player
    player.long(2)
    yield "why", player
    player.tap(3)
    yield "why-sums", player
    player.tap(1)
    player.menu("Settings")
    for _ in range(3):
        player.choose("Steps in")
    yield "steps-in-setting", player
    player.tap(1, 1, 2)
    player.roll()
    yield "steps-in", player
    player.tap(2)
    yield "shown", player
    player.roll()
    yield "trainer", player
    player.app.session.change("limit", 0)
    player.roll()
    player.long(2)
    yield "hint-line", player
    player.long(2)
    yield "why-line", player
    player.tap(1)
    player.long(2)
    player.tap(4)
    yield "hint-elsewhere", player
    player.tap(2)
    player.tap(5, then=2000)
    player.finish()
    player.board.set_key(player.key_for(NEXT), True)
    player.board.set_key(player.key_for(NEXT), False)
    while getattr(player.app.screen, "done", 0) < 6 or player.app.dirty:
        player.app.step()
    yield "reviewing", player
    player.wait(1)
    yield "review", player
    player.wait(400)  # or the next press would be taken for a slip
    _next_section(player)
    yield "rounds", player
    _next_section(player)
    yield "mistake", player
    player.tap(3)
    yield "mistake-sums", player
    player.tap(1)
    player.tap(2)
    yield "share-no-site", player
    player.tap(1)
    player.press_label("Retry")
    yield "retry", player
    player.select(player.game.open_lines[0])
    player.tap(5)
    yield "retry-wrong", player
    player.tap(1)
    player.make(coaching.advise(player.game).best.move)
    yield "retry-right", player
    player.tap(5)
    player.long(3)
    yield "retry-menu", player
    while player.screen == "Question":
        player.choose("Skip")
        player.long(3) if player.screen == "Retry" else None
    yield "retry-done", player


def _regular(build):
    player = regular(build)
    yield "home-week", player
    player.tap(4, 4)
    yield "home-together", player
    player.choose("Calendar")
    yield "calendar", player
    player.tap(2, 2)
    player.long(2)
    yield "calendar-earlier", player
    player.tap(1)
    player.choose("Daily")
    player.finish(then=500)
    yield "milestone", player
    player = regular(build, best=100)
    player.choose("Daily")
    player.finish(then=500)
    yield "new-best", player
    player = Player(build, settings={"practice": FIVE_ALIKE_NEXT[0]})
    player.hold(FIVE_ALIKE_NEXT[1])
    player.roll(then=600)
    yield "five-alike", player
    for name, settings in (("large", {"large": 1}), ("contrast", {"contrast": 1})):
        player = regular(build, **settings)
        yield f"{name}-week", player
        player.choose("Calendar")
        yield f"{name}-calendar", player
        player.tap(2, 5)
        yield f"{name}-result", player
        player.tap(4, 4, 4)
        while not player.app.screen._why:
            player.tap(4)
        yield f"{name}-why", player


def _next_section(player):
    player.tap(3 if player.app.screen.taps[2] else 4)


def _accessible(build):
    player = Player(build, settings={"large": 1, "contrast": 1, "speech": 1})
    yield "large-home", player
    player.choose("Daily")
    yield "large-dice", player
    player.tap(2, 3)
    yield "large-held", player
    player.select("three_kind")
    yield "large-line", player
    player.menu("Home")
    player.choose("Practice")
    player.long(2)
    yield "large-hint", player
    player.menu("Home")
    player.choose("Daily")
    player.select("three_kind")
    player.menu("Settings")
    yield "large-settings", player
    player.choose("Large view")
    player.tap(1, 1)
    yield "contrast", player


CHEERS = (
    ("bonus", lambda game: game.bonus),
    ("roll-call", lambda game: game.sheet[11]),
    ("extra", lambda game: game.extras),
)
