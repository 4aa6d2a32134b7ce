"""The layout of a panel that has room to label every press."""

from . import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class PanelLayout(Layout):
    roomy = True

    def keys(self, taps: "Sequence[str]", longs: "Sequence[str]", lit: int) -> None:
        canvas, metrics = self.canvas, self.metrics
        pitch = metrics.key_pitch
        if canvas.part("taps", (taps, lit)):
            for key in range(5):
                label = " %s " % taps[key] if lit >> key & 1 else taps[key]
                x = key * pitch + (pitch - self.font.width * len(label)) // 2
                colour = self.selected if lit >> key & 1 else self.ink
                canvas.text(x, metrics.taps_y, label, self.font, colour)
        if canvas.part("longs", longs):
            for key in range(5):
                label = longs[key] and "long:" + longs[key]
                x = key * pitch + (pitch - self.small.width * len(label)) // 2
                canvas.text(x, metrics.longs_y, label, self.small, self.dim)
