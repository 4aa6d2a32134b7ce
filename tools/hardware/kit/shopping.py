"""The parts list."""

import csv
import io
from typing import NamedTuple

from . import layout, parts


class Line(NamedTuple):
    references: str
    quantity: int
    title: str
    maker: str
    number: str
    optional: str = ""  # what it adds


# The board and the case are drawn round a Pico H. A Pico 2 has the same outline and pins.
_PICO_2 = "SC1632"
_PICO_2_TITLE = f"Raspberry Pi Pico 2 with headers (a Pico H, {parts.PICO.number}, also fits)"


def lines() -> list[Line]:
    same: dict[str, list[layout.Placed]] = {}
    for part in layout.PLACED:
        same.setdefault(part.kind.number, []).append(part)
    found = []
    for group in same.values():
        kind, references = group[0].kind, " ".join(part.reference for part in group)
        line = Line(references, len(group), kind.title, kind.maker, kind.number, group[0].optional)
        if kind is parts.PICO:
            line = line._replace(title=_PICO_2_TITLE, number=_PICO_2)
        found.append(line)
    speaker, screw = parts.SPEAKER, f"M3×{parts.SCREW_LENGTH}"
    found += [
        Line("", len(layout.SCREWS), f"Countersunk screw, {screw}", "any", f"ISO 7046 {screw}"),
        Line("", len(parts.CELL_ROWS), "AAA cell, alkaline or NiMH", "any", "LR03 or HR03"),
        Line("", 1, speaker.title, speaker.maker, speaker.number, "speech"),
        Line("", 1, "Coin cell, 3 V", "any", "CR1220", "the date"),
    ]
    return sorted(found, key=lambda line: line.optional)


def as_csv() -> str:
    text = io.StringIO()
    heading = ("References", "Quantity", "Description", "Manufacturer", "Part number", "Only for")
    csv.writer(text, lineterminator="\n").writerows([heading, *lines()])
    return "\ufeff" + text.getvalue()  # the mark tells a spreadsheet that this is UTF-8
