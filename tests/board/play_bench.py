"""A tour of every mode on the emulated Pico, timing every press or weighing the heap."""

from collections import defaultdict

from rollcall_firmware.kernel.buttons import LONG_PRESS_MS
from rollcall_host.linker.program import file_name
from tests.board import tours
from tests.board.twins import TODAY, Twins, ask, kit_of, log_with_dailies
from tests.rivals.table import against
from tests.together.family import begun, saves_of

TAP_MS = 90
_ON_DICE = ("Play", "Party", "Scorepad", "Retry")
_GAMES = (*_ON_DICE, "Throwing", "Referee")
_REVIEWS = (("SheetResult", "ReviewPages"), ("SheetResult", "Retry"))
_OPENERS = ("Home", "Modes", "Today", "CodeFields", "Calendar")
_IN_PROGRESS = {"practice": "S1P000000-" + "".join("37" + line for line in "ABCDEFGHIJKL")}
_STARTS = {
    "Home": {},
    "Practice, in its last round": _IN_PROGRESS,
    "Cards, two throws in": {"cards": "C1C334pt10000B-UKUK"},
    "Cards, before its last throw": {"cards": "C1C334pw11N0ry-TIVQVKZP.PVWTWVUaSa"},
    "Table": {"table": "C1T334pw1-5.C.J."},
    "Pass and play for two, in round 7": begun("party", 2, 12),
    "Pass and play for six, in the last turn": begun("party", 6, 89, "yatzy"),
    "Five rivals, in the last round": against("bbcsp", 72),
    "The scorepad for six, in the last turn": begun("pad", 6, 89, "yatzy"),
}


class Household(Twins):
    """Six players, a full log, and a game of each kind begun."""

    def __init__(self, build, chip, settings):
        settings = tours.CARDS_BEGUN | tours.TOGETHER_BEGUN | settings
        flash = saves_of(6, log_with_dailies())
        super().__init__(build, flash=flash, settings=settings, shortcuts=True, chip=chip)


class Timed(Household):
    """Sorts what it measures by kind, as lists of (figure, what was done)."""

    _coach_worked = False

    def __init__(self, build, chip, settings):
        super().__init__(build, chip, settings)
        self.figures = defaultdict(list)
        opens = self.app.open

        def noting(screen, *quietly):
            trending = type(screen).__name__ == "Calendar" and None in screen.view.costs
            self._coach_worked = trending or getattr(screen, "_judging", False)
            opens(screen, *quietly)

        self.app.open = noting

    def press_key(self, key, held=60, then=400):
        pico, long = self.pico, held > LONG_PRESS_MS[1]
        before, pointer = (self.app.screen, self._game_state()), self.app.screen.pointer
        at_once = key >= self.app.keymap.at_once
        self.hear_out()
        hinted = self._hinted()
        pico.take_draws()
        pressed = pico.ms
        self.set_key(key, True)
        self.wait(1500 if long else TAP_MS)
        while_down = pico.take_draws()
        decided = pressed + long * LONG_PRESS_MS[1] if long or at_once else pico.ms
        self.set_key(key, False)
        self.wait(1)
        self.come_to_rest()
        after = pico.take_draws()
        last = (while_down if long else after).last_ms or while_down.last_ms
        what = f"{type(before[0]).__name__}, key {self.app.keymap.name(key)}, to {self.screen}"
        self.figures["first"].append(((while_down.first_ms or after.first_ms) - pressed, what))
        kind = self._kind(*before)
        if kind == "other" and self._hinted() and not hinted:
            kind = "hint"
        if kind == "other" and self.screen in _ON_DICE and pointer != self.app.screen.pointer:
            kind, last = "hold", while_down.last_ms if at_once else last  # before the release
        self.figures[kind].append((last - decided, what))
        if self.app.session.setting("speech") and before[0] is not self.app.screen:
            ms = self._first_sound(decided)
            self.figures["opening word" if ms else "silent"].append((ms - decided, what))

    def _hinted(self):
        return self.screen in _ON_DICE and self.app.screen.view.hint

    def _first_sound(self, since):
        audio = self.pico.take_audio()
        return next((ms for ms, duty in zip(*audio, strict=True) if ms > since and duty != 0.5), 0)

    def _game_state(self):
        if self.screen not in _ON_DICE:
            return None
        turn = self.game, self.screen == "Party" and self.app.screen.waiting
        return self.game.moves, self.game.holds, turn

    def _kind(self, screen, state):
        if screen is not self.app.screen:
            # These first show a progress bar.
            if (type(screen).__name__, self.screen) in _REVIEWS:
                return "review"
            if self.screen == "Share":
                return "code"
            if self._coach_worked:  # behind a screen that was already in use
                return "verdict" if self.screen == "SheetResult" else "trend"
            opens = type(screen).__name__ in _OPENERS and self.screen in _GAMES
            return (
                "game"
                if opens
                or type(screen).__name__ == "History"
                and self.screen in ("CardsResult", "Ranking")
                else "screen"
            )
        if state == self._game_state() or self.screen not in _ON_DICE:
            return "other"
        if state[2] != self._game_state()[2]:  # a turn ends or begins, and all is new
            return "screen"
        return "hold" if state[0] == self.game.moves else "move"


