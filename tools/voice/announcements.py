"""Announcements from seeded games, and what the firmware would play for each."""

import random
from collections.abc import Iterator

import numpy as np

from rollcall import calendar
from rollcall.play.sheet import Scored
from rollcall.sheet import LINES, Game
from rollcall.sheet.table import practice_table
from rollcall.words import sheet as narration
from rollcall_firmware.kernel.interfaces.speaker import Samples
from rollcall_firmware.kernel.sound import Sound
from rollcall_firmware.kernel.sound.speech import BUFFER_SIZE, SILENCE

from .synthesis import Audio

SETTINGS = {"speech": 1, "sounds": 1, "volume": 4}  # a new handheld's, with speech turned on
BLOCK = 320  # samples; on a board each clip starts with one of the mixer's blocks


def announcements(seed: int, games: int) -> Iterator[tuple[str, str]]:
    """Pairs of an effect, or "", and words. Each game gives 26, and names every line once."""
    chance = random.Random(seed)
    for _ in range(games):
        game = Game(practice_table(f"{chance.randrange(10**6):06}"))
        date = (chance.randint(2026, 2035), chance.randint(1, 12), chance.randint(1, 28))
        yield "", f"Daily, {calendar.spoken(date)}."
        for turn, line in enumerate(chance.sample(range(len(LINES)), len(LINES))):
            die = chance.randrange(5)
            game.toggle(die)
            if turn % 4 == 1:
                yield "hold", narration.toggled(game, die)
            game.roll()
            if turn % 4 == 2:
                yield "roll", narration.rolled(game)
            if turn % 4 == 3:
                yield "", f"Expect {chance.randint(1200, 3400) / 10}."
            offer, terse = (narration.selected(game, line, short) for short in (False, True))
            scored = narration.scored(Scored(game, line))
            follows = narration.ending(game) + "." if game.over else narration.new_round(game)
            yield chance.choice(
                [
                    ("", offer),
                    ("", terse),
                    ("", narration.reading(game, line) + "."),
                    ("score", f"{scored} {follows}"),
                ]
            )
        yield "", narration.bonus_progress(game)
        yield "", f"Final score {game.total}."
        yield "", f"Best {chance.randint(150, 450)}. Average {chance.randint(100, 299)}."


def mixed(samples: Samples, level: float) -> Audio:
    """Scaled and spaced as by a board's 8-bit mixer."""
    swing = np.frombuffer(samples, np.uint8).astype(float) - SILENCE
    return np.pad(np.floor(swing * level) / SILENCE, (0, -len(samples) % BLOCK))


class _Recorder:
    """A Speaker that keeps what a board would play."""

    speaks = True

    def __init__(self) -> None:
        self.parts: list[Audio] = []

    def play(self, samples: Samples, level: float) -> None:
        self.parts.append(mixed(samples, level))

    def beep(self, samples: Samples) -> None:
        raise RuntimeError("there are no clips: run make_clips first")

    def due_in(self) -> int:
        return 0

    def stop(self) -> None:
        self.parts.clear()

    def rest(self) -> int:
        return 0


def assemble(effect: str, words: str, volume: int = SETTINGS["volume"]) -> Audio:
    recorder, buffer = _Recorder(), memoryview(bytearray(BUFFER_SIZE))
    sound = Sound(recorder, (SETTINGS | {"volume": volume}).__getitem__, buffer)
    if effect:
        sound.effect(effect)
    sound.say(words)
    while sound.busy:
        sound.step()
    return np.concatenate(recorder.parts)
