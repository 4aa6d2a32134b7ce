"""A tour of the sheet game on the emulated Pico, timing every press or weighing the heap."""

from collections import defaultdict

from rollcall_firmware.shell.buttons import LONG_PRESS_MS, ROLL_KEY
from tests.board.twins import Twins, ask, evaluate, full_log
from tests.games import bot_moves

TAP_MS = 90
_IN_PROGRESS = {"practice": "S1P000000-" + "".join("37" + line for line in "ABCDEFGHIJKL")}


class Timed(Twins):
    """Sorts what it measures by kind, as lists of (figure, what was done)."""

    def __init__(self, build, settings, **options):
        super().__init__(build, flash=full_log(), settings=settings, shortcuts=True, **options)
        self.figures = defaultdict(list)

    def press_key(self, key, held=60, then=400):
        pico, long = self.pico, held > LONG_PRESS_MS[1]
        before = self.app.screen, self._game_state()
        pico.take_draws()
        pressed = pico.ms
        self.set_key(key, True)
        self.wait(1500 if long else TAP_MS)
        while_down = pico.take_draws()
        decided = pressed + long * LONG_PRESS_MS[1] if long or key >= ROLL_KEY else pico.ms
        self.set_key(key, False)
        self.wait(1)
        self.come_to_rest()
        after = pico.take_draws()
        last = (while_down if long else after).last_ms or while_down.last_ms
        what = f"{type(before[0]).__name__}, key {key + 1}, to {self.screen}"
        self.figures["first"].append(((while_down.first_ms or after.first_ms) - pressed, what))
        self.figures[self._kind(*before)].append((last - decided, what))

    def _game_state(self):
        return self.screen == "Play" and (self.game.moves, self.game.holds)

    def _kind(self, screen, state):
        if screen is not self.app.screen:
            # A review shows its progress while the coach plays the whole game.
            reviewed = (type(screen).__name__, self.screen) == ("Result", "Pages")
            return "review" if reviewed else "screen"
        if state == self._game_state():
            return "other"
        return "hold" if state[0] == self.game.moves else "move"


class Weighed(Twins):
    def __init__(self, build, settings):
        super().__init__(build, flash=full_log(), settings=settings, shortcuts=True, probe=True)
        self.figures = []

    def press_key(self, key, held=60, then=400):
        before = self.app.screen
        super().press_key(key, held, then)
        self.come_to_rest()
        if self.app.screen is not before or self.screen == "Play" and held > 60:
            while evaluate(self.pico, "app.sound.busy"):
                self.wait(1000)
            self.figures.append((evaluate(self.pico, "free()"), self.screen))


def tour(player):
    for row in ("How to play", "Tips", "Settings"):
        player.choose(row)
        player.tap(4, 1)
    player.choose("Scores")
    player.choose("History")
    player.tap(3, 5, 2, 1, 1, 1, 1)
    player.choose("Daily")
    player.play("1oD")
    player.menu("Read the sheet")
    player.tap(1)
    player.choose("Give up")
    player.choose("Yes")
    player.tap(1)
    player.use_code()
    for move in bot_moves(player.record.table)[:-1]:
        player.play(move)
        if move in "CL":
            player.long(2)
    player.menu("Settings")
    player.tap(1, 1)
    player.long(2)
    player.play(bot_moves(player.record.table)[-1])
    player.tap(4)
    player.wait(3000)
    player.tap(4, 4, 1, 1)
    player.check_they_agree()


def timings(build, settings):
    with Timed(build, settings) as player:
        tour(player)
        return player.figures


def start_ms(build):
    """With a full log, for each first screen."""
    figures = {}
    for name, settings in (("Home", {}), ("a game, speech on", _IN_PROGRESS | {"speech": 1})):
        with Twins(build, flash=full_log(), settings=settings, probe=True) as twins:
            figures[name] = evaluate(twins.pico, "playable_ms")
    return figures


def idle_percent(build):
    with Twins(build, settings=_IN_PROGRESS) as twins:
        before = twins.pico.busy_ms
        twins.pico.run(10_000)
        return (twins.pico.busy_ms - before) / 100


def free_heap(build, settings, narrating, after_cards=False):
    with Weighed(build, settings) as player:
        if after_cards:
            # The two get different dice, so only the Pico plays: a game, a throw, and the menu.
            for request in ("4", "5", "5", "5", "5", "long 3"):
                ask(player.pico, "press " + request)
                player.pico.run(4000)
            assert "mode=cards" in ask(player.pico, "game")[0]
            evaluate(player.pico, "app.board.store.commit({'cards': ''}), app.home()")
        if narrating:
            ask(player.pico, "narrate")
        tour(player)
        return player.figures
