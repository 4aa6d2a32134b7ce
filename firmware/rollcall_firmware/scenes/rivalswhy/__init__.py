"""Why the rivals made their latest moves, a page for each. It opens at the last."""

from rollcall.together.parsing import parse
from rollcall.together.turns import rivals_turns
from rollcall.words import rivals_why
from rollcall.words.coach import NO_COACH
from rollcall_firmware.games.sheet.comparing.reasons import Reasons
from rollcall_firmware.games.sheet.thinker import Thinker
from rollcall_firmware.kernel.keymap import NEXT, PREVIOUS
from rollcall_firmware.kernel.scenes import PAGES, Route
from rollcall_firmware.kernel.screen import UNLABELLED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.together.turns import RivalsTurn
    from rollcall_firmware.kernel.app import App

    Moves = Sequence[tuple[str, RivalsTurn, int]]


def main(app: "App", text: str, called: "Sequence[str]") -> None:
    """`called` has the name in each seat."""
    turns = rivals_turns(parse(text))
    moves = [(called[turn.seat], turn, number) for turn in turns for number in turn.turns]
    _show(app, moves, len(moves) - 1)


def _show(app: "App", moves: "Moves", index: int) -> None:
    called, turn, number = moves[index]
    move = turn.solo.game.moves[number]
    thought = Thinker(app).finish(turn.solo.before(number).game, move)
    app.end_job()
    if not thought.reason:
        app.pass_on(Route(PAGES, "No coach", thought.trouble, NO_COACH, False))
        return
    words = called + ". " + rivals_why.told(thought.reason, move, turn.need)
    screen = RivalsReasons(app, rivals_why.shown(thought.reason, move, turn.need), words)
    screen.moves, screen.index, screen.title = moves, index, called + ": why?"
    screen.place = "%d/%d" % (index + 1, len(moves)) * app.layout.roomy
    screen.turning = "Prev" * (index > 0), "Next" * (index < len(moves) - 1)
    app.swap(screen) if app.screens else app.open(screen)


class RivalsReasons(Reasons):
    longs = UNLABELLED
    moves: "Moves"
    index: int

    def act(self, action: int) -> None:
        index = self.index + (action == NEXT) - (action == PREVIOUS)
        if index != self.index and 0 <= index < len(self.moves):
            _show(self.app, self.moves, index)
        else:
            super().act(action)
