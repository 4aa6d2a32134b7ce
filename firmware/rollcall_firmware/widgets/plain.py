"""Pages in CircuitPython's own font, which can be shown when none of our art can be read."""

import displayio
import terminalio
from adafruit_display_text.label import Label

from .text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall_firmware.kernel.interfaces.board import Panel

_PITCH = 12  # the font's height. Its letters are half as wide
_MARGIN = 1
_TITLE, _TEXT = 0xFFFF00, 0xFFFFFF


class Page:
    def __init__(self, section: int, title: str, lines: "list[str]") -> None:
        self.section, self.title, self.lines = section, title, lines


class PlainPages:
    def __init__(self, panel: "Panel", sections: "Sequence[tuple[str, str]]", keys: str) -> None:
        """Each (title, text) begins a page, and runs on if it needs to. `keys` goes beneath."""
        display = panel.display
        self._panel, self._keys = panel, keys
        self._scale = scale = 2 if panel.metrics.roomy else 1
        self._columns = (display.width // scale - 2 * _MARGIN) // (_PITCH // 2)
        self._rows = display.height // scale // _PITCH
        room = self._rows - 1 - bool(keys)
        self.pages = []
        for section, (title, text) in enumerate(sections):
            lines = wrap(text, self._columns)
            for top in range(0, len(lines), room):
                self.pages.append(Page(section, title, lines[top : top + room]))
        self.at = 0

    def picture(self) -> displayio.Group:
        page, group = self.pages[self.at], displayio.Group(scale=self._scale)
        place = "%d/%d" % (self.at + 1, len(self.pages)) if self.pages[1:] else ""
        title = page.title[: self._columns]
        foot = self._keys
        blank = [""] * (self._rows - 2 - len(page.lines))
        lines = [title] + page.lines + (blank + [foot] if foot else [])
        # The page's number goes on the first line that has room for it, or else nowhere.
        for row in (0, len(lines) - 1):
            spare = self._columns - len(lines[row] + place)
            if place and spare > 0:
                lines[row], place = lines[row] + " " * spare + place, ""
        for row, line in enumerate(lines):
            lit = self._panel.colour and (not row or foot and row == len(lines) - 1)
            label = Label(terminalio.FONT, text=line, color=_TITLE if lit else _TEXT)
            label.x, label.y = _MARGIN, row * _PITCH + _PITCH // 2
            group.append(label)
        return group
