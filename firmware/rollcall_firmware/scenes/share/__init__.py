"""A result's link as a QR code, and the wait while that is worked out."""

from rollcall.sharing.link import link
from rollcall.sheet.parsing import parse
from rollcall_firmware.kernel.keymap import BACK
from rollcall_firmware.kernel.screen import UNLABELLED, Screen
from rollcall_firmware.ui.tiles import Tiles, ink
from rollcall_firmware.widgets.progress import Progress
from rollcall_firmware.widgets.text import wrap

from .qr import Symbol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Bitmap

    from rollcall.sheet.record import Record
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


def main(app: "App", text: str) -> None:
    app.open(Encoding(app, parse(text)))


class Encoding(Progress):
    title = "Share"
    text = "Making a QR code."
    steps = 3

    def __init__(self, app: "App", record: "Record") -> None:
        super().__init__(app)
        self._record = record

    def work(self) -> "Iterator[int]":
        app = self.app
        address = link(self._record, app.board.site)
        symbol = Symbol(address.encode())
        yield 1
        symbol.make()  # which the library can't do in slices
        for _ in symbol.paint():
            yield 2
        copy = app.board.copy_result
        copied = copy is not None and copy(app.session, self._record)
        app.swap(Share(app, address, symbol.bitmap, copied))


class Share(Screen):
    """The code takes the labels' place too, so the words beside it name the way back."""

    taps = longs = UNLABELLED

    def __init__(self, app: "App", link: str, bitmap: "Bitmap", copied: bool) -> None:
        super().__init__(app)
        self._link, self._picture, self._copied = link, Tiles([bitmap], bitmap.width), copied

    def draw(self, layout: "Layout") -> None:
        canvas, metrics, side = layout.canvas, layout.metrics, self._picture.width
        if not canvas.part("code", self._picture):
            return
        advice = "Scan with a phone." if self.app.board.site else "Scan for rollcall import."
        advice = "Copied to clipboard." if self._copied else advice
        back = self.app.keymap.button(BACK) + " Back"
        # The words go to the left of the code or, on a square panel, under it.
        beside = metrics.width - metrics.height
        height = metrics.height - (0 if beside else layout.small.height + metrics.stroke + 1)
        scale = height // side
        x, y = beside + (metrics.height - scale * side) // 2, (height - scale * side) // 2
        # As an enlarged letter, of a font that has only the one.
        canvas.headline(x, y, "\0", self._picture, ink(0, 0xFFFFFF), scale)
        if beside:
            font, left = layout.font, metrics.margin
            canvas.text(left, 1, "Share", font, layout.accent)
            for row, line in enumerate(wrap(advice, beside // font.width + 1)):
                canvas.text(left, metrics.body_y + row * metrics.row_pitch, line, font, layout.ink)
            labels_y = metrics.taps_y if layout.roomy else metrics.longs_y
            canvas.text(left, labels_y, back, font, layout.accent)
        else:
            canvas.text(metrics.margin, height, back, layout.small, layout.accent)
            layout.right(height, advice, layout.small, layout.ink)

    def describe(self) -> str:
        ready = "Copied. " * self._copied + "The code is on the display. "
        return ready + self.app.keymap.press(BACK) + " to go back."

    def detail(self) -> str:
        return self._link
