"""Prints what the store makes of its limits, to compare interpreters."""

import io

from rollcall.store import MAX_RECORD, Store
from rollcall.store.upkeep.blank import blank_image

nvm, file = bytearray(b"\xff" * 4096), io.BytesIO(blank_image())
store = Store(nvm, file, lambda count: b"d" * count)
text = "".join([chr(32 + at * 7 % 95) for at in range(MAX_RECORD)])
for id in range(10):
    store.commit({f"table@{id}": "C1T-" + text[: 440 + id]}, (9000, id, text[: 476 + 8 * id]))
store.tidy(force=True)
print(store.problem, store.saving, store.size())
store = Store(nvm, file, lambda count: b"d" * count)
print(store.size())
for game in store.entries(0):
    print(game.total, game.record)
