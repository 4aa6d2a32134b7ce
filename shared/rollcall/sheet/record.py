"""A game's record: its table and its moves. It is the save, the log entry and the export.

S1D20261225r-3bA0M.5
^^ the rules' mark (see lines.py), and format 1
  ^^^^^^^^^ the table: D and a date, or P and a code
           ^ flags: a assisted, g given up, r replay
             ^^^^^ one character a move (see game.py)
                  ^^ the dice held now, if any

One seat of pass and play is written so too, for its review: its table is T, the code and the seat.
Such a record is never saved, logged or shared.
"""

from rollcall.errors import IllegalMove

from .game import Game
from .table import DiceTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .lines import Rules

DAILY = "daily"
PRACTICE = "practice"

FORMAT = "1"


class Record:
    def __init__(self, table: DiceTable, rules: "str | Rules" = "rollcall") -> None:
        self.table = table
        self.mode = DAILY if table.date else PRACTICE
        self.date = table.date
        self.game = Game(table, rules)
        self.assisted = False
        self.given_up = False
        self.replay = False

    @property
    def ended(self) -> bool:
        return self.given_up or self.game.over

    @property
    def counts(self) -> bool:
        """Whether the game belongs in bests, averages and streaks."""
        return self.game.over and not (self.assisted or self.given_up or self.replay)

    @property
    def allows_help(self) -> bool:
        """Undo, hints and the trainer."""
        return self.mode == PRACTICE or self.replay

    def undo(self) -> None:
        """Take back the last roll or score."""
        game = self.game
        if not self.allows_help:
            raise IllegalMove("no undo in a Daily")
        if self.ended:
            raise IllegalMove("the game is over")
        if not game.moves:
            raise IllegalMove("nothing to undo")
        self.game = game.undone()
        self.assisted = self.mode != DAILY  # a Daily's record has no such flag

    def before(self, turn: int) -> "Record":
        """A copy as it stood after this many moves, for another try at the next one."""
        earlier = Record(self.table, self.game.rules)
        earlier.game.replay(self.game.moves[:turn])
        return earlier

    def text(self) -> str:
        flags = "a" * self.assisted + "g" * self.given_up + "r" * self.replay
        game = self.game
        holds = "" if self.ended else game.held_text()
        return "%s%s-%s%s" % (prefix(self.table, game.rules.mark), flags, game.moves, holds)


def prefix(table: DiceTable, mark: str = "S") -> str:
    """How every record of a game on this table begins, under the rules with that mark."""
    undated = "T" + table.seat if table.seat else "P" + table.code
    return mark + FORMAT + ("D%08d" % table.seed if table.date else undated)
