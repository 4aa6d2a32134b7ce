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


def lines() -> list[Line]:
    same: dict[str, list[layout.Placed]] = {}
    for part in layout.PLACED:
        same.setdefault(part.kind.number, []).append(part)
    found = []
    for group in same.values():
        kind, references = group[0].kind, " ".join(part.reference for part in group)
        found.append(
            Line(references, len(group), kind.title, kind.maker, kind.number, group[0].optional)
        )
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
