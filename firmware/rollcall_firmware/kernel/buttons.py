"""Turns keys going down and up into presses: taps, long presses, and two keys together."""

from rollcall_firmware.kernel.keymap import BOTH, LIST, LONG
from rollcall_firmware.kernel.ticks import FOREVER, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.keymap import Keymap

# With five buttons, keys 0 to 4 sit under the dice. These two are optional.
ROLL_KEY = 5
SCORE_KEY = 6

LONG_PRESS_MS = (300, 400, 600, 1000, 2000)  # the choices in Settings
_REPEAT_MS = 160


class Buttons:
    def __init__(self, keymap: "Keymap") -> None:
        self._keymap = keymap
        self.long_ms = LONG_PRESS_MS[1]
        self.down = 0  # a bit for each key
        self._down_at: "dict[int, int]" = {}  # of each key that has a press still to tell
        self._spent = 0  # a bit for each key whose press can now only be half of BOTH

    def change(self, key: int, down: bool, at: int) -> "int | None":
        """Take a debounced change, and return the press that it decides, if any."""
        keymap = self._keymap
        self.down = self.down | 1 << key if down else self.down & ~(1 << key)
        spent, self._spent = self._spent >> key & 1, self._spent & ~(1 << key)
        began, at_once = self._down_at.pop(key, None), key >= keymap.at_once
        if down:
            partner = sum(keymap.both) - key
            if key in keymap.both and self._down_at.pop(partner, None) is not None:
                return BOTH
            if keymap.action(LIST, LONG + key) is not None:
                self._down_at[key] = at
            return key if at_once else None
        if began is None or spent or at_once:
            return None
        # The keys' own times decide, so a press means the same however late it is read.
        return key if since(at, began) < self.long_ms else LONG + key

    def forget(self) -> None:
        """Let the keys that are down come up with no press."""
        self._spent = self.down

    def held_long(self, now: int) -> "int | None":
        """The long press of a key that has been down long enough by `now`."""
        for key, began in self._down_at.items():
            if not self._spent >> key & 1 and since(now, began) >= self.long_ms:
                if key >= self._keymap.at_once:
                    self._down_at[key] = now - self.long_ms + _REPEAT_MS
                else:
                    del self._down_at[key]
                return LONG + key
        return None

    def due_in(self, now: int) -> int:
        due = FOREVER
        for key, began in self._down_at.items():
            if not self._spent >> key & 1:
                due = min(due, self.long_ms - since(now, began))
        return due
