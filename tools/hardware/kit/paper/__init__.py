"""The 1:1 sheet, to lay real parts on before ordering. It fits both A4 and US Letter."""

from pathlib import Path

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from .. import layout, parts
from ..layout import Placed
from ..shapes import Block

PAGE = (210, 279)
SIDES = {"FRONT": (58, 178), "BACK": (152, 178)}  # where the middle of each is
RULER = 100

_ADVICE = (
    "Print at 100%, or Actual size, and check both rulers. Tape the sheet to foam or cardboard.",
    "Push each part's pins through its dots. Each pin must meet its dot and match its name,",
    "and each part must stay inside its outline. Nobody has built this kit yet.",
)


def _heights() -> list[tuple[str, float, float]]:
    """What to measure, the design's figure, and the most that fits."""
    front, behind = layout.ROOM_IN_FRONT - 0.2, layout.ROOM_BEHIND - 0.2
    display, button = parts.DISPLAY, parts.BUTTON.height
    underside = parts.STANDOFF - display.block("underside").bottom
    speaker = parts.SPEAKER.height
    knob, usb = parts.SWITCH.block("knob").top, parts.PICO.block("usb").top
    return [
        ("Display, from under its header's plastic to the glass", display.height, front),
        ("The tallest part on the display's back", underside, parts.STANDOFF),
        ("Push button, without its legs", button, button + parts.PLUNGER_TOLERANCE),
        ("Speaker, with the tape on both its sides", speaker, front - parts.LEAD),
        ("Holder with cells in, and its tape", parts.HOLDER.height, behind),
        ("Amplifier, on its header", parts.AMPLIFIER.height, front),
        ("Clock, on its header, with its cell", parts.CLOCK.height, behind),
        # These two must meet openings in the case.
        ("Switch, from under its body to the top of its knob", knob, knob + 1.5),
        ("Pico, from under its headers' plastic to the top of USB", usb, usb + 0.2),
        ("Piezo, without its pins", parts.PIEZO.height, front),
    ]


def _words(page: Canvas, x: float, y: float, words: str, size: float = 3.4) -> None:
    page.setFont("Helvetica", size)
    page.drawString(x, y, words)


def _centred(page: Canvas, x: float, y: float, words: str, size: float, turn: int = 0) -> None:
    page.saveState()
    page.translate(x, y)
    page.rotate(turn)
    page.setFont("Helvetica", size)
    page.drawCentredString(0, -size / 3, words)
    page.restoreState()


def _box(page: Canvas, block: Block, way: int) -> None:
    left, bottom = way * block.x - block.width / 2, block.y - block.depth / 2
    page.roundRect(left, bottom, block.width, block.depth, block.radius)


def _part(page: Canvas, part: Placed, way: int) -> None:
    _box(page, part.put(part.kind.outline), way)
    for block in part.kind.blocks:
        if block.name in ("usb", "bootsel", "knob", "band"):
            _box(page, part.put(block), way)
    for pad in part.pads:
        page.circle(way * pad.x, pad.y, pad.drill / 2, stroke=0, fill=1)
    for text in part.kind.texts:
        x, y = part.point(text.x, text.y)
        _centred(page, way * x, y, text.words, 1.9 * text.size, (text.turn + part.turn) % 180)
    outline = part.put(part.kind.outline)
    if min(outline.width, outline.depth) > 12:
        up = 3 if outline.width > outline.depth else -3  # clear of the pins' names
        _centred(page, way * part.x, part.y + up, part.name, 3.2)
    elif part.kind is parts.BUTTON:
        _centred(page, way * part.x, part.y, part.name.split()[-1], 2)
    elif part.kind is not parts.SWITCH:
        _centred(page, way * part.x, part.y + outline.depth / 2 + 1.6, part.name, 2.4)


def _side(page: Canvas, name: str) -> None:
    way = 1 if name == "FRONT" else -1
    page.saveState()
    page.translate(*SIDES[name])
    _centred(page, 0, layout.HEIGHT / 2 + 4, name, 4.5)
    _box(page, Block("", "", 0, 0, layout.WIDTH, layout.HEIGHT, 0, 0, layout.CORNER), way)
    for x, y in layout.SCREWS:
        page.circle(way * x, y, layout.SCREW_HOLE / 2)
    for part in layout.PLACED:
        if part.behind == (way < 0):
            _part(page, part, way)
    if way > 0:
        for x, y in layout.SPACERS:
            page.circle(x, y, parts.DISPLAY_HOLE / 2)
        page.setDash(1, 1)
        _box(page, Block("", "", *layout.PICTURE, *parts.PICTURE, 0, 0), way)
        _centred(page, layout.PICTURE[0], layout.PICTURE[1] - 3, "The picture, dashed", 2.6)
        _box(page, parts.SPEAKER.outline._replace(x=layout.SPEAKER[0], y=layout.SPEAKER[1]), way)
        _centred(page, *layout.SPEAKER, "Speaker", 3.2)
    page.restoreState()


def _ruler(page: Canvas, x: float, y: float, turn: int) -> None:
    page.saveState()
    page.translate(x, y)
    page.rotate(turn)
    page.line(0, 0, RULER, 0)
    for mark in range(0, RULER + 1, 10):
        page.line(mark, 0, mark, 2.5)
        _centred(page, mark, 4.5, f"{mark} mm" if mark == RULER else str(mark), 2.6)
    page.restoreState()


def make(folder: Path) -> None:
    page = Canvas(str(folder / "fit-sheet.pdf"), (PAGE[0] * mm, PAGE[1] * mm), invariant=True)
    page.setTitle("Roll Call: 1:1 sheet")
    page.setViewerPreference("PrintScaling", "None")
    page.scale(mm, mm)
    page.setLineWidth(0.15)
    _words(page, 18, 260, "Roll Call: try your parts before you order the board", 5.5)
    for row, line in enumerate(_ADVICE):
        _words(page, 18, 252 - 5 * row, line, 3.6)
    for name in SIDES:
        _side(page, name)
    _ruler(page, 18, 112, 0)
    _ruler(page, 190, 18, 90)
    rows = [("Heights, in mm", "Drawn", "Most", "Yours")]
    rows += [(what, f"{drawn:.1f}", f"{most:.1f}", "______") for what, drawn, most in _heights()]
    for row, cells in enumerate(rows):
        for x, cell in zip((18, 118, 136, 152), cells, strict=True):
            _words(page, x, 102 - 7 * row, cell, 3.6)
    _words(
        page,
        18,
        21,
        "With cells in the holder, use a meter to see that its + pin is at the + dot.",
        3.6,
    )
    page.save()
