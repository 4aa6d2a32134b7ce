"""Lays out the averages by line."""

from typing import NamedTuple

from rollcall.sheet.lines import STANDARD, Rules

from . import perfect_play


class Row(NamedTuple):
    name: str
    average: float
    perfect: float | None  # known only under Roll Call's rules
    added: bool  # the bonus or the extras


def rows(rules: Rules, averages: dict[str, float]) -> list[Row]:
    names = dict(zip(rules.lines, rules.names, strict=True), bonus="Upper bonus")
    if rules.extra:
        names["extras"] = "Extra 100s"
    perfect = perfect_play.AVERAGES if rules.key == STANDARD.key else {}
    return [
        Row(names[key], average, perfect.get(key), key not in rules.lines)
        for key, average in averages.items()
        if key in names
    ]
