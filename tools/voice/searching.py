"""Finds the samples for one block that cost the least in noise and deflate's bits together.

A block is a path of literals and copies of its own earlier samples. A copy need only be close to
the voice, so one pitch period can stand for the next. The best few paths to each place are kept.

This is the part of Python that numba compiles. It also runs without numba, far more slowly.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .encoding import SHAPING_ORDER as ORDER
from .synthesis import Audio

Numbers = NDArray[np.int64]
Singles = NDArray[np.float32]

_PATHS, _COPIES = 5, 10  # kept at each place, and tried from each path
_MARGIN = 13.0  # bits behind the best path at which another is dropped
_SHORTEST, _LONGEST = 3, 257  # copies
_GLANCE = 6  # samples of each possible copy that decide whether it is tried
_RECENT = (1 << 48) - 1  # paths whose last seven samples are alike count as one
_NEVER = 1e30
# A path's last move: how many samples it adds, from how far back (0 for a literal), the path
# that it continues, and the samples that it ends with, a byte each.
_SIZE, _BACK, _PARENT, _ENDING = range(4)


class Problem(NamedTuple):
    target: Audio  # with silence at 0
    taps: Audio  # the weighting filter: ORDER numbers for each sample
    weighted_price: Audio  # in bits, of each sample's squared error after that filter
    plain_price: Audio  # and before it
    errors_before: Audio  # of the ORDER samples before the block
    step: int  # every sample is a multiple of it
    literal_bits: Audio  # by sample + 128
    length_bits: Audio
    distance_bits: Audio


def search(problem: Problem) -> tuple[Numbers, Numbers]:
    """The samples, and a row for each move: its size, and its distance or else 0."""
    target, taps, step = problem.target, problem.taps, problem.step
    weighted_price, plain_price = problem.weighted_price, problem.plain_price
    literal_bits, length_bits = problem.literal_bits, problem.length_bits
    count, top = len(target), 127 // step
    costs = np.full((count + 1, _PATHS), _NEVER)  # each row is kept in order
    moves = np.zeros((count + 1, _PATHS, 4), np.int64)
    costs[0, 0] = 0
    # One path at a time is written out. `shown` has its rank at each place where a move ends.
    out, errors = np.zeros(count + _GLANCE, np.float32), np.zeros(ORDER + count + _GLANCE)
    errors[:ORDER] = problem.errors_before
    shown, trail = np.full(count + 1, -1), np.zeros(count + 1, np.int64)
    shown[0] = 0
    far_first = problem.distance_bits[::-1].astype(np.float32)
    scores, aims = np.zeros(count, np.float32), np.zeros(_GLANCE, np.float32)
    tried, ranks = np.zeros(_COPIES + 2, np.int64), np.zeros(_COPIES + 2, np.float32)
    for at in range(count):
        for path in range(_PATHS):
            so_far = costs[at, path]
            if so_far > costs[at, 0] + _MARGIN:
                break
            _show(at, path, moves, shown, trail, target, out, errors)
            ending = moves[at, path, _ENDING]
            ideal = target[at] + _fed_back(taps, errors, at)
            nearest = max(-top, min(round(ideal / step), top))
            for level in range(max(-top, nearest - 1), min(nearest + 1, top) + 1):
                value = level * step
                cost = so_far + literal_bits[value + 128]
                cost += weighted_price[at] * (value - ideal) ** 2
                cost += plain_price[at] * (value - target[at]) ** 2
                if cost < costs[at + 1, -1]:
                    _keep(costs, moves, at + 1, cost, 1, 0, path, _then(ending, value))
            if at == 0 or at + _SHORTEST > count:
                continue
            for ahead in range(_GLANCE):  # the filter's output if silence followed, negated
                place = min(at + ahead, count - 1)
                errors[ORDER + place] = -target[place]
                aims[ahead] = target[place] + _fed_back(taps, errors, place)
            bits = far_first[len(far_first) - 1 - at :]
            _glance(out, at, taps[at], aims, weighted_price[at], bits, scores)
            for index in range(_shortlist(scores, at, tried, ranks)):
                back, recent = tried[index], ending
                noise = so_far + problem.distance_bits[back]
                for place in range(at, min(at + _LONGEST, count)):
                    out[place] = out[place - back]
                    error = errors[ORDER + place] = float(out[place]) - target[place]
                    noise += weighted_price[place] * (error - _fed_back(taps, errors, place)) ** 2
                    noise += plain_price[place] * error**2
                    recent, size = _then(recent, int(out[place])), place + 1 - at
                    if noise > costs[place + 1, 0] + _MARGIN:
                        break
                    if noise > so_far + 20 + size * (4 + literal_bits[128]):
                        break  # literals would do better
                    cost = noise + length_bits[size]
                    if size >= _SHORTEST and cost < costs[place + 1, -1]:
                        _keep(costs, moves, place + 1, cost, size, back, path, recent)
    _show(count, 0, moves, shown, trail, target, out, errors)
    ends = np.flatnonzero(shown >= 0)[1:]
    taken = np.zeros((len(ends), 2), np.int64)
    for index, end in enumerate(ends):
        taken[index] = moves[end, shown[end], :2]
    return out[:count].astype(np.int64), taken


def _then(ending: int, value: int) -> int:
    return (ending & _RECENT) << 8 | value + 128


def _fed_back(taps: Audio, errors: Audio, at: int) -> float:
    """The error at this place that the filter would hide."""
    total = 0.0
    for lag in range(ORDER - 1, -1, -1):
        total += taps[at, lag] * errors[np.uint64(ORDER + at - 1 - lag)]
    return total


def _keep(
    costs: Audio, moves: Numbers, at: int, cost: float, size: int, back: int, parent: int, end: int
) -> None:
    """In place of the path with the same ending, or else of the worst."""
    rank = 0
    while rank < costs.shape[1] - 1 and moves[at, rank, _ENDING] != end:
        rank += 1
    if cost < costs[at, rank]:
        while rank and cost < costs[at, rank - 1]:
            costs[at, rank] = costs[at, rank - 1]
            for field in range(4):
                moves[at, rank, field] = moves[at, rank - 1, field]
            rank -= 1
        costs[at, rank] = cost
        moves[at, rank, _SIZE], moves[at, rank, _BACK] = size, back
        moves[at, rank, _PARENT], moves[at, rank, _ENDING] = parent, end


def _show(
    end: int,
    path: int,
    moves: Numbers,
    shown: Numbers,
    trail: Numbers,
    target: Audio,
    out: Singles,
    errors: Audio,
) -> None:
    """Writes a path out, from where it parts from the one before."""
    at, depth = end, 0
    while shown[at] != path:
        shown[at], trail[depth] = path, at
        start, path = at - moves[at, path, _SIZE], moves[at, path, _PARENT]
        for place in range(start + 1, at):
            shown[place] = -1
        at, depth = start, depth + 1
    for index in range(depth - 1, -1, -1):
        stop = trail[index]
        back, ending = moves[stop, shown[stop], _BACK], moves[stop, shown[stop], _ENDING]
        for place in range(at, stop):
            out[place] = out[place - back] if back else (ending & 255) - 128
            errors[ORDER + place] = float(out[place]) - target[place]
        at = stop


def _glance(
    out: Singles,
    at: int,
    taps: Audio,
    aims: Singles,
    price: float,
    bits: Singles,
    scores: Singles,
) -> None:
    """Roughly what a copy from each place would cost. Spelled out, it does eight at once."""
    single = np.float32
    a, b, c = single(taps[0]), single(taps[1]), single(taps[2])
    d, e, scale = single(taps[3]), single(taps[4]), single(price)
    t0, t1, t2, t3, t4, t5 = aims[0], aims[1], aims[2], aims[3], aims[4], aims[5]
    fade = single(0.8)  # a copy may end before its later errors
    for start in range(at):
        u, v, w = out[start], out[start + 1], out[start + 2]
        x, y, z = out[start + 3], out[start + 4], out[start + 5]
        q0, q1, q2 = u - t0, v - a * u - t1, w - a * v - b * u - t2
        q3 = x - a * w - b * v - c * u - t3
        q4 = y - a * x - b * w - c * v - d * u - t4
        q5 = z - a * y - b * x - c * w - d * v - e * u - t5
        later = fade * (q3 * q3 + fade * (q4 * q4 + fade * q5 * q5))
        scores[start] = bits[start] + scale * (q0 * q0 + q1 * q1 + q2 * q2 + later)


def _shortlist(scores: Singles, at: int, tried: Numbers, ranks: Singles) -> int:
    """Fills `tried` with the distances that scored best, and two too short to score. How many?"""
    most, found, bar = len(tried) - 2, 0, np.float32(24)
    for start in range(at - _GLANCE, -1, -1):
        score = scores[np.uint64(start)]
        if score < bar:
            rank = min(found, most - 1)
            while rank and score < ranks[rank - 1]:
                ranks[rank], tried[rank] = ranks[rank - 1], tried[rank - 1]
                rank -= 1
            ranks[rank], tried[rank], found = score, at - start, min(found + 1, most)
            bar = min(bar, ranks[0] + np.float32(7))
            if found == most:
                bar = min(bar, ranks[most - 1])
    while found and ranks[found - 1] > bar:
        found -= 1
    tried[found], tried[found + 1] = 1, 2
    return found + min(at, 2)


Search = Callable[[Problem], tuple[Numbers, Numbers]]


@cache
def compiled() -> Search:
    for helper in (_then, _fed_back, _keep, _show, _glance, _shortlist):
        import_module("numba.extending").register_jitable(_nrt=False, forceinline=True)(helper)
    fast: Search = import_module("numba").njit(search)
    return fast
