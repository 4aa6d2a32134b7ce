"""Makes a clip that deflates smaller than `quantise`'s, and is as loud and no noisier.

It searches the clip several times. After each, it raises the price of noise in the frames that
have more than `quantise` gives them and lowers it in the rest, so quiet sounds keep their share.
Then it takes each block from whichever search did it best.
"""

from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from rollcall_firmware.kernel.sound.speech import SILENCE

from .encoding import BLOCK, FRAME, SHAPING_ORDER, quantise
from .noise import Meter, Powers, excess, framed
from .pricing import Prices
from .searching import Problem, Search
from .synthesis import Audio

_FINER = 0.65  # than the rounded clip's steps, which makes for closer copies
_STEPS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18)  # few, so that more blocks can share their codes
_FEWEST_SEARCHES, _MOST_SEARCHES = 16, 30
_FIRST_PRICE = 0.45  # bits, for as much weighted noise as rounding adds to a sample
_FIRST_PLAIN_SHARE = 0.35
_MOST_GAIN = 1.6
_FAINTEST = 0.02  # sound that is worth keeping, as a part of the rounding noise


class _Block(NamedTuple):
    bits: float
    samples: bytes


def as_good(new: Powers, old: Powers) -> bool:
    noise = max(excess(new.weighted, old.weighted), excess(new.plain, old.plain))
    kept = new.kept.mean() >= old.kept.mean()
    return bool(noise <= 1 and kept and new.whole.sum() >= old.whole.sum())


def refine(audio: Audio, step: float, search: Search) -> bytes:
    """The smallest result that is `as_good` as the rounded clip, or that clip if none is."""
    meter, rounded = Meter(audio, step), quantise(audio, step)
    old, count = meter.powers(rounded), len(audio)
    rounding = np.repeat(meter.steps, BLOCK)[:count] ** 2 / 12
    steps = [min(_STEPS, key=lambda it: abs(np.log(it / _FINER / size))) for size in meter.steps]
    prices = [Prices(meter.wanted[n * BLOCK :][:BLOCK], size) for n, size in enumerate(steps)]
    # 1 where the voice is fainter than the rounding noise but survives it, and 0 where it is loud.
    faint = _ratio(framed(rounding), framed(rounding + meter.wanted**2))
    faint *= np.clip(2 * old.kept, 0, 1)
    price = _FIRST_PRICE / rounding * meter.spread(1 + 3 * faint)
    plain_share = _FIRST_PLAIN_SHARE * meter.spread(_ratio(old.weighted, old.plain))
    # The cheapest samples are a little too small, so the search aims at a louder voice.
    gains, middles = 1 + 0.5 * faint, np.arange(0, count, FRAME) + FRAME / 2
    floor = _FAINTEST * framed(rounding)
    tries: list[list[_Block]] = []
    good: list[list[_Block]] = []
    for done in range(1, _MOST_SEARCHES + 1):
        target = meter.wanted * np.interp(np.arange(count), middles, gains)
        blocks = _searched(target, meter.taps, price, price * plain_share, steps, prices, search)
        new = meter.powers(_joined(blocks))
        tries.append(blocks)
        if as_good(new, old):
            good.append(blocks)
        if good and done >= _FEWEST_SEARCHES:
            break
        caution = 1.005 + 0.01 * max(0, done + 1 - _FEWEST_SEARCHES)
        weighted, plain = excess(new.weighted, old.weighted), excess(new.plain, old.plain)
        change = np.sqrt(_ratio(new.weighted, old.weighted))
        change *= caution * weighted / np.average(change, weights=new.weighted)
        # Silence has less noise than a faint sound rounded, so noise alone would let it go.
        faded = _ratio(np.maximum(old.voice, 0) + floor, np.maximum(new.voice, 0) + floor)
        faded *= (1.1 * old.kept.mean() / new.kept.mean()) ** faint
        price = price * meter.spread(np.clip(change * faded, 0.6, 1.8)) ** 0.9
        plain_share = plain_share * np.clip((1.02 * plain / weighted) ** 2, 0.6, 1.6)
        gains *= faded**0.7
        gains = np.clip(gains * (1.02 * old.whole.sum() / new.whole.sum()) ** 0.25, 1, _MOST_GAIN)
    if not good:
        return rounded
    best = _mixed(min(good, key=_bits), tries, meter, old)
    return _joined(best).ljust(len(rounded), bytes([SILENCE]))


def _mixed(
    best: list[_Block], tries: list[list[_Block]], meter: Meter, old: Powers
) -> list[_Block]:
    """Changes two blocks at a time for other tries' blocks, while that saves bits."""
    while True:
        changed = [
            [*best[:first], one[first], *best[first + 1 : second], two[second], *best[second + 1 :]]
            for first, second in combinations(range(len(best)), 2)
            for one, two in product([best, *tries], repeat=2)
        ]
        cheaper = sorted((it for it in changed if _bits(it) < _bits(best)), key=_bits)
        found = next((it for it in cheaper if as_good(meter.powers(_joined(it)), old)), None)
        if found is None:
            return best
        best = found


def _bits(blocks: list[_Block]) -> float:
    return sum(block.bits for block in blocks)


def _joined(blocks: list[_Block]) -> bytes:
    return b"".join(block.samples for block in blocks)


def _searched(
    target: Audio,
    taps: Audio,
    weighted_price: Audio,
    plain_price: Audio,
    steps: list[int],
    prices: list[Prices],
    search: Search,
) -> list[_Block]:
    target, plain_price = target.copy(), plain_price.copy()
    target[[0, -1]], plain_price[[0, -1]] = 0, 1000  # or the clip would click
    blocks, errors = [], np.zeros(SHAPING_ORDER)
    for index, (step, known) in enumerate(zip(steps, prices, strict=True)):
        block = slice(index * BLOCK, (index + 1) * BLOCK)
        noise_prices = weighted_price[block], plain_price[block]
        found, moves = search(
            Problem(target[block], taps[block], *noise_prices, errors, step, *known.tables())
        )
        errors = (found - target[block])[-SHAPING_ORDER:]
        blocks.append(_Block(known.learn(found, moves), bytes((SILENCE + found).tolist())))
    return blocks


def _ratio(above: Audio, below: Audio) -> Audio:
    """For each frame and its neighbours, since one frame's noise is partly luck."""
    top, bottom = (np.convolve(np.pad(it, 1, "edge"), [1, 2, 1], "valid") for it in (above, below))
    return np.asarray(top / bottom)
