"""What a state has no room for. It stays in the journal, so that checkpoints can go on.

Everything is still saved, but a power cut during a checkpoint can lose what is left out. Beyond
about 6,000 characters checkpoints stop, and saving goes on to the journal until the values fit.
"""

from rollcall.store.layout import JOURNAL_END, MAX_RECORD, MAX_VALUES

_ROOM = JOURNAL_END // 2 - 100  # so that a new journal is not untidy already
_ENTRY = 7  # what an entry takes beyond the same value in a state


def overflow(values: "dict[bytes, bytes]") -> "list[bytes] | None":
    """The keys to leave out of the state, or None if the journal could not take enough."""
    keys: "list[bytes]" = []
    excess, room = -MAX_VALUES, _ROOM
    for key, value in values.items():
        if value:
            excess += len(key) + len(value) + 2
    while excess > 0:
        # The longest games in progress go first. Their records are the values that have a dash.
        others = [
            (b"-" in value, len(value), key)
            for key, value in values.items()
            if 0 < len(value) <= MAX_RECORD and key not in keys
        ]
        if not others:
            return None
        _, length, key = max(others)
        keys.append(key)
        excess -= len(key) + length + 2
        room -= len(key) + length + 2 + _ENTRY
    return keys if room >= 0 else None
