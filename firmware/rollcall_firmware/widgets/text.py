"""Fitting text into columns."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def fold(pieces: "Sequence[str]", columns: int) -> "list[str]":
    """As many pieces to a line as fit. One that is longer than a line is broken with a hyphen."""
    lines: "list[str]" = []
    for piece in pieces:
        if lines and len(lines[-1]) + len(piece) < columns:
            lines[-1] += " " + piece
            continue
        while len(piece) > columns:
            lines.append(piece[: columns - 1] + "-")
            piece = piece[columns - 1 :]
        lines.append(piece)
    return lines


def wrap(text: str, columns: int) -> "list[str]":
    """Each paragraph as lines. The first line of a long one stops a column short."""
    lines: "list[str]" = []
    for paragraph in text.split("\n") if text else ():
        if len(paragraph) > columns:
            first = paragraph[:columns].rpartition(" ")[0]
            lines += [first] if first else []
            lines += fold(paragraph[len(first) :].split(), columns)
        else:
            lines.append(paragraph)
    return lines


def pad(text: str, columns: int) -> str:
    return text + " " * (columns - len(text))
