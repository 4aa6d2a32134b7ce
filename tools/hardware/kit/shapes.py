"""How a part is described. Lengths are millimetres.

A part is seen from above its own side of the board: x to the right, y up, z off the board.
"""

from dataclasses import dataclass
from math import cos, radians, sin
from typing import NamedTuple

Point = tuple[float, float]


class Pad(NamedTuple):
    number: str  # "" for a lug, which only holds the part
    name: str
    x: float
    y: float
    drill: float = 1.0
    size: float = 1.7


class Block(NamedTuple):
    """An upright box with rounded corners, by its middle."""

    name: str
    colour: str
    x: float
    y: float
    width: float
    depth: float
    bottom: float
    top: float
    radius: float = 0

    @property
    def corners(self) -> list[Point]:
        signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        return [(self.x + i * self.width / 2, self.y + j * self.depth / 2) for i, j in signs]


class Text(NamedTuple):
    words: str
    x: float
    y: float
    size: float = 1.0
    turn: int = 0


@dataclass(frozen=True)
class Kind:
    """Something to buy."""

    name: str  # of its footprint and symbol
    title: str
    maker: str
    number: str  # the maker's
    pads: tuple[Pad, ...]
    blocks: tuple[Block, ...]  # the first is its outline
    lines: tuple[list[Point], ...] = ()  # on the silkscreen
    texts: tuple[Text, ...] = ()

    @property
    def outline(self) -> Block:
        return self.blocks[0]

    @property
    def height(self) -> float:
        return max(block.top for block in self.blocks)

    def block(self, name: str) -> Block:
        return next(block for block in self.blocks if block.name == name)


def disc(name: str, colour: str, across: float, bottom: float, top: float) -> Block:
    return Block(name, colour, 0, 0, across, across, bottom, top, across / 2)


def frame(left: float, bottom: float, right: float, top: float) -> list[Point]:
    return [(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]


def ring(x: float, y: float, radius: float) -> list[Point]:
    turns = (radians(angle) for angle in range(0, 361, 10))
    return [(x + radius * cos(turn), y + radius * sin(turn)) for turn in turns]


def around(block: Block) -> list[Point]:
    return [*block.corners, block.corners[0]]
