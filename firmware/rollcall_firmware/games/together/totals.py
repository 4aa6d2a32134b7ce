"""Everyone's totals under one large name: between turns, and at the end."""

from rollcall.play.together import ranking
from rollcall_firmware.widgets.text import pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall.together import Together
    from rollcall_firmware.ui import Layout

_ONE_COLUMN = 3  # players, in the compact layout


def standings(
    layout: "Layout",
    record: "Together",
    players: "Sequence[Player]",
    news: str,
    name: str,
    line: str,
    tallies: "Sequence[str]" = (),
) -> None:
    """The name is large, and the line goes under it."""
    canvas, metrics, font = layout.canvas, layout.metrics, layout.font
    if not canvas.part("standings", (record.turns, news, name, line)):
        return
    name_y, line_y, top, inset = metrics.standings
    if layout.roomy:
        canvas.text(metrics.margin, 1, news, layout.small, layout.good)
    scale = metrics.large_scale
    layout.centred(name_y, name[: metrics.width // font.width // scale], layout.accent, scale)
    layout.centred(line_y, line, layout.ink)
    split = not layout.roomy and len(players) > _ONE_COLUMN
    columns = 12 if split else (metrics.width - 2 * inset) // font.width
    if split:
        canvas.box(63, top, 1, _ONE_COLUMN * metrics.row_pitch, layout.ink)
    lit = record.winners() if record.ended else [record.seat]
    seats = ranking(record) if record.ended else [(0, seat) for seat in range(len(players))]
    for row, (place, seat) in enumerate(seats):
        value = " %3d" % record.games[seat].total + (tallies[seat] if tallies and not split else "")
        room = columns - len(value)
        name = players[seat].brief(room - 2 * bool(place))
        label = pad("%d." % place * bool(place) + name, room)
        x, row = (row // _ONE_COLUMN * 67, row % _ONE_COLUMN) if split else (inset, row)
        ink = layout.selected if seat in lit else layout.ink
        canvas.text(x, top + row * metrics.row_pitch, label + value, font, ink)
