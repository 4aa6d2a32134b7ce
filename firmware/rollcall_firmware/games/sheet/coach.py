"""The coach at a player's elbow: hints and the trainer, in Practice or a replay."""

from rollcall.coach.advice import tenths
from rollcall.coach.coach import Coach
from rollcall.coach.value_table import PATH, BadValueTable
from rollcall.play import sheet as moves
from rollcall.words import sentence
from rollcall_firmware.ticks import FOREVER
from rollcall_firmware.ui.keymap import HINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from rollcall.coach.advice import Advice, Choice
    from rollcall.sheet.game import Game
    from rollcall_firmware.shell.app import App

    from .coach_reasons import Told
    from .playing import Play

_EXPLAIN = "games.sheet.coach_reasons.explain"
_SLICES = 3  # of a job, between two looks at the buttons
_NO_TAP_MS = 140  # a key that has been down so long is likely to make a long press


class Advisor:
    def __init__(self, app: "App", play: "Play") -> None:
        self._app, self._play = app, play
        self._coach: "Coach | None" = None
        self._trouble = ""  # why there is no coach
        self._solving: "Iterator[None] | None" = None
        self._sheet: "list[int | None]" = []
        self._job: "Iterator[int | None] | None" = None  # a hint or a page, being made
        self.asked = False  # whether the player is waiting for it
        try:
            self._coach = Coach(open(PATH, "rb"))
        except OSError:
            self._trouble = "the coach's table is missing"
        except BadValueTable as error:
            self._trouble = str(error)

    def think(self, now: int) -> int:
        """Do a few milliseconds' work. Return the milliseconds until more is due."""
        if self._job:
            for step, due in enumerate(self._job, 1):
                if due or step == _SLICES:
                    return due or 0
            self._job, self.asked = None, False
            return 0
        if self._solve(self._play.record.game):
            return 0
        # A hint is begun while its key is still down, which hides most of the wait.
        held = self._app.buttons.held_for(HINT, self._play.controls, now)
        if held >= _NO_TAP_MS:
            self._job = self._explain(None, "")
        return FOREVER if held < 0 else max(_NO_TAP_MS - held, 0)

    def explain(self, move: str, earlier: "Game | None" = None) -> None:
        """Set the best move against this one or the runner-up: in a hint, or else on a page."""
        if move or earlier or not self._job:
            self._job = self._explain(earlier, move)
        self.asked = True
        self._app.say("")  # the answer is on its way
        while self._app.remote and self.asked:  # a program expects it before its request ends
            self.think(0)

    def drop(self) -> None:
        """Give up any hint that is being made."""
        if self._job:
            self._job, self.asked = None, False
            self._app.unload("coach")

    def judge(self, move: str) -> "Choice | None":
        """Before the move is made."""
        advice = self._advise(self._play.record.game)
        if not advice:
            return None
        moves.assist(self._app.session, self._play.record)
        return advice.judge(move)

    def stops(self, choice: "Choice") -> bool:
        """Whether the trainer steps in."""
        return 0 < moves.trainer_limit(self._app.session) < tenths(choice.cost)

    def remark(self, choice: "Choice") -> str:
        """Show the trainer's remark on a move, and return its words."""
        from rollcall.words import coach as narration  # which only the trainer keeps loaded

        self._play.view.notes = tuple(narration.remark_lines(choice))
        return " " + narration.remark(choice)

    def refuse(self) -> None:
        app, view = self._app, self._play.view
        view.notes = ("No coach: try again" if self._coach else "No coach: table unusable",)
        app.dirty = True
        app.sound.effect("refusal")
        app.say("No coach.", sentence(self._trouble))

    def _explain(self, earlier: "Game | None", move: str) -> "Iterator[int | None]":
        """A page is for an earlier position, or for a hint that is showing already."""
        app, play = self._app, self._play
        game, shown = earlier or play.record.game, play.view.hint
        move, paged = shown[-1] if shown else move, bool(earlier or shown)
        while self._solve(game):
            yield 0
        told = yield from self._reason(game, move, paged)
        app.unload("coach")  # a board can't keep the reasons' code as well
        while not self.asked:
            yield FOREVER
        if told:
            moves.assist(app.session, play.record)
            play.told = told[paged]
        else:
            self.refuse()

    def _reason(
        self, game: "Game", move: str, paged: bool
    ) -> "Generator[int, None, tuple[Told, Told] | None]":
        """Apart from _explain(), which waits for the key.

        On a board a generator keeps what its `for` has finished with: here, all the reasons' code.
        """
        advice, told = self._advise(game), None
        for short in (False, True):  # of memory
            try:
                if advice and self._coach and not told:
                    for told in self._app.call(_EXPLAIN, self._coach, game, advice, move, paged):
                        if not (short or told):  # or the picture might take the room back
                            yield 0
            except (BadValueTable, MemoryError) as error:
                self._failed(error)
                self._make_room()
        return told

    def _solve(self, game: "Game") -> bool:
        if self._coach and self._sheet != game.sheet:
            self._sheet = game.sheet[:]
            self._solving = self._coach.solve(game)
        try:
            for _ in self._solving or ():
                return True
        except (BadValueTable, MemoryError) as error:
            self._failed(error)
        self._solving = None
        return False

    def _advise(self, game: "Game") -> "Advice | None":
        for short in (False, True):
            if short and self._coach:  # of memory
                self._make_room()
            while self._solve(game):
                pass
            if self._coach and self._coach.ready(game):
                return self._coach.advise(game)
        return None

    def _failed(self, error: Exception) -> None:
        if isinstance(error, BadValueTable):
            self._coach, self._trouble = None, str(error)
        else:  # perhaps only while a long word plays, so begin again next time
            self._sheet, self._trouble = [], "memory is short"

    def _make_room(self) -> None:
        """Give up the words, the picture, and any code that a failed try has loaded."""
        self._app.sound.stop()
        self._app.layout.canvas.clear()
        self._app.dirty = True
        self._app.unload("coach")  # last, since that takes some memory itself
