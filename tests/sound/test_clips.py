"""The shipped file, and what happens when it is missing or damaged."""

import random
import zlib
from pathlib import Path

import numpy as np
import pytest

from rollcall_firmware.kernel.sound import clips
from rollcall_firmware.kernel.sound.speech import BUFFER_SIZE, LEAD, SILENCE
from rollcall_firmware.kernel.sound.tones import PER_MS, RATE
from tests.sound.fakes import Rig, clip
from tools.voice import encoding
from tools.voice.deflating import deflate_together
from tools.voice.make_clips import LONGEST_MS, MOST_BYTES
from tools.voice.packing import pack
from tools.voice.vocabulary import spoken_names

SHIPPED = Path(clips.PATH).read_bytes()
WORDS = {name: clip(name) for name in ("round", "three", "chance")}


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Puts other content in the clip file's place, or None for no file."""
    path = tmp_path / "voice.bin"
    monkeypatch.setattr(clips, "PATH", str(path))
    return lambda content: content is None or path.write_bytes(content)


def test_the_clips_fit_their_share_of_the_drive():
    assert len(SHIPPED) <= MOST_BYTES == 295_900


def test_every_clip_is_audible_and_starts_and_ends_without_a_click():
    for name in spoken_names():
        swing = np.frombuffer(clip(name), np.uint8).astype(int) - SILENCE
        assert 100 * PER_MS < len(swing) <= LONGEST_MS * PER_MS and len(swing) % 4 == 0, name
        assert abs(swing).max() > 50 and swing[0] == swing[-1] == 0, name


def test_the_longest_clip_fits_the_buffer_behind_an_effect():
    assert LEAD + LONGEST_MS * PER_MS <= BUFFER_SIZE


def test_rounding_noise_hides_under_the_voice():
    vowel = 0.7 * np.hanning(4001) * np.sin(np.arange(4001) * 2 * np.pi * 510 / RATE)
    samples = encoding.quantise(vowel, 10)
    noise = np.frombuffer(samples, np.uint8)[: len(vowel)] - (SILENCE + 127 * vowel)
    power, hz = abs(np.fft.rfft(noise)) ** 2, np.fft.rfftfreq(len(noise), 1 / RATE)
    assert noise.std() < 10 and len(zlib.compress(samples)) < len(samples) / 2
    assert power[(hz > 300) & (hz < 700)].mean() > 5 * power[hz > 2000].mean()


def test_what_is_packed_is_read_back(install):
    chance = random.Random(1)
    sizes = [4, encoding.BLOCK, encoding.BLOCK + 4, LONGEST_MS * PER_MS] + [8] * 300
    made = {f"w{index}": chance.randbytes(size) for index, size in enumerate(sizes)}
    install(pack(made))
    assert {name: clip.__wrapped__(name) for name in made} == made
    assert clip.__wrapped__("absent") == b""


def test_blocks_that_share_their_codes_are_plain_deflate_and_smaller():
    blocks = [clip(name)[1000:2000] for name in sorted(spoken_names())[:40]] + [bytes(1000), b"x"]
    streams = deflate_together(blocks)
    assert [zlib.decompress(shared + own, -15) for shared, own in streams] == blocks
    size = sum(map(len, {it.shared for it in streams})) + sum(len(it.own) for it in streams)
    assert size < sum(len(zlib.compress(block, 9)) for block in blocks)


@pytest.mark.parametrize("content", [None, b"", b"RIFF" + SHIPPED[4:]], ids=["no", "empty", "odd"])
def test_without_clips_the_dice_are_counted_instead(install, content):
    install(content)
    rig = Rig(sounds=2)
    rig.sound.count([3])
    rig.sound.say("Round 3.")
    assert sum(any(samples) for samples in rig.run()) == 3
    assert not rig.sound.busy


def test_damage_loses_words_and_never_plays_noise(install):
    chance, whole = random.Random(3), pack(WORDS)
    lost = 0
    for _ in range(200):
        at = chance.randrange(len(whole))
        burst = chance.randbytes(chance.choice((1, 512)))
        install(chance.choice((whole[:at], whole[:at] + burst + whole[at + len(burst) :])))
        rig = Rig()
        rig.sound.say("Round 3 Chance")
        played = rig.run()
        assert set(played) <= set(WORDS.values()) and not rig.sound.busy
        lost += len(WORDS) - len(played)
    assert lost > 100
