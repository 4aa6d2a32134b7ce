"""The layout of a small panel, in one font and one ink."""

from . import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall_firmware.kernel.screen import Screen

_SHORT_LABELS = {
    "Again": "New",
    "Choose": "Pick",
    "Column": "Jump",
    "Player": "Who",
    "Replay": "Play",
    "Review": "Coach",
    "Select": "Pick",
}


class CompactLayout(Layout):
    def keys(self, screen: "Screen") -> None:
        """Long presses fit only on the dice, and are the same in lists."""
        metrics, taps, longs, lit = self.metrics, screen.taps, screen.longs, screen.lit
        if self.canvas.part("keys", (taps, longs, lit, self.labels_longs)):
            if self.labels_longs:
                self.five(metrics.taps_y, taps, lit)
                self.five(metrics.longs_y, longs, 0)
            elif any(taps):
                self.five(metrics.longs_y, taps, lit)
                self.canvas.box(0, metrics.longs_y - 1, metrics.width, 1, self.ink)
        self.labels_longs = False

    def short(self, label: str) -> str:
        return _SHORT_LABELS.get(label, label)

    def five(self, y: int, labels: "Sequence[str]", lit: int) -> None:
        """Each is over its button, unless it must move to keep a space from the next."""
        pitch, font, end = self.metrics.key_pitch, self.font, 0
        widths = [font.width * len(self.short(label)) for label in labels]
        gap = min(font.width, (self.metrics.width - sum(widths)) // 4)
        for key in range(5):
            label, width = self.short(labels[key]), widths[key]
            latest = self.metrics.width - sum(widths[key:]) - gap * (4 - key)
            x = min(max(key * pitch + (pitch - 1 - width) // 2, end), latest)
            end = x + width + gap
            self.canvas.text(x, y, label, font, self.selected if lit >> key & 1 else self.ink)
            if lit >> key & 1 and x:
                self.canvas.box(x - 1, y, 1, font.height, self.ink)
