"""From a player's presses to a throw's aim and strength."""

from rollcall.shuffling import shuffle

# The table, in millimetres. The hand is at 0, 0; x runs along the row, and y to the right.
FIRST_CARD = 300
CARD_LENGTH = 88
CARD_WIDTH = 63
DIE_SIZE = 16
TILE_SIZE = 76
HAND_HEIGHT = 90
MM = 64  # a die's own position is kept in parts of a millimetre

STRAIGHT = 30  # aim runs from 0 on the left to twice this
AIM_SLOPE = 90  # one step of aim is 1 mm sideways in this many forwards
MOST_AIM = 2 * STRAIGHT
MOST_STRENGTH = 61

# How long a sweeping marker stays on each step. These two set the game's difficulty.
AIM_STEP_MS = 18
STRENGTH_STEP_MS = 24
TREMOR_MS = 50  # without timing, a throw strays as if each press erred by this much

STEPS_A_CARD = 5
_TREMOR_SLOT = 1000  # beyond those that the physics draws from


def strength_for(card: int) -> int:
    """The strength that stops a die, on average, in the middle of this card."""
    return 20 + STEPS_A_CARD * card


def reach(strength: int) -> int:
    """How far this strength sends a die on average, whatever its weight and the surface."""
    beyond_jack = (strength - strength_for(0)) * CARD_LENGTH // STEPS_A_CARD
    return max(0, FIRST_CARD + CARD_LENGTH // 2 + beyond_jack)


def card_reached(strength: int) -> int:
    """The card that reach() falls on: negative if it is short, and perhaps beyond the row."""
    return (reach(strength) - FIRST_CARD) // CARD_LENGTH


def top_strength(cards: int) -> int:
    """Where the strength marker turns back: well past the last card."""
    return min(strength_for(cards + 1), strength_for(8))


def sweep(ms: int, step_ms: int, top: int) -> int:
    """The step of a marker that left 0 this long ago, and goes to `top` and back for ever."""
    step = max(0, ms + step_ms // 2) // step_ms % (2 * top)
    return min(step, 2 * top - step)


def scatter(seed: int, throw: int, aim: int, strength: int) -> "tuple[int, int]":
    """What becomes of an aim and a strength that were set in steps."""
    bits = shuffle(seed, _TREMOR_SLOT + throw)
    aim += _stray(bits, AIM_STEP_MS)
    strength += _stray(bits >> 15, STRENGTH_STEP_MS)
    return min(max(aim, 0), MOST_AIM), min(max(strength, 0), MOST_STRENGTH)


def _stray(bits: int, step_ms: int) -> int:
    # Twice the sum of three 5-bit numbers is nearly normal: mean 93, standard deviation 32.
    error = 2 * ((bits & 31) + (bits >> 5 & 31) + (bits >> 10 & 31)) - 93
    return (error * TREMOR_MS + 16 * step_ms) // (32 * step_ms)
