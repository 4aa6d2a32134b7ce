"""Has the coach work out its reason between presses, so that a hint needn't wait for it."""

from rollcall.coach.adviser import Adviser
from rollcall.coach.coach import Coach
from rollcall.coach.value_table import PATH, BadValueTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.coach.advice import Advice
    from rollcall.coach.reasons import Reason
    from rollcall.sheet.game import Game


def open_adviser() -> Adviser:
    """Raises BadValueTable."""
    try:
        return Adviser(Coach(open(PATH, "rb")))
    except OSError:
        return Adviser(Coach(None))


class Thinker:
    """For the positions of one game. Each answer is None if there is no coach."""

    def __init__(self) -> None:
        self.trouble = ""  # why there is no coach
        self._adviser: "Adviser | None" = None
        self._about: object = None
        self._job: "Iterator[None]" = iter(())
        self._advice: "Advice | None" = None
        self._reason: "Reason | None" = None

    def think(self, game: "Game", move: str = "") -> bool:
        """Do a few milliseconds' work, to set the best move against this one or the runner-up.

        Return whether there is more.
        """
        if self._about != (game.moves, move):
            self._about, self._advice, self._reason = (game.moves, move), None, None
            self._job = self._work(game, move)
        for _ in self._job:
            return True
        return False

    def advice(self, game: "Game", move: str = "") -> "Advice | None":
        while self.think(game, move) and not self._advice:
            pass
        return self._advice

    def reason(self, game: "Game", move: str = "") -> "Reason | None":
        while self.think(game, move):
            pass
        return self._reason

    def _work(self, game: "Game", move: str) -> "Iterator[None]":
        try:
            if not (self.trouble or game.over):
                adviser = self._adviser = self._adviser or open_adviser()
                yield
                self._advice = advice = yield from adviser.advice(game)
                yield
                self._reason = yield from adviser.reasons.work(game, advice, move)
        except BadValueTable as error:
            self.trouble, self._advice = str(error), None
