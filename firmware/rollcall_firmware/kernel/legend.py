"""Labels for keys that don't lie beneath them: each follows its key's name. Also the cursor."""

from rollcall_firmware.ui.tiles import ARROWS

from .keymap import (
    BACK,
    CHOOSE,
    DICE,
    FACES,
    HINT,
    LEFT,
    LONG,
    MENU,
    NEXT,
    OTHER,
    PICK,
    PICK_HERE,
    PREVIOUS,
    REPEAT,
    RIGHT,
    ROLL,
    SHEET,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout
    from rollcall_firmware.ui.tiles import Tiles

    from .app import App
    from .screen import Screen

_IN_A_LIST = (BACK, PREVIOUS, OTHER, NEXT, CHOOSE, MENU, HINT, REPEAT)
_ON_THE_DICE = (SHEET, LEFT, RIGHT, PICK_HERE, ROLL, MENU, HINT, REPEAT)
_FOR_FACES = tuple(range(PICK, PICK + 6)) + (SHEET, MENU, HINT, REPEAT)
_LEAST_NEEDED = (REPEAT, LEFT, RIGHT, HINT, PICK_HERE, MENU, OTHER, PREVIOUS, NEXT)  # go first
_SIGNS = dict(zip(("Up", "Down", "Left", "Right"), ARROWS))
_STEPS = {"Prev": ARROWS[0], "Next": ARROWS[1]}
_LONG = "long:"


class Item:
    def __init__(self, action: int, press: int, name: str, label: str) -> None:
        """`name` is that of the press's key."""
        self.action, self.press, self.name, self.label = action, press, name, label


def main(app: "App") -> "Legend":
    return Legend(app)


class Legend:
    def __init__(self, app: "App") -> None:
        self._layout, self._keymap = app.layout, app.keymap
        self._presses: "dict[int, list[tuple[int, int | None]]]" = {}  # for each kind of controls
        self._places: "dict[int, tuple[int, int]]" = {}  # the x and width of each key's label

    def keys(self, screen: "Screen") -> None:
        layout, metrics = self._layout, self._layout.metrics
        on_dice, both_rows = screen.controls == DICE, layout.roomy or layout.labels_longs
        if on_dice:
            self._five(screen, metrics.taps_y if both_rows else metrics.longs_y)
        layout.labels_longs, layout.dice_shown = False, (0, 0)
        state = screen.controls, screen.picks if on_dice else screen.taps, screen.longs
        if on_dice and not both_rows or not layout.canvas.part("legend", state):
            return
        self._places = {}
        items = self._items(screen)
        if layout.roomy or screen.controls == FACES:
            large = [
                it for it in items if it.action <= CHOOSE and it.press < LONG or it.action >= PICK
            ]
            large = _fitted(large, layout.font, layout)  # and the rest join the small row
            items = [item for item in items if item.action not in [each.action for each in large]]
            self._row(metrics.taps_y, large, layout.font)
        elif items and not on_dice:
            layout.canvas.box(0, metrics.longs_y - 1, metrics.width, 1, layout.ink)
        self._row(metrics.longs_y, items, layout.small)

    def pressed(self, keys: int) -> None:
        """Underline the label of each key that is down. One that has none marks the corner."""
        layout, metrics = self._layout, self._layout.metrics
        if layout.canvas.part("pressed", keys):
            down = [key for key in range(len(self._keymap.keys)) if keys >> key & 1]
            for x, width in dict([self._places.get(key, (0, 4)) for key in down]).items():
                layout.canvas.box(x, metrics.pressed_y, width, metrics.stroke, layout.accent)

    def _five(self, screen: "Screen", y: int) -> None:
        """The five things to pick from, and the cursor among them."""
        layout, labels = self._layout, list(screen.taps)
        at = screen.pointer if self._keymap.cursor and screen.picks else -1
        if at >= 0 and not layout.roomy:
            labels[at] = (ARROWS[0] + labels[at])[:5]
        if layout.canvas.part("taps", (labels, screen.lit, y)):
            layout.five(y, labels, screen.lit)
        if at >= 0 and layout.roomy and layout.canvas.part("cursor", (at, layout.dice_shown)):
            pitch, line = layout.metrics.key_pitch, layout.metrics.stroke
            top, size = layout.dice_shown
            width = max(size + 2 * line, min(pitch, 52))
            left, top, bottom = at * pitch + (pitch - width) // 2, top or y, y + layout.font.height
            for edge in (top - line, bottom):
                layout.canvas.box(left, edge, width, line, layout.preview)
            for edge in (left, left + width - line):
                layout.canvas.box(edge, top, line, bottom - top, layout.preview)

    def _items(self, screen: "Screen") -> "list[Item]":
        """What the screen has a label for: the taps, and then the long presses."""
        keymap, controls = self._keymap, screen.controls
        if controls not in self._presses:
            actions = {DICE: _ON_THE_DICE, FACES: _FOR_FACES}.get(controls, _IN_A_LIST)
            found = [(action, keymap.press_for(action, controls)) for action in actions]
            if keymap.cursor and actions is _IN_A_LIST:  # up and down go side by side
                found[OTHER], found[NEXT] = found[NEXT], found[OTHER]
            self._presses[controls] = found
        labels = dict(enumerate(screen.taps + screen.longs))
        labels[PICK_HERE] = screen.picks
        if controls == FACES:
            labels.update(dict(enumerate(screen.taps + screen.longs[4:], PICK)))
        if screen.picks and keymap.name(keymap.press_for(LEFT, DICE) or 0) not in _SIGNS:
            labels[LEFT], labels[RIGHT] = ARROWS[2], ARROWS[3]
        items = []
        if controls == DICE and screen.picks and not keymap.cursor:
            items.append(Item(PICK_HERE, 0, "1-5", self._layout.short(screen.picks)))
        for long in (0, 1):
            for action, press in self._presses[controls]:
                if press is not None and press // LONG == long and labels.get(action):
                    name = keymap.name(press % LONG)
                    label = self._layout.short(labels[action])
                    items.append(Item(action, press, _SIGNS.get(name, name), label))
        return items

    def _row(self, y: int, items: "list[Item]", font: "Tiles") -> None:
        layout, canvas, room = self._layout, self._layout.canvas, self._layout.metrics.width
        space, items = _space(font, layout), _fitted(items, font, layout)
        spare = room - _width(items, font.width, space)
        gap = font.width // 2 + min(spare // (len(items) + 1), 3 * font.width)
        x, long = (spare - (gap - font.width // 2) * (len(items) - 1)) // 2, False
        for item in items:
            press, name, label = item.press, item.name, item.label
            if press >= LONG and not long:
                canvas.text(x, y, _LONG, font, layout.dim)
                x, long = x + font.width * len(_LONG), True
            canvas.text(x, y, name, font, layout.accent if layout.colour else layout.selected)
            if x and not layout.colour:  # or the name would have no paper on its left
                canvas.box(x - 1, y, 1, font.height, layout.ink)
            start = font.width * len(name) + space
            if long and press != items[-1].press:  # commas keep the long presses together
                label += ","
            canvas.text(x + start, y, label, font, layout.ink)
            width = start + font.width * len(label)
            self._places.setdefault(press % LONG, (x, width))
            x += width + gap


def _width(items: "list[Item]", letter: int, space: int) -> int:
    """Of a row, with half a letter between its items."""
    letters = sum([len(item.name + item.label) for item in items])
    longs = len([item for item in items if item.press >= LONG])
    letters += longs and len(_LONG) + longs - 1
    return letter * letters + (space + letter // 2) * len(items) - letter // 2


def _space(font: "Tiles", layout: "Layout") -> int:
    """Between a key's name and its label."""
    return 1 + font.width // 2 * layout.roomy


def _fitted(items: "list[Item]", font: "Tiles", layout: "Layout") -> "list[Item]":
    """Prev and Next shrink to arrows, and then the least needed are left out."""
    letter, space = font.width, _space(font, layout)
    room = layout.metrics.width - 2 * layout.metrics.margin
    if _width(items, letter, space) > room:
        for item in items:
            if item.label in _STEPS:
                item.label = "" if item.name in ARROWS else _STEPS[item.label]
    for action in _LEAST_NEEDED:
        if _width(items, letter, space) > room:
            items = [item for item in items if item.action != action]
    return items
