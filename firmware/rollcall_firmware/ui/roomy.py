"""The layout of a panel that has room to label every press."""

from . import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall_firmware.kernel.screen import Screen


class RoomyLayout(Layout):
    roomy = True

    def keys(self, screen: "Screen") -> None:
        canvas, metrics, font = self.canvas, self.metrics, self.small
        if canvas.part("taps", (screen.taps, screen.lit)):
            self.five(metrics.taps_y, screen.taps, screen.lit)
        if canvas.part("longs", screen.longs):
            pitch, prefix, end = metrics.key_pitch, "long:", 0
            for key in range(5):
                if screen.longs[key]:
                    label = prefix + screen.longs[key]
                    x = max(key * pitch + (pitch - font.width * len(label)) // 2, end)
                    canvas.text(x, metrics.longs_y, label, font, self.dim)
                    end = x + font.width * (len(label) + metrics.narrow)
                    prefix = "" if metrics.narrow else prefix

    def five(self, y: int, labels: "Sequence[str]", lit: int) -> None:
        pitch, font = self.metrics.key_pitch, self.font
        for key in range(5):
            padded = lit >> key & 1 and not self.metrics.narrow
            label = " %s " % labels[key] if padded else labels[key]
            x = key * pitch + (pitch - font.width * len(label)) // 2
            self.canvas.text(x, y, label, font, self.selected if lit >> key & 1 else self.ink)
