"""Lays the tracks, so that the board follows any change to the pin map.

One net at a time, it finds the cheapest path on a grid, round the copper that is already there.
Ground comes last, and is poured over both sides too. KiCad's own rule check judges the result.
"""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import dist, hypot
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import layout
from ..nets import GROUND, SUPPLIES, Pin
from ..shapes import Point

SIGNAL, SUPPLY = 0.3, 0.8  # a track's width
VIA, VIA_DRILL = 0.9, 0.4
_CLEARANCE = 0.3  # more than the rules ask
_EDGE = 1.5

# A quarter of the Pico's pitch, and in line with its pins, so that a track fits between two.
# Copper is mapped at half steps, so that the middle of each move is checked too.
_HALF_STEP = 2.54 / 8
_FIRST_PIN = layout.BY_NAME["Pico"].pads[0]
_MOVES = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
# Costs, in steps. The front prefers to run across and the back up, so each can cross the other.
_BEND, _CHANGE_SIDE, _AGAINST_THE_GRAIN = 3, 25, 1.35

Cell = tuple[int, int, int]  # side (0 is the front), column, row
Mask = NDArray[np.bool_]


class Track(NamedTuple):
    net: str
    sides: tuple[int, ...]  # both, for a pad or a via
    start: Point
    end: Point
    width: float


@dataclass
class Routes:
    tracks: list[Track] = field(default_factory=list)
    vias: list[Track] = field(default_factory=list)


def _axis(through: float, length: float) -> NDArray[np.float64]:
    places = through + _HALF_STEP * np.arange(-400, 400)
    inside = np.flatnonzero(abs(places) < length / 2 - _EDGE)
    return places[inside[0] + inside[0] % 2 : inside[-1] + 1]


_XS, _YS = _axis(_FIRST_PIN.x, layout.WIDTH), _axis(_FIRST_PIN.y, layout.HEIGHT)


def _place(cell: Cell) -> Point:
    return round(float(_XS[cell[1]]), 4), round(float(_YS[cell[2]]), 4)


def _nearest(x: float, y: float) -> tuple[int, int]:
    return 2 * int(abs(_XS[::2] - x).argmin()), 2 * int(abs(_YS[::2] - y).argmin())


def _free(copper: list[Track], width: float) -> Mask:
    """Where the middle of a track of this width may lie, on each side."""
    free = np.ones((2, len(_XS), len(_YS)), bool)
    for other in copper:
        x, y = _XS[:, None] - other.start[0], _YS[None, :] - other.start[1]
        right, up = np.subtract(other.end, other.start)
        along = np.clip((x * right + y * up) / (right**2 + up**2 or 1), 0, 1)
        away = np.hypot(x - along * right, y - along * up)
        free[list(other.sides)] &= away >= (other.width + width) / 2 + _CLEARANCE
    return free


def _steps(cell: Cell, heading: int, free: Mask, vias: Mask) -> Iterator[tuple[Cell, int, float]]:
    """Each cell that can come next, with its heading and cost. A heading of -1 is any."""
    side, column, row = cell
    for turn in range(8) if heading < 0 else (heading, (heading + 1) % 8, (heading - 1) % 8):
        right, up = _MOVES[turn]
        to = side, column + 2 * right, row + 2 * up
        inside = 0 <= to[1] < len(_XS) and 0 <= to[2] < len(_YS)
        if inside and free[to] and free[side, column + right, row + up]:
            cost = hypot(right, up) * (_AGAINST_THE_GRAIN if (right if side else up) else 1)
            yield to, turn, cost + _BEND * (heading not in (-1, turn))
    if vias[column, row]:
        yield (1 - side, column, row), -1, _CHANGE_SIDE


def _search(starts: set[Cell], goal: tuple[int, int], free: Mask, vias: Mask) -> list[Cell]:
    """The cheapest path, by A*. It is empty if there is none."""
    State = tuple[Cell, int]
    queue: list[tuple[float, float, State, State | None]]
    queue = [(0, 0, (cell, -1), None) for cell in sorted(starts)]
    came_from: dict[State, State | None] = {}
    while queue:
        _, spent, state, before = heapq.heappop(queue)
        if state in came_from:
            continue
        came_from[state] = before
        if state[0][1:] == goal:
            path = [state]
            while earlier := came_from[path[-1]]:
                path.append(earlier)
            return [cell for cell, _ in reversed(path)]
        for cell, heading, cost in _steps(*state, free, vias):
            if (cell, heading) not in came_from:
                hope = spent + cost + dist(cell[1:], goal) / 2
                heapq.heappush(queue, (hope, spent + cost, (cell, heading), state))
    return []


def _corners(path: list[Cell]) -> list[Cell]:
    bends = [
        here
        for before, here, after in zip(path, path[1:], path[2:], strict=False)
        if any(b - a != c - b for a, b, c in zip(before, here, after, strict=True))
    ]
    return [path[0], *bends, path[-1]]


def _join(net: str, pads: list[Track], routes: Routes) -> None:
    width = SUPPLY if net in SUPPLIES else SIGNAL
    others = [each for each in (*pads, *routes.tracks, *routes.vias) if each.net != net]
    own = [pad for pad in pads if pad.net == net]
    free, vias = _free(others, width), np.logical_and(*_free(others + own, VIA))
    joined, *waiting = (_nearest(*pad.start) for pad in own)
    reached = {(side, *joined) for side in (0, 1)}
    while waiting:
        goal = min(waiting, key=lambda pad: min(dist(pad, cell[1:]) for cell in reached))
        waiting.remove(goal)
        path = _search(reached, goal, free, vias)
        if not path:
            raise ValueError(f"There is no room for {net}'s track. Give it another pin.")
        for start, end in pairwise(_corners(path)):
            if start[0] == end[0]:
                routes.tracks.append(Track(net, (start[0],), _place(start), _place(end), width))
            else:
                routes.vias.append(Track(net, (0, 1), _place(start), _place(start), VIA))
        reached |= {*path, (0, *goal), (1, *goal)}


def route(nets: dict[Pin, str]) -> Routes:
    pads = [Track("", (0, 1), at, at, layout.POST) for at in layout.SCREWS]
    for part in layout.PLACED:
        for pad in part.pads:
            net = nets.get((part.reference, pad.number), "")
            size = pad.size * (1.2 if pad.number == "1" else 1)  # the first pad has corners
            pads.append(Track(net, (0, 1), (pad.x, pad.y), (pad.x, pad.y), size))

    def span(net: str) -> float:
        places = [pad.start for pad in pads if pad.net == net]
        return max(dist(one, other) for one in places for other in places)

    routes = Routes()
    for net in sorted(set(nets.values()), key=lambda net: (net == GROUND, span(net), net)):
        _join(net, pads, routes)
    return routes
