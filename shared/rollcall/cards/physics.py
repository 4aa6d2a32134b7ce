"""A throw, simulated in integers: flight, bounces, rolling, and dice hitting dice.

Old records are replayed through this file, so no number in it can ever change.
Lengths are in 1/64 mm and times in steps of 1/120 s, and no product exceeds 30 bits.
"""

from rollcall.shuffling import shuffle

from .hand import (
    AIM_SLOPE,
    CARD_LENGTH,
    CARD_WIDTH,
    DIE_SIZE,
    FIRST_CARD,
    HAND_HEIGHT,
    MM,
    STRAIGHT,
    TILE_SIZE,
)
from .rules import OFF, Die

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .options import Options

    # A die as it is drawn: x, y and height in mm, its top face, and its turn in 30 degree steps.
    Pose = tuple[int, int, int, int, int]

MOST_STEPS = 360  # far more than a throw takes: it bounds the work that a record can ask for
BOUNCE, GAP, HIT = 1, 2, 3

_GRAVITY = 44  # 9.9 m/s/s
_LOFT = 300  # upwards as it leaves the hand: 0.56 m/s
_SETTLED = 70  # a slower rebound is the end of the bouncing
_TOUCHING = (DIE_SIZE + 1) * MM  # dice collide as discs, a little wider than their flats
_TURNS_OVER = 110  # the least knock that tips a die
_GAP_WIDTH = 8 * MM  # a corner can catch in a gap from this wide a band

# In 256ths: the rebound, and the forward speed that a bounce keeps. Then the rolling friction.
_SURFACES = {"wood": (128, 200, 13), "felt": (77, 175, 19), "tile": (150, 210, 11)}
_METAL_REBOUND = 170
# The launch speed at strengths 0, 10, 20 and so on. `tools/cards_bots.py speeds` fitted them.
_SPEEDS = {
    "pf": (0, 327, 635, 918, 1177, 1423, 1651, 1875),
    "pw": (0, 240, 475, 701, 915, 1120, 1313, 1512),
    "pt": (0, 201, 402, 590, 779, 957, 1125, 1302),
    "mf": (0, 354, 682, 980, 1253, 1508, 1750, 1974),
    "mw": (0, 289, 556, 799, 1023, 1229, 1423, 1605),
    "mt": (0, 262, 496, 702, 893, 1060, 1229, 1390),
}


