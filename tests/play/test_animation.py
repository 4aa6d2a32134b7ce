"""The README's animation: a turn of the firmware, filmed in the simulator's window."""

from pathlib import Path

import pygame
import pytest
from PIL import Image, ImageSequence

from tests.pins import Pins
from tests.play.desk import Desk
from tests.player import Player

ANIMATION = Path(__file__).parents[2] / "docs/pictures/turn.gif"
MOST_BYTES = 400_000
FRAME_MS = 50
# Four rounds in. The dice are 2 2 2 3 5, and the coach's holds lead to five alike.
GAME = "S1P000046-opG6uBhhEccA"

Box = tuple[int, int, int, int]
Shot = tuple[Image.Image, int]  # a picture, and the ms for which it stays


class Film:
    """Works the keyboard, and keeps every picture that the window shows meanwhile."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.shots: list[Shot] = []

    def watch(self, ms: int) -> None:
        for _ in range(ms // FRAME_MS):
            picture, shown = self._desk.picture(), 0
            if self.shots and self.shots[-1][0] == picture:
                shown = self.shots.pop()[1]
            self.shots.append((picture, shown + FRAME_MS))
            self._desk.player.wait(FRAME_MS)

    def press(self, *names: str, then: int) -> None:
        for name in names:
            for kind, ms in ((pygame.KEYDOWN, 150), (pygame.KEYUP, 250)):
                pygame.event.post(pygame.event.Event(kind, key=pygame.key.key_code(name)))
                self.watch(ms)
        self.watch(then)


def film_a_turn(desk: Desk) -> list[Shot]:
    film = Film(desk)
    film.watch(900)
    film.press("h", then=1800)
    film.press("1", "2", "3", then=200)
    film.press("space", then=1100)
    film.press("4", then=200)
    film.press("space", then=2200)
    film.press("return", then=600)
    film.press("return", then=2800)
    return film.shots


def read(path: Path) -> list[Shot]:
    with Image.open(path) as gif:
        return [
            (each.convert("RGB"), each.info["duration"]) for each in ImageSequence.Iterator(gif)
        ]


def fewer_colours(picture: Image.Image, display: Box) -> Image.Image:
    """A GIF has 256. The case's smooth lettering gives some up, so that the display stays exact."""
    reduced = picture.quantize(128).convert("RGB")
    reduced.paste(picture.crop(display), display)
    return reduced.quantize(255)


def write(path: Path, shots: list[Shot], display: Box) -> None:
    first, *rest = (fewer_colours(picture, display) for picture, _ in shots)
    first.save(path, save_all=True, append_images=rest, duration=[ms for _, ms in shots], loop=0)


def within(box: Box, shots: list[Shot]) -> list[tuple[bytes, int]]:
    return [(picture.crop(box).tobytes(), ms) for picture, ms in shots]


@pytest.mark.pinned
@pytest.mark.usefixtures("no_real_window")
def test_the_readmes_animation_is_of_this_version(pins: Pins) -> None:
    player = Player(settings={"mode": "practice", "practice": GAME})
    desk = Desk(player)
    desk.window.resize((736, 764))
    shots = film_a_turn(desk)
    assert player.game.sheet[-2] == 50, "the film no longer ends with a Roll Call"
    display = desk.window.case.display
    box = (*display.topleft, *display.bottomright)
    if pins.recording:
        write(ANIMATION, shots, box)
    # Only the display is compared: the case's lettering varies with the PC's font renderer.
    same = within(box, read(ANIMATION)) == within(box, shots)
    assert same, "if this is meant, run: make screens"
    assert ANIMATION.stat().st_size < MOST_BYTES
