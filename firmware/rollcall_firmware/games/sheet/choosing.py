"""Choosing a line, whether the dice are the handheld's or real; and where the cursors go."""

from rollcall.errors import IllegalMove
from rollcall.sheet.lines import UPPER_LINES
from rollcall.words import sentence
from rollcall.words import sheet as narration
from rollcall_firmware.kernel.keymap import CHOOSE, DICE, LIST, NEXT, OTHER, PREVIOUS
from rollcall_firmware.kernel.screen import Screen

from .view import SheetView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.sheet.game import Game
    from rollcall_firmware.kernel.app import App


class Choosing(Screen):
    """A subclass gives play(), which may raise IllegalMove, and score()."""

    restful = False
    controls = DICE

    def __init__(self, app: "App", record: "Any") -> None:
        super().__init__(app)
        self.record = record
        self.view = SheetView(record, app.session.called, app.session.player % 10)
        self.guarded = False  # the last press led to this step, so a second like it is a slip
        self.refusal = ""  # why the last press was refused

    @property
    def choosing(self) -> bool:
        """Whether the buttons work the sheet, or else the dice."""
        return self.controls == LIST

    def play(self, action: int) -> None:
        raise NotImplementedError

    def score(self, line: int) -> None:
        raise NotImplementedError

    def act(self, action: int) -> None:
        self.guarded = self.guarded and self.app.doubled and self.app.confirming
        self.refusal = ""
        try:
            if not self.guarded:
                self.play(action)
        except IllegalMove as reason:
            self.refusal = str(reason)
            self.view.event = sentence(reason)
            self.app.sound.effect("refusal")
            self.app.say(self.view.event)

    def pick(self, line: int) -> None:
        """Go to the sheet, and select a line that may be scored."""
        self.controls, self.guarded = LIST, True
        self.select(line)

    def select(self, line: int) -> None:
        self.view.cursor = line
        self.app.say(self.offer())

    def offer(self) -> str:
        return narration.selected(self.view.game, self.view.cursor, self.app.terse)

    def act_on_sheet(self, action: int) -> None:
        game, cursor = self.view.game, self.view.cursor
        if action > CHOOSE:
            return
        if cursor < 0:
            self.pick(first_line(game))
        elif action == CHOOSE:
            self.score(cursor)
        elif action == OTHER:
            self.select(line_across(game, cursor))
        elif action in (PREVIOUS, NEXT):
            self.select(next_line(game, cursor, 1 if action == NEXT else -1))


def first_line(game: "Game") -> int:
    """The open line that pays most. Chance always pays, so it comes last."""
    pays, chance = game.pays(), game.rules.chance
    return max(game.choices(), key=lambda line: 1 if line == chance else pays[line] or 0)


def next_line(game: "Game", line: int, step: int) -> int:
    lines = game.choices()
    return lines[(lines.index(line) + step) % len(lines)]


def line_across(game: "Game", line: int) -> int:
    """The nearest open line in the other column."""
    upper = line < UPPER_LINES
    across = line + (UPPER_LINES if upper else -UPPER_LINES)
    others = [other for other in game.choices() if (other < UPPER_LINES) != upper] or [line]
    return min(others, key=lambda other: abs(other - across))


def next_die(game: "Game", after: int) -> int:
    """The next free die with a face that is held, or else simply the next. It is never a hint.

    With none held, it is one of the commonest face. If those held all differ, as in a run, it is
    the next with a new face.
    """
    dice = game.dice
    held = [dice[die] for die in range(5) if game.holds >> die & 1]
    free = [die % 5 for die in range(after + 1, after + 6) if not game.holds >> die % 5 & 1]
    if not held:
        return max(free, key=lambda die: (dice.count(dice[die]), dice[die]))
    run = len(set(held)) == len(held) > 1
    return ([die for die in free if (dice[die] in held) != run] or free or [after])[0]
