"""Turns keys going down and up into presses: taps, long presses and the two shortcuts."""

from rollcall_firmware.ticks import FOREVER, since

# Keys 0 to 4 sit under the dice.
ROLL_KEY = 5
SCORE_KEY = 6

_FIRST, _LAST = 0, 4

# A tap is its key's number, and a long press is LONG more. ui/keymap.py says what each means.
LONG = 5
BOTH_ENDS = 10  # keys 1 and 5 together

LONG_PRESS_MS = (300, 400, 600, 1000, 2000)  # the choices in Settings


def first_press(key: int) -> int:
    """The press that a key begins. Roll and Score stand for long presses of the outer keys."""
    return key if key < ROLL_KEY else LONG + (_LAST if key == ROLL_KEY else _FIRST)


class Buttons:
    def __init__(self) -> None:
        self.long_ms = LONG_PRESS_MS[1]
        self.lit = 0  # a bit for each of the five labels whose button, or its shortcut, is down
        self._down_at: "list[int | None]" = [None] * 5  # None once its press has been told
        self._spent = 0  # a bit for each key whose press can now only be half of 1 and 5

    def change(self, key: int, down: bool, at: int) -> "int | None":
        """Take a debounced change, and return the press that it decides, if any."""
        label = first_press(key) % LONG
        self.lit = self.lit | 1 << label if down else self.lit & ~(1 << label)
        if key >= ROLL_KEY:
            return LONG + label if down else None
        if down and key in (_FIRST, _LAST) and self._down_at[_LAST - key] is not None:
            self._down_at[_LAST - key] = None
            return BOTH_ENDS
        began, self._down_at[key] = self._down_at[key], at if down else None
        spent, self._spent = self._spent >> key & 1, self._spent & ~(1 << key)
        if down or began is None or spent:
            return None
        # The keys' own times decide, so a press means the same however late it is read.
        return key if since(at, began) < self.long_ms else LONG + key

    def forget(self) -> None:
        """Let the keys that are down come up with no press."""
        self._spent = self.lit

    def held_long(self, now: int) -> "int | None":
        """The long press of a key that has been down long enough by `now`."""
        for key in range(5):
            began = self._down_at[key]
            if (
                began is not None
                and not self._spent >> key & 1
                and since(now, began) >= self.long_ms
            ):
                self._down_at[key] = None
                return LONG + key
        return None

    def due_in(self, now: int) -> int:
        due = FOREVER
        for key in range(5):
            began = self._down_at[key]
            if began is not None and not self._spent >> key & 1:
                due = min(due, self.long_ms - since(now, began))
        return due