def launch_speed(options: "Options", strength: int) -> int:
    low, high = _SPEEDS[options.code[3:5]][strength // 10 :][:2]
    return low + (high - low) * (strength % 10) // 10


def card_at(x: int, y: int, cards: int) -> int:
    card = (x - FIRST_CARD * MM) // (CARD_LENGTH * MM)
    return card if 0 <= card < cards and abs(y) <= CARD_WIDTH * MM // 2 else OFF


def _length(x: int, y: int) -> int:
    """Within 0.2% of the hypotenuse: a guess, and one step of Newton's method."""
    x = -x if x < 0 else x  # a board is slow to find abs(), max() and min()
    y = -y if y < 0 else y
    guess = x + y * 3 // 8 if x > y else y + x * 3 // 8
    return guess and (guess + (x * x + y * y) // guess) >> 1


class _Body:
    def __init__(self, x: int, y: int, face: int) -> None:
        self.x = x
        self.y = y
        self.face = face
        self.z = self.vx = self.vy = self.vz = 0
        self.moving = self.tumbling = False

    def pose(self) -> "Pose":
        face, turn = self.face, 0
        if self.tumbling and (self.z or abs(self.vx) + abs(self.vy) > 50):
            rolled = (self.x + self.y) // (7 * MM)
            face, turn = (0, 1, 2, 5, 4, 3)[(rolled // 2 + face) % 6] + 1, rolled % 3
        return self.x // MM, self.y // MM, self.z // MM, face, turn


class Throw:
    """Throw number `number` of the game with this seed, from the moment it leaves the hand."""

    def __init__(
        self, options: "Options", seed: int, number: int, lying: "list[Die]", aim: int, speed: int
    ) -> None:
        self._cards = options.cards
        self._state = seed
        self._number = number
        self._rebound, self._grip, self._friction = _SURFACES[options.surface]
        if options.weight == "metal":
            self._rebound = self._rebound * _METAL_REBOUND >> 8
        self._tiled = options.surface == "tile"
        self.steps = 0
        self.event = 0  # the loudest of BOUNCE, GAP and HIT since a watcher last cleared it
        # The face is drawn before anything moves, so no way of throwing can favour one.
        thrown = _Body(0, 0, self._draw() % 6 + 1)
        thrown.vx = speed
        thrown.vy = (speed * (aim - STRAIGHT) + AIM_SLOPE // 2) // AIM_SLOPE
        thrown.z, thrown.vz = HAND_HEIGHT * MM, _LOFT
        thrown.moving = thrown.tumbling = True
        self._bodies = [_Body(die.x, die.y, die.face) for die in lying] + [thrown]

    def step(self) -> bool:
        """Move on by 1/120 s. False means that every die had already stopped."""
        if self.steps == MOST_STEPS:
            return False
        moved = False
        bodies = self._bodies
        for body in bodies:
            if body.moving:
                moved = True
                self._move(body)
                for other in bodies:
                    if other is not body and -_TOUCHING < other.x - body.x < _TOUCHING:
                        self._collide(body, other)
        self.steps += moved
        return moved

    def poses(self) -> "list[Pose]":
        return [body.pose() for body in self._bodies]

    def finish(self) -> "list[Die]":
        """Every die at rest, the new one last."""
        while self.step():
            pass
        return [Die(card_at(b.x, b.y, self._cards), b.face, b.x, b.y) for b in self._bodies]

    def _draw(self) -> int:
        self._state = shuffle(self._state, self._number)
        return self._state

    def _move(self, body: _Body) -> None:
        x = body.x
        y = body.y
        body.x = x + body.vx
        body.y = y + body.vy
        if body.z or body.vz:
            body.vz -= _GRAVITY
            body.z += body.vz
            if body.z <= 0:
                self._bounce(body)
            return
        speed = _length(body.vx, body.vy)
        slower = speed - self._friction
        if slower <= 0:
            body.vx = body.vy = 0
            body.moving = body.tumbling = False
            return
        body.vx = (body.vx * slower + (speed >> 1)) // speed
        body.vy = (body.vy * slower + (speed >> 1)) // speed
        if self._tiled and self._in_gap(body.x, body.y) and not self._in_gap(x, y):
            self._deflect(body)

    def _bounce(self, body: _Body) -> None:
        rebound = -body.vz * self._rebound >> 8
        body.z = 0
        body.vz = rebound if rebound > _SETTLED else 0
        body.vx = body.vx * self._grip + 128 >> 8
        body.vy = body.vy * self._grip + 128 >> 8
        # A cube lands on an edge or a corner, which sends some of the rebound sideways.
        most, bits = rebound * (_length(body.vx, body.vy) + 200) // 3600, self._draw()
        body.vx += bits % (2 * most + 1) - most
        body.vy += (bits >> 15) % (2 * most + 1) - most
        self.event = max(self.event, BOUNCE)
        if self._tiled and self._in_gap(body.x, body.y):
            self._deflect(body)

    def _in_gap(self, x: int, y: int) -> bool:
        """Gaps cross at TILE_SIZE apart, either side of the row's middle. Cards cover them."""
        size, half = TILE_SIZE * MM, _GAP_WIDTH // 2
        near = (x + half) % size < _GAP_WIDTH or (y + size // 2 + half) % size < _GAP_WIDTH
        return near and card_at(x, y, self._cards) == OFF

    def _deflect(self, body: _Body) -> None:
        """A gap turns a die by up to 15 degrees, and never speeds it up."""
        vx, vy, turn = body.vx, body.vy, self._draw() % 129 - 64
        onward = 253 - turn * turn // 512  # just under the cosine; both are in 256ths
        body.vx = vx * onward - vy * turn + 128 >> 8
        body.vy = vy * onward + vx * turn + 128 >> 8
        self.event = max(self.event, GAP)

    def _collide(self, body: _Body, other: _Body) -> None:
        dx = other.x - body.x
        dy = other.y - body.y
        if abs(dy) >= _TOUCHING or abs(other.z - body.z) >= DIE_SIZE * MM:
            return
        dx = dx or 1
        apart = _length(dx, dy)
        if apart >= _TOUCHING:
            return
        # Dice never rest on each other: each gives way by half of the overlap.
        push = (_TOUCHING - apart) // 2 + 2
        closing = ((body.vx - other.vx) * dx + (body.vy - other.vy) * dy) // apart
        knock = max(0, closing) * 4 // 5  # equal masses, with a restitution of 0.6
        for one, sign in ((other, 1), (body, -1)):
            one.x += sign * (push * dx // apart)
            one.y += sign * (push * dy // apart)
            one.vx += sign * (knock * dx // apart)
            one.vy += sign * (knock * dy // apart)
            one.moving = True
        if knock:
            self.event = HIT
        if knock > _TURNS_OVER and not other.tumbling:
            other.tumbling = True
            other.face = self._draw() % 6 + 1
            other.vz = knock // 2
