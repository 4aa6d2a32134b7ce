"""A turn of a sheet game: holding and rolling the dice, then choosing a line."""

from rollcall.errors import IllegalMove
from rollcall.play import sheet as moves
from rollcall.sheet.game import ROLL_MOVES
from rollcall.sheet.table import ALL_DICE
from rollcall.words import sheet as narration
from rollcall_firmware.kernel.keymap import (
    BACK,
    DICE,
    HINT,
    LEFT,
    LIST,
    MENU,
    NEXT,
    PICK,
    PREVIOUS,
    RIGHT,
    ROLL,
    SHEET,
)
from rollcall_firmware.kernel.screen import UNLABELLED
from rollcall_firmware.ui import GOOD, PLAIN, REFUSED
from rollcall_firmware.ui.tiles import TICK

from .animation import Animation, cheer_for
from .choosing import Choosing, first_line, next_die
from .drawing import draw_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.play.sheet import Scored
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout

    from .animation import Cheer

    Whereabouts = tuple[int, int, str, int, int, str]  # for a route


class Turn(Choosing):
    """A subclass gives hint(), score(), menu() and show_result()."""

    coached = False

    def __init__(self, app: "App", record: "Any") -> None:
        super().__init__(app, record)
        game = record.game
        self.animation = Animation(self.view)
        self.controls = DICE if game.rolls_left else LIST
        self.pointer = next_die(game, 4)

    def hint(self) -> None:
        raise NotImplementedError

    def show_result(self, words: str) -> None:
        raise NotImplementedError

    def whereabouts(self) -> "Whereabouts":
        """Where the player is in the turn, for return_to()."""
        view = self.view
        return self.controls, self.pointer, self.refusal, view.cursor, view.scored, view.event

    def return_to(self, where: "Whereabouts") -> None:
        view = self.view
        self.controls, self.pointer, self.refusal, view.cursor, view.scored, view.event = where
        # A MemoryError may have come between the saving of a move and its showing.
        if view.cursor >= 0 and view.game.sheet[view.cursor] is not None:
            self.controls, view.cursor = DICE, -1
        if not view.game.rolls_left:
            self.controls = LIST

    def act(self, action: int) -> None:
        self.animation.finish()  # a press skips the animation, and still counts
        if self.record.ended:
            self.show_result("")
        else:
            super().act(action)

    def play(self, action: int) -> None:
        if action == HINT:
            self.hint()
        elif action == MENU:  # which a banner leaves unlabelled
            self.open_menu()
        elif not self.choosing:
            self._act_on_dice(action)
        elif action == BACK:
            self._back_to_dice()
        else:
            self.act_on_sheet(action)

    def open_menu(self) -> None:
        self.animation.finish()
        if self.record.ended:
            self.show_result("")
        else:
            self.menu()

    def pick(self, line: int) -> None:
        self.animation.finish()
        super().pick(line)

    def undo(self) -> None:
        moves.undo(self.app.session, self.record)
        self.view.event = "Undone"
        self.take_up("Undone. ")

    def take_up(self, words: str) -> None:
        """Show the record's game as it now stands, and say so after these words."""
        view = self.view
        view.game, view.cursor, view.scored = self.record.game, -1, -1
        self.animation.finish()
        self.controls = DICE if view.game.rolls_left else LIST
        words += narration.position(view.game, self.app.terse)
        self.app.say(words if self.choosing else words + self.hop(4))

    def tick(self, now: int) -> int:
        animation = self.animation
        if animation.due_in(now) <= 0:
            cheering = self.view.cheer
            animation.advance(now)
            if self.view.cheer and not cheering:  # five alike have landed
                self.app.sound.effect("roll_call")
            self.app.dirty = True
            if self.record.ended and not animation.playing:
                self.show_result("")
        return animation.due_in(now)

    def draw(self, layout: "Layout") -> None:
        view, game = self.view, self.view.game
        view.choosing = self.choosing and not self.animation.playing
        view.tone = REFUSED if self.refusal else PLAIN
        self.lit = 0
        prompting, hint = False, "Why" if view.hint else "Hint" * self.coached
        hinted = view.show_hint()
        say = "Say" if self.app.session.setting("speech") else ""
        if view.cheer:
            view.status = view.event
            view.tone = GOOD
            self.taps, self.longs, self.picks = UNLABELLED, UNLABELLED, ""
        elif view.choosing:
            view.suggested = first_line(game)
            prompting = view.cursor < 0
            if not prompting:
                view.status = narration.offer(game, view.cursor)
            back = "Dice" if game.rolls_left else ""
            self.taps = (back, "Prev", "Column", "Next", "Select" if prompting else "Score")
            self.longs = ("", hint, "Menu", say, "")
        else:
            self.lit, marks, prompting = game.holds, 0, True
            if hinted and view.hint and not self.refusal:
                view.status, view.tone = view.hint.label, GOOD
                marks, prompting = view.hint.holds, False
            unheld = self.app.keymap.unheld
            labels = ["Held" if game.holds >> die & 1 else unheld[die] for die in range(5)]
            self.picks = ("Hold", "Free")[game.holds >> self.pointer & 1] * self.app.keymap.cursor
            self.taps = tuple([TICK * (marks >> die & 1) + labels[die] for die in range(5)])
            self.longs = ("Sheet", hint, "Menu", say, "" if game.why_no_roll() else "Roll")
            if self.choosing and self.app.keymap.legend:  # the last roll is still in the air
                self.taps = UNLABELLED
        if self.refusal and not (prompting and self.refusal == game.why_no_roll()):
            view.status, prompting = view.event, False
        elif prompting:
            view.status = narration.roll_prompt(game)
        view.tells_rolls = prompting and not (game.rolls_left and game.why_no_roll())
        draw_game(layout, view)

    def describe(self) -> str:
        return self.app.whose + narration.title(self.record) + " " + self._position(False)

    def again(self) -> str:
        return self._position(self.app.terse)

    def more(self) -> str:
        return "" if self.record.ended else narration.what_scores(self.record.game)

    def _position(self, terse_offer: bool) -> str:
        game = self.record.game
        if game.over:  # behind a last banner
            return narration.ending(game) + "."
        self.app.sound.count(game.dice)
        words = narration.position(game, self.app.terse)
        if self.view.cursor >= 0:
            return narration.selected(game, self.view.cursor, terse_offer) + " " + words
        return words + self._cursor_words()

    def _cursor_words(self) -> str:
        """Where the player now is, to follow other words."""
        if self.choosing:
            return "" if self.app.terse else " Choose a line."
        return (" " + narration.on_die(self.record.game, self.pointer)) * self.app.keymap.cursor

    def hop(self, after: int) -> str:
        """Move the cursor to the next likely die after this one, and return the words for that."""
        self.pointer = next_die(self.record.game, after)
        return self._cursor_words()

    def _act_on_dice(self, action: int) -> None:
        session, game = self.app.session, self.record.game
        if action >= PICK:
            die = action - PICK
            self.toggle(die)
            if session.setting("speech"):  # nothing is saved while it speaks, which may be long
                session.catch_up()
            self.app.sound.effect("hold" if game.holds >> die & 1 else "release")
            hops = game.holds >> die & 1 and self.app.keymap.cursor
            self.app.say(narration.toggled(game, die) + (self.hop(die) if hops else ""))
        elif action in (LEFT, RIGHT):
            self.pointer = (self.pointer + (1 if action == RIGHT else -1)) % 5
            self.app.say(narration.pointed(game, self.pointer, self.app.terse))
        elif action in (SHEET, PREVIOUS, NEXT):
            self.pick(first_line(game))
        elif action == ROLL:
            if not (game.why_no_roll() or self.allows(ROLL_MOVES[game.holds])):
                return
            moves.roll(session, self.record)
            words = narration.rolled(game, self.app.terse) + self.remark()
            self.app.sound.effect("roll")
            self.app.sound.count(game.dice)
            self.view.scored = -1
            self.view.event = "Five alike!" if min(game.dice) == max(game.dice) else ""
            # The sheet opens with nothing selected, so one Roll too many can't score a line.
            self.controls = DICE if game.rolls_left else LIST
            self.guarded = self.choosing
            self.animate(ALL_DICE & ~game.holds, None)
            self.app.say(words + self.hop(4))

    def _back_to_dice(self) -> None:
        game = self.record.game
        if not game.rolls_left:
            raise IllegalMove("no rolls left")
        self.controls = DICE
        self.view.cursor = -1
        self.app.say(narration.with_holds(game, self.app.terse) + self._cursor_words())

    def toggle(self, die: int) -> None:
        moves.toggle(self.app.session, self.record, die)

    def allows(self, move: str) -> bool:
        """Whether a move may be made now."""
        return True

    def remark(self) -> str:
        """After a move: any words to follow its own."""
        return ""

    def celebrate(self, scored: "Scored", rolling: int) -> str:
        """Show a score and sound it, then tumble these dice. Return its words."""
        view, cheer = self.view, cheer_for(scored)
        self.controls, self.guarded = DICE, True
        view.cursor, view.scored = -1, scored.line
        view.event = narration.filling(scored.name, scored.points)
        self.animate(rolling, cheer)
        self.app.sound.effect("roll_call" if view.cheer else "score")
        if cheer and not self.animation.playing:
            view.event = cheer.line
        return narration.scored(scored, self.app.terse) + " "

    def animate(self, rolling: int, cheer: "Cheer | None") -> None:
        if self.app.session.setting("animation"):
            self.animation.start(rolling, cheer)
        else:
            self.animation.finish()
