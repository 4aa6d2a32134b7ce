"""Keeps each refined clip in the user's cache, since a search takes a second or so."""

import hashlib
from pathlib import Path

from platformdirs import user_cache_path

from .refining import refine
from .searching import compiled
from .synthesis import Audio

_SOURCES = ("encoding", "noise", "pricing", "refining", "searching", "symbols")


def refined(audio: Audio, step: float) -> bytes:
    """A change to the recording, the step or the code that searches makes it search again."""
    key = hashlib.sha256(audio.tobytes() + repr(step).encode())
    for name in _SOURCES:
        key.update(Path(__file__).with_name(f"{name}.py").read_bytes())
    path = user_cache_path("rollcall") / "clips" / f"{key.hexdigest()[:20]}.raw"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".part")
        draft.write_bytes(refine(audio, step, compiled()))
        draft.replace(path)
    return path.read_bytes()
