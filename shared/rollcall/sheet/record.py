"""A game's record: its table and its moves. It is the save, the log entry and the export.

S1D20261225r-3bA0M.5
^^ sheet game, format 1
  ^^^^^^^^^ the table: D and a date, or P and a code
           ^ flags: a assisted, g given up, r replay
             ^^^^^ one character a move (see game.py)
                  ^^ the dice held now, if any
"""

from rollcall.errors import IllegalMove

from .game import ROLL_MOVES, Game
from .table import DiceTable

DAILY = "daily"
PRACTICE = "practice"

FORMAT = "S1"


class Record:
    def __init__(self, table: DiceTable) -> None:
        self.table = table
        self.mode = DAILY if table.date else PRACTICE
        self.date = table.date
        self.game = Game(table)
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

    def undo(self) -> None:
        """Take back the last roll or score."""
        game = self.game
        if self.mode == DAILY:
            raise IllegalMove("no undo in a Daily")
        if self.ended:
            raise IllegalMove("the game is over")
        if not game.moves:
            raise IllegalMove("nothing to undo")
        # Playing the other moves again can't forget a bonus or an extra, as subtracting could.
        self.game = Game(self.table)
        for move in game.moves[:-1]:
            self.game.play(move)
        if game.moves[-1] in ROLL_MOVES:
            self.game.holds = ROLL_MOVES.index(game.moves[-1])
        self.assisted = True

    def text(self) -> str:
        flags = "a" * self.assisted + "g" * self.given_up + "r" * self.replay
        holds = "." + ROLL_MOVES[self.game.holds] if self.game.holds and not self.ended else ""
        return "%s%s-%s%s" % (prefix(self.table), flags, self.game.moves, holds)


def prefix(table: DiceTable) -> str:
    """How every record of a game on this table begins."""
    return FORMAT + ("D%08d" % table.seed if table.date else "P" + table.code)
