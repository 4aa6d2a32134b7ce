"""What the history and the data port tell of a sheet game."""

from rollcall import calendar
from rollcall.sheet.parsing import parse, parse_head
from rollcall.words.standings import uncounted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record
    from rollcall.store.log import LoggedGame

    from ....interfaces.rows import Row
    from ....shell.app import App


def history_row(app: "App", game: "LoggedGame") -> "tuple[Row, str]":
    """Its row, and the same in words. May raise BadRecord."""

    def show() -> None:
        app.open("games.sheet.menus.result.SheetResult", parse(game.record), None)

    record = parse_head(game.record)
    date, code, note = record.date, record.table.code, uncounted(record)
    label = "Daily " + calendar.short(date) if date else "Practice " + code
    name = "Daily " + calendar.spoken(date) if date else "Practice " + " ".join(code)
    spoken = "%s, %d%s." % (name, game.total, ", not counted" if note else "")
    return (label, ("(%d)" if note else "%d") % game.total, note, show), spoken


def serial_fields(record: "Record") -> "tuple[tuple[str, object], ...]":
    game = record.game
    return (
        ("round", game.round + 1),
        ("dice", "%d%d%d%d%d" % game.dice),
        ("held", "".join([str(game.holds >> die & 1) for die in range(5)])),
        ("rolls_left", game.rolls_left),
        ("total", game.total),
    )
