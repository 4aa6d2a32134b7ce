"""Keeps a spreadsheet from running the text in an export."""

# A spreadsheet could see a formula at the start of a cell, or after a character that it may take
# for the separator. The apostrophe is here so that adding one can be undone.
_FORMULA = "'=+-@\uff1d\uff0b\uff0d\uff20"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def guard_cell(text: str) -> str:
    """Make text that a spreadsheet will show, and not run."""
    return _each_piece(text, lambda piece: "'" + piece if _is_formula(piece) else piece)


def unguard_cell(text: str) -> str:
    if "'" not in text:
        return text
    return _each_piece(text, lambda it: it[1:] if it[:1] == "'" and _is_formula(it[1:]) else it)


def _is_formula(piece: str) -> bool:
    first = piece.lstrip(' "')[:1]
    return bool(first) and first in _FORMULA


def _each_piece(text: str, change: "Callable[[str], str]") -> str:
    return ";".join([",".join(map(change, part.split(","))) for part in text.split(";")])