class Weighed(Household):
    """Asks for the free heap on each new screen, and after each long press."""

    def __init__(self, build, chip, settings):
        super().__init__(build, chip, settings)
        self.figures = []

    def let_rivals_play(self):
        """It asks in each of their pauses."""
        while self.screen == "Watching" or self.screen == "Party" and self.record.rival:
            self.wait(500)
            if self.screen == "Watching":
                self.figures.append((self.memory(), "watching > Watching"))
        super().let_rivals_play()

    def press_key(self, key, held=60, then=400):
        before = self.app.screen
        super().press_key(key, held, then)
        self.come_to_rest()
        if self.app.screen is not before or held > 60 or self.screen == "Throwing":
            scenes = [file_name(route.scene) for route in self.app.routes]
            self.figures.append((self.memory(), " > ".join([*scenes, self.screen])))


def timings(build, chip, settings):
    with Timed(build, chip, settings) as player:
        player.menu("Home")
        tours.sheet(player)
        tours.cards(player)
        tours.together(player)
        return player.figures


def start_ms(build, chip):
    """From the start of code.py to the last pixel of each first screen, with a full log."""
    figures = {}
    for name, saves in _STARTS.items():
        flash = (
            saves_of(6, log_with_dailies())
            if "party" in saves or "pad" in saves
            else log_with_dailies()
        )
        date = TODAY if kit_of(build).i2c else None  # told later, it would draw Home again
        with Twins(build, date, flash, saves | {"speech": 1}, chip=chip) as twins:
            drawn = [command.ms for command in twins.pico.display_commands()]
            figures[name] = drawn[-1] - twins.pico.times_of("code.py output")[0]
    return figures


def idle_percent(build, chip):
    with Twins(build, settings=_IN_PROGRESS, chip=chip) as twins:
        before = twins.pico.busy_ms
        twins.pico.run(10_000)
        return (twins.pico.busy_ms - before) / 100


def heap(build, chip, settings):
    """What `memory` says on each screen, with the way to that screen."""
    with Weighed(build, chip, settings) as player:
        ask(player.pico, "narrate")
        ask(player.pico, "scores 999")
        player.menu("Home")
        tours.cards(player)
        player.choose("Settings")
        tours.self_test(player)
        player.tap(1)
        tours.sheet(player)
        tours.together(player)
        tours.trainer(player)
        player.choose("Cards")
        player.choose("Start")
        player.tap(5)  # the two now have different dice
        player.wait(2500)
        player.menu("Settings")
        tours.self_test(player)
        return player.figures


def heap_with_rivals(build, chip, settings):
    with Weighed(build, chip, settings | tours.RIVALS_BEGUN) as player:
        ask(player.pico, "narrate")
        tours.rivals(player)
        return player.figures


def thought_ms(build, chip):
    """How long the core works after a rival's first frame, in a first turn and in one to win."""
    figures = []
    for turns in (1, 77):
        saves = against("bbcsp", turns) | {"animation": 0, "sounds": 0}
        with Twins(build, None, saves_of(6), saves, chip=chip) as twins:
            pico, idle = twins.pico, 0
            pico.take_draws()
            while not pico.take_draws().pixels:
                pico.run(20)
            pico.settle(100)
            drawn = worked = pico.display_ms
            while idle < 100 and pico.display_ms == drawn:
                busy = pico.busy_ms
                pico.run(10)
                idle = 0 if pico.busy_ms - busy > 8 else idle + 10
                worked = worked if idle else pico.ms
            figures.append(worked - drawn)
    return figures
