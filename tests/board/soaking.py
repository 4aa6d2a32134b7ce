"""A handheld that is short of heap, and the checks that every soak of it must pass."""

from rollcall.words.coach import NO_COACH
from rollcall_firmware.kernel.keymap import CHOOSE, NEXT
from tests.board.ear import Ear
from tests.board.harness import DATA
from tests.board.twins import Twins, ask, come_to_rest, evaluate, key_pin, log_with_dailies, memory
from tests.together.family import saves_of

HELD_BACK = 12_000  # nearly twice what CircuitPython 10.3 should take. The probe takes 700 more
EVERYTHING_ON = {"speech": 1, "trainer": 1, "volume": 5}  # at which the ear knows the words
_ONWARDS = (NEXT, CHOOSE, CHOOSE)  # pressed more often, to get deeper in
_REQUESTS = ("game", "hello", "players", "scores 995", "date")
_FRAME_MS = 450
_CHECK_EVERY = 25  # presses


class Soak(Twins):
    """Waits for each new screen, which takes the Pico longer than the simulator.

    It fails for any MemoryError, caught or not, and for a word that is cut or stutters.
    """

    def __init__(self, build="pico-tft", players=1, **settings):
        self.changes, self._presses, self._ear, self._seen = 0, 0, Ear(), []
        self._checked_ms = 0
        self._settings = {name: settings.get(name, on) for name, on in EVERYTHING_ON.items()}
        super().__init__(
            build,
            flash=saves_of(players, log_with_dailies()) if players > 1 else log_with_dailies(),
            settings=EVERYTHING_ON | settings,
            shortcuts=True,
            probe=True,
            held_back=HELD_BACK,
            flash_time=True,
        )
        self.hear_out()
        ask(self.pico, "narrate")

    def __exit__(self, error, *_):
        with self.pico:
            if not error:
                self.check()
                speaks = self.app.sound.can_speak and self._settings["speech"]
                assert self._ear.whole or not speaks, "no word was heard"
                free, largest, _ = map(min, zip(*self._seen, strict=True))
                print(f"\n{self._presses} presses, {self._ear.whole} whole words;", end=" ")
                print(f"least free heap seen {free}, least largest block {largest}")

    def set_key(self, key, down):
        self._ear.interruptions += [self.pico.ms] * down
        super().set_key(key, down)

    def press_key(self, key, held=60, then=400):
        before = self.app.screen
        super().press_key(key, held, then)
        self._presses += 1
        if self.app.screen is not before:
            self.changes += 1
            self.come_to_rest()
        if self._presses % _CHECK_EVERY == 0:
            self.check()

    def take_audio(self):
        audio = super().take_audio()
        self._ear.add(audio)
        return audio

    def evaluate(self, expression):
        """Compiling it would break a word."""
        self.let_rivals_play()
        return evaluate(self.pico, expression)

    def check(self):
        """Return what `memory` says."""
        pico = self.pico
        self.let_rivals_play()
        assert "Traceback" not in pico.console and not pico.resets, pico.console[-1500:]
        assert not pico.times_of(NO_COACH, DATA) and not pico.times_of("Saving error", DATA)
        # Words that come with no press, as after a progress bar. Their line follows their frame.
        said = pico.times_of("say ", DATA)
        self._ear.interruptions += [ms - _FRAME_MS for ms in said if ms > self._checked_ms]
        self._checked_ms = pico.ms
        assert not (faults := self._ear.faults()), faults
        self._seen.append(memory(pico))
        assert self._seen[-1].short == 0
        return self._seen[-1]

    def press_at_random(self, presses, chance, start="app.home()"):
        """On the Pico alone, with a request on the data port now and then."""
        pico, keymap = self.pico, self.app.keymap
        keys = [*range(keymap.needed), *map(keymap.press_for, _ONWARDS)]
        settings = ", ".join(f"app.session.change{it!r}" for it in self._settings.items())
        for count in range(presses):
            if count % 100 == 0:
                self.evaluate(f"{settings}, {start}")
                come_to_rest(pico)
            self._ear.interruptions.append(pico.ms)
            pico.press(key_pin(self.build, chance.choice(keys)), chance.choice((60, 60, 500)))
            pico.run(chance.choice((100, 400, 900)))
            if chance.random() < 0.1:
                ask(pico, chance.choice(_REQUESTS))
            self._presses += 1
            if self._presses % _CHECK_EVERY == 0:
                self.check()
