"""The coach at a player's elbow: solves each round in the pauses, and says when it can't."""

from rollcall.coach import value_table
from rollcall.coach.coach import Coach
from rollcall.coach.value_table import BadValueTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.coach.advice import Advice
    from rollcall.sheet.game import Game

_TABLE_PATH = value_table.__file__.rsplit("value_table.", 1)[0] + value_table.FILE_NAME


class Advisor:
    def __init__(self) -> None:
        self.coach: "Coach | None" = None
        self.trouble = ""  # why there is no coach
        self._solving: "Iterator[None] | None" = None
        self._sheet: "list[int | None]" = []
        try:
            self._file = open(_TABLE_PATH, "rb")
            self.coach = Coach(self._file)
        except OSError:
            self.trouble = "the coach's table is missing"
        except BadValueTable as error:
            self.trouble = str(error)

    def think(self, game: "Game") -> bool:
        """Do a few milliseconds' work on the game's round. Return whether there is more."""
        if self.coach and self._sheet != game.sheet:
            self._sheet = game.sheet[:]
            self._solving = self.coach.solve(game)
        try:
            if self._solving:
                next(self._solving)
                return True
        except StopIteration:
            pass
        except BadValueTable as error:
            self.coach, self.trouble = None, str(error)
        except MemoryError:  # perhaps only while a long word plays, so begin again next time
            self._sheet, self.trouble = [], "there is too little memory just now"
        self._solving = None
        return False

    def advise(self, game: "Game") -> "Advice | None":
        while self.think(game):
            pass
        return self.coach.advise(game) if self.coach and self.coach.ready(game) else None
