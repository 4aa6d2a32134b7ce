"""Every player's sheet, side by side."""

from rollcall.sheet.lines import UPPER_LINES
from rollcall.words.together import headings
from rollcall_firmware.kernel.screen import UNLABELLED
from rollcall_firmware.widgets import compact, roomy
from rollcall_firmware.widgets.lists import ListScreen
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall.together import Together
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout
    from rollcall_firmware.widgets.rows import Rows

_OPEN = "-"
# For a list that has six columns of numbers beside it.
_SHORTER = (
    ("Three of a ", "3 "),
    ("Four of a ", "4 "),
    ("Full h", "H"),
    ("Small", "Sm"),
    ("Large", "Lg"),
    ("Two p", "2 p"),
    ("Roll ", "R "),
)


class Sheets(ListScreen):
    """A row for each line, and a column for each player. It is its own rows, made as shown."""

    title = "All scores"
    longs = UNLABELLED

    def __init__(
        self,
        app: "App",
        record: "Together",
        players: "Sequence[Player]",
        wins: "Sequence[int]" = (),
    ) -> None:
        super().__init__(app)
        self._players = players
        games, columns = record.games, app.layout.metrics.columns - 1
        self._width = min(max((columns - 10) // len(games), 3), 6)  # of a player's column
        self._room = columns - self._width * len(games)  # for a line's name
        self._heading = self._columns(headings(players, self._width - 1))
        self._names: "list[str]" = []
        self._figures: "list[Sequence[int | None]]" = []
        for line, name in enumerate(record.game.rules.names):
            if line == UPPER_LINES:
                self._add("Bonus", [game.bonus for game in games])
            self._add(name, [game.sheet[line] for game in games])
        if any(game.extras for game in games):
            self._add("Extra", [game.extras for game in games])
        self._add("Total", [game.total for game in games])
        if wins:
            self._add("Wins", list(wins) + [-1] * len(record.rivals))

    def _add(self, name: str, figures: "Sequence[int | None]") -> None:
        """Numbers that would run together take two rows, in turn. -1 is one in the other row."""
        rows = 1 if max([len(str(figure or 0)) for figure in figures]) < self._width else 2
        for row in range(rows):
            some = [figure if seat % rows == row else -1 for seat, figure in enumerate(figures)]
            self._names.append(name)
            self._figures.append(tuple(some))

    def make_rows(self) -> "Rows":
        return self

    def __len__(self) -> int:
        return len(self._figures)

    def __getitem__(self, index: int) -> "Row":
        name = self._names[index]
        for words, shorter in _SHORTER if len(name) > self._room else ():
            name = name.replace(words, shorter)
        return Row(name[: self._room], self._columns(self._cells(index)), "")

    def enter(self) -> None:
        super().enter()
        self.taps = self.taps[:4] + ("",)

    def _cells(self, index: int) -> "list[str]":
        figures = self._figures[index]
        return [_OPEN if figure is None else str(figure) * (figure >= 0) for figure in figures]

    def _columns(self, cells: "Sequence[str]") -> str:
        row = ""
        for seat, cell in enumerate(cells):
            row += " " * (self._width * (seat + 1) - len(row + cell)) + cell
        return row

    def draw(self, layout: "Layout") -> None:
        metrics = layout.metrics
        (roomy.page if layout.roomy else compact.page)(layout, "", self._heading, ())
        top = metrics.body_y + (not layout.roomy)
        draw = roomy.list_rows if layout.roomy else compact.list_rows
        draw(layout, top, metrics.row_pitch, self, self.index, self.room())

    def again(self) -> str:
        cells = zip(self._players, self._cells(self.index))
        told = "".join([" %s, %s." % (player.spoken, cell) for player, cell in cells if cell])
        return self._names[self.index] + "." + told.replace(_OPEN, "open")
