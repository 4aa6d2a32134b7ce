"""Has the coach think between presses, so that a hint needn't wait for it."""

from rollcall.coach.advice import MOVES, Choice
from rollcall.coach.stages import Found
from rollcall.sheet.game import Game
from rollcall_firmware.kernel.scenes import ADVICE, LOOKUP, REASON, RIVAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.reasons import Reason
    from rollcall_firmware.kernel.app import App


class Thought:
    """What the coach has found about a position. The errands set each of these in turn."""

    costs: "list[int] | None" = None  # of each of MOVES
    best, expected = "", 0  # the best move, and the final score that it expects
    reason: "Reason | None" = None
    trouble = ""  # why there is no coach

    def __init__(self, game: "Game") -> None:
        self.game, self.moves = game, game.moves
        self.against = ""  # the move that the reason sets against the best, or "" for the runner-up

    def judge(self, move: str) -> Choice:
        assert self.costs
        return Choice(self.game, move, self.costs[MOVES.index(move)], self.best, self.expected)


class Rehearsal(Thought):
    """A Thought about a rival's whole turn, which is played through in a copy of its game."""

    chosen = ""  # all of its game's moves, to the end of this turn

    def __init__(self, game: "Game", level: str, need: "int | None") -> None:
        super().__init__(game)
        self.level, self.need = level, need

    def think(self, app: "App") -> bool:
        """Do a few milliseconds' work, if there is any. Return whether there was."""
        if not (self.chosen or self.trouble):
            if not app.job:  # at first, or again after a sound
                self.game = Game(self.game.table)
                self.game.replay(self.moves)
            next(app.job or app.begin_job((LOOKUP, RIVAL), app, self, Found()))
            return True
        app.end_job()
        return False


class Thinker:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._thought: "Thought | None" = None

    def think(self, game: "Game", against: str) -> bool:
        """Do a few milliseconds' work, if there is any. Return whether there was."""
        app, thought = self._app, self.about(game, against)
        if thought.reason or thought.trouble:
            return False
        for _ in app.job or app.begin_job((LOOKUP, ADVICE, REASON), app, thought, Found()):
            if not thought.trouble:
                return True
            break
        app.end_job()
        return True

    def about(self, game: "Game", against: str) -> Thought:
        """The thought about this position, as far as it has got. It does no work."""
        thought = self._thought
        if not thought or thought.moves != game.moves:
            thought = self._thought = Thought(game)
            self._app.end_job()
        if thought.against != against:
            thought.against, thought.reason = against, None
            self._app.end_job()
        thought.game = game
        return thought

    def judge(self, game: "Game", against: str) -> "Thought | None":
        """Think until each move's cost is known. None if there is no coach."""
        thought = self.about(game, against)
        while not thought.costs and self.think(game, against):
            pass
        return thought if thought.costs else None

    def finish(self, game: "Game", against: str) -> Thought:
        while self.think(game, against):
            pass
        return self.about(game, against)
