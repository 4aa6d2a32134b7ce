"""The soaks' ear must be able to fail."""

import pytest

from rollcall_firmware.kernel.sound.speech import SILENCE
from tests.board.ear import Ear
from tests.board.harness import Audio
from tests.sound.fakes import clip

QUIET = bytes([SILENCE]) * 2000


def listen(samples, stall_at=None, press_at=None):
    ear, samples = Ear(), QUIET * 5 + samples + QUIET
    late = len(samples) if stall_at is None else 10_000 + stall_at
    times = [at / 10 + 20 * (at >= late) for at in range(len(samples))]
    ear.add(Audio(times, [sample / 256 for sample in samples]))
    ear.interruptions += [] if press_at is None else [1000 + press_at]
    return [fault.partition(" at ")[0] for fault in ear.faults()], ear.whole


def test_whole_words_are_counted():
    assert listen(clip("total") + clip("seven") + QUIET + clip("seven")) == ([], 3)


@pytest.mark.parametrize(
    "press_at, faults", [(None, 1), (-900, 1), (400, 1), (100, 0)], ids=lambda it: str(it)
)
def test_only_a_press_just_before_may_cut_a_word(press_at, faults):
    assert listen(clip("total")[:1500], press_at=press_at) == (["'total' was cut"] * faults, 0)


def test_a_repeated_block_a_silent_one_or_a_stall_is_a_stutter_even_after_a_press():
    word, stutter = clip("total"), (["'total' stuttered"], 0)
    assert listen(word[:1500] + word[1308:], press_at=100) == stutter
    assert listen(word[:1500] + QUIET[:192] + word[1500:], press_at=100) == stutter
    assert listen(word, stall_at=1500, press_at=100) == stutter


def test_a_save_may_stall_the_tail_of_a_word_only_after_a_press_in_it():
    word = clip("total")
    end, stutter = len(word.rstrip(bytes([SILENCE]))), (["'total' stuttered"], 0)
    assert listen(word, stall_at=end - 100, press_at=end / 10 - 30) == ([], 1)
    assert listen(word, stall_at=end - 100, press_at=end / 10 - 200) == stutter
    assert listen(word, stall_at=end - 900, press_at=end / 10 - 30) == stutter
