"""A list in the large view: only the selected row."""

from ..ui import large

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..interfaces.rows import Rows
    from ..ui.layout import Layout


def large_row(layout: "Layout", top: int, rows: "Rows", index: int) -> None:
    label, value, _, _ = rows[index]
    bottom = large.floor(layout)
    layout.rows_shown = (top, bottom - top, index, 1)
    large.write(layout, top, bottom, label + "\n" + value if value else label)
