"""Everyone's totals under one large name: between turns, and at the end."""

from rollcall.play.together import ranking
from rollcall_firmware.ui.tiles import POINTER
from rollcall_firmware.widgets.colours import player_ink
from rollcall_firmware.widgets.text import pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall.together import Together
    from rollcall_firmware.ui import Layout

_ONE_COLUMN = 3  # players, in the compact layout
_WINS = 9  # letters


def standings(
    layout: "Layout",
    record: "Together",
    players: "Sequence[Player]",
    news: str,
    whose: "Player | str",
    line: str,
    tallies: "Sequence[str]" = (),
) -> None:
    """A player's name or some other words are large, and the line goes under them."""
    canvas, metrics, font = layout.canvas, layout.metrics, layout.font
    name, ink = (
        (whose, layout.accent)
        if isinstance(whose, str)
        else (whose.shown, player_ink(layout, whose.number))
    )
    if not canvas.part("standings", (record.turns, news, name, line)):
        return
    name_y, line_y, top, inset = metrics.standings
    if layout.roomy:
        canvas.text(metrics.margin, 1, news, layout.small, layout.good)
    scale = metrics.large_scale
    layout.centred(name_y, name[: metrics.width // font.width // scale], ink, scale)
    layout.centred(line_y, line, layout.ink)
    split = not layout.roomy and len(players) > _ONE_COLUMN
    if split:
        canvas.box(63, top, 1, _ONE_COLUMN * metrics.row_pitch, layout.ink)
    lit = record.winners() if record.ended else [record.seat]
    seats = ranking(record) if record.ended else [(0, seat) for seat in range(len(players))]
    most = max([game.total for game in record.games] + [1])
    pitch = min((metrics.taps_y - 3 - top) // len(players), 2 * font.height)
    for row, (place, seat) in enumerate(seats):
        player, total, tally = players[seat], record.games[seat].total, "".join(tallies[seat:][:1])
        before = "%d." % place if place else POINTER if seat in lit else " " * layout.roomy
        if not layout.roomy:
            value = " %3d" % total + " %7s" % tally * bool(tallies and not split)
            room = (12 if split else metrics.columns) - len(value)
            label = pad(before * bool(place) + player.brief(room - 2 * bool(place)), room)
            x, y = row // _ONE_COLUMN * 67, top + row % _ONE_COLUMN * metrics.row_pitch
            canvas.text(x, y, label + value, font, layout.selected if seat in lit else layout.ink)
            continue
        # The name, a bar in the player's colour, the total at its end, and any wins.
        y, letters = top + row * pitch, 8 if metrics.narrow else 11
        label = before + player.brief(letters)
        canvas.text(inset, y, label, font, player_ink(layout, player.number, seat in lit))
        x = inset + (letters + len(before)) * font.width + 4
        room = (
            metrics.width - inset - x - 5 * font.width - _WINS * layout.small.width * bool(tallies)
        )
        width, height = room * total // most + 1, pitch // 2
        canvas.box(
            x, y + (font.height - height) // 2, width, height, player_ink(layout, player.number)
        )
        layout.text(x + width + 4, y, str(total))
        layout.right(y + 3, tally, layout.small, layout.dim)
