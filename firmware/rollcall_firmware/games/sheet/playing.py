"""Playing a sheet game: holding and rolling the dice, then choosing a line."""

from rollcall.errors import IllegalMove
from rollcall.play import sheet as moves
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.words import sheet as narration
from rollcall_firmware.shell import UNLABELLED
from rollcall_firmware.ui import GOOD, PLAIN, REFUSED
from rollcall_firmware.ui.canvas import TICK
from rollcall_firmware.ui.keymap import (
    BACK,
    CHOOSE,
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

from . import Animation, cheer_for
from .choosing import Choosing, first_line, next_die

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.coach.advice import Choice
    from rollcall.play.session import Verdict
    from rollcall.play.sheet import Scored
    from rollcall.sheet.game import Game
    from rollcall_firmware.shell.app import App
    from rollcall_firmware.ui import Layout

    from . import Hint
    from .coach import Advisor
    from .coach_reasons import Told

_ALL_DICE = 31
_COACH_LISTS = 2800  # bytes
_RESULT = "games.sheet.menus.result.SheetResult"
_NO_HINTS = {"daily": "no hints in a Daily", "practice": "coach: Roll Call only"}
STEP_IN = "games.sheet.asking.step_in"


class Play(Choosing):
    place: "tuple[str, ...]" = ("controls", "pointer", "view", "animation", "_verdict")

    def __init__(self, app: "App", record: "Any") -> None:
        super().__init__(app, record)
        game = record.game
        self.animation = Animation(self.view)
        self.controls = DICE if game.rolls_left else LIST
        alone = record.mode in ("daily", "practice")
        self._coached = alone and record.allows_help and game.rules.key == "rollcall"
        self.advisor: "Advisor | None" = None  # once this has been drawn
        self.told: "Told | None" = None  # what that has made, to be shown once it has returned
        self._judged: "Choice | None" = None  # the move in hand, if the trainer is on
        self._stopped = ""  # the last move that it stepped in before, in this position
        self._verdict: "Verdict | None" = None
        self.pointer = next_die(game, 4)
        if not (game.moves or app.keymap.legend):
            self.view.event = "Bottom row: long press"

    def leave(self) -> None:
        self.advisor, self.view.hint, self.view.notes, self.view.aside = None, None, (), ""

    def ahead(self, action: int) -> str:
        last = self.view.cursor >= 0 and self.view.game.sheet.count(None) == 1
        return _RESULT if last and action == CHOOSE else ""

    def act(self, action: int) -> None:
        self.animation.finish()  # a press skips the animation, and still counts
        if self.record.ended:
            self.show_result("")
        else:
            super().act(action)

    def play(self, action: int) -> None:
        if action != HINT and self.advisor and not self.advisor.asked:
            self.advisor.drop()  # the key was only slow to come up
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
            self.app.open("games.sheet.menus.menu.SheetMenu", self.record)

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
        view.game, view.cursor, view.scored, self._stopped = self.record.game, -1, -1, ""
        self.animation.finish()
        self.controls = DICE if view.game.rolls_left else LIST
        words += narration.position(view.game, self.app.terse)
        self.app.say(words if self.choosing else words + self._hop(4))

    def tick(self, now: int) -> int:
        animation = self.animation
        if animation.due_in(now) <= 0:
            animation.advance(now)
            self.app.dirty = True
            if self.record.ended and not animation.playing:
                self.show_result("")
        elif self._coached and not animation.playing:
            due = self.coach().think(now)
            self._take_told()
            return due
        return animation.due_in(now)

    def draw(self, layout: "Layout") -> None:
        view, game = self.view, self.view.game
        view.choosing = self.choosing and not self.animation.playing
        view.tone = REFUSED if self.refusal else PLAIN
        self.lit = 0
        prompting, hint = False, "Why" if view.hint else "Hint" * self._coached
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
                view.status, view.tone = view.hint[2], GOOD
                marks, prompting = view.hint[1], False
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
        view.draw(self)

    def describe(self) -> str:
        return self.app.whose + narration.title(self.record) + " " + self._position(False)

    def again(self) -> str:
        return self._position(self.app.terse)

    def _position(self, terse_offer: bool) -> str:
        game = self.record.game
        if game.over:  # behind a last banner
            return narration.ending(game) + "."
        self.app.sound.count(game.dice)
        words = narration.position(game, self.app.terse)
        if self.view.cursor >= 0:
            return narration.selected(game, self.view.cursor, terse_offer) + " " + words
        return words + self._whereabouts()

    def _whereabouts(self) -> str:
        """Where the player now is, to follow other words."""
        if self.choosing:
            return "" if self.app.terse else " Choose a line."
        return (" " + narration.on_die(self.record.game, self.pointer)) * self.app.keymap.cursor

    def _hop(self, after: int) -> str:
        self.pointer = next_die(self.record.game, after)
        return self._whereabouts()

    def _act_on_dice(self, action: int) -> None:
        session, game = self.app.session, self.record.game
        if action >= PICK:
            die = action - PICK
            self.toggle(die)
            if session.setting("speech"):  # nothing is saved while it speaks, which may be long
                session.catch_up()
            self.app.sound.effect("hold" if game.holds >> die & 1 else "release")
            hops = game.holds >> die & 1 and self.app.keymap.cursor
            self.app.say(narration.toggled(game, die) + (self._hop(die) if hops else ""))
        elif action in (LEFT, RIGHT):
            self.pointer = (self.pointer + (1 if action == RIGHT else -1)) % 5
            self.app.say(narration.pointed(game, self.pointer, self.app.terse))
        elif action in (SHEET, PREVIOUS, NEXT):
            self.pick(first_line(game))
        elif action == ROLL:
            if not (game.why_no_roll() or self.allows(ROLL_MOVES[game.holds])):
                return
            moves.roll(session, self.record)
            words = narration.rolled(game, self.app.terse) + self._remark()
            self.app.sound.effect("roll")
            self.app.sound.count(game.dice)
            self.view.scored = -1
            self.view.event = "Five alike!" if min(game.dice) == max(game.dice) else ""
            # The sheet opens with nothing selected, so one Roll too many can't score a line.
            self.controls = DICE if game.rolls_left else LIST
            self.guarded = self.choosing
            self.animate(_ALL_DICE & ~game.holds, None)
            self.app.say(words + self._hop(4))

    def _back_to_dice(self) -> None:
        game = self.record.game
        if not game.rolls_left:
            raise IllegalMove("no rolls left")
        self.controls = DICE
        self.view.cursor = -1
        self.app.say(narration.with_holds(game, self.app.terse) + self._whereabouts())

    def toggle(self, die: int) -> None:
        moves.toggle(self.app.session, self.record, die)

    # The coach

    def coach(self) -> "Advisor":
        if not self.advisor:
            try:  # or the coach's code could take every hole that its lists would fit in
                kept_free = bytearray(_COACH_LISTS)
            except MemoryError:
                kept_free = bytearray()
            self.advisor = self.app.call("games.sheet.coach.Advisor", self)
            del kept_free
        assert self.advisor
        return self.advisor

    def hint(self, move: str = "") -> None:
        """Set against the player's own move, if one is given. A second press tells all of why."""
        if not self._coached:
            raise IllegalMove(_NO_HINTS.get(self.record.mode, "no hints together"))
        self.explain(move)

    def explain(self, move: str, earlier: "Game | None" = None) -> None:
        self.coach().explain(move, earlier)
        self._take_told()

    def _take_told(self) -> None:
        """Apart from the coach's calls, or a board could not unload it to make room for a page."""
        told, self.told = self.told, None
        if told:
            self.app.dirty = True
            self.tell(*told)

    def tell(self, words: str, shown: "str | Hint") -> None:
        if isinstance(shown, str):
            self.app.open("menus.dialogs.Pages", (("Why?", shown),), (words,), True)
            return
        line, self.view.hint = shown[0], shown
        self.controls, self.view.cursor = (DICE, -1) if line is None else (LIST, line)
        self.app.say(words)

    def allows(self, move: str) -> bool:
        """Whether a move may be made now. If not, the trainer has stepped in."""
        if self.advisor:
            self.advisor.drop()  # a hint would come too late
        if self._coached and self.app.session.setting("trainer"):
            self._judged = self.coach().judge(move)
            # Making the same move again is a way to keep it.
            if self._judged and move != self._stopped and self.coach().stops(self._judged):
                self._stopped, cost, self._judged = move, self._judged.cost, None
                self.app.open(STEP_IN, self, move, cost, ("Keep", "keep mine", self._keep))
                return False
        return True

    def _keep(self) -> None:
        self.score(self.view.cursor) if self.choosing else self.play(ROLL)

    def _remark(self) -> str:
        """After a move: take any hint down, and give the trainer's words if it is on."""
        view, choice, self._judged = self.view, self._judged, None
        view.hint, view.notes, view.aside, self._stopped = None, (), "", ""
        return self.coach().remark(choice) if choice else ""

    def score(self, line: int) -> None:
        game = self.record.game
        if not self.allows(SCORE_MOVES[line]):
            return
        scored = moves.score(self.app.session, self.record, line)
        self._verdict, remark = scored.verdict, self._remark()
        words = self.celebrate(scored, 0 if game.over else _ALL_DICE)
        if not game.over:
            self.app.sound.count(game.dice)
            self.app.say(words + narration.new_round(game, self.app.terse) + remark + self._hop(4))
        elif self.animation.playing:
            self.app.say(words + narration.ending(game) + "." + remark)
        else:
            self.show_result(words)

    def celebrate(self, scored: "Scored", rolling: int) -> str:
        """Show a score and sound it, then tumble these dice. Return its words."""
        view, cheer = self.view, cheer_for(scored)
        self.controls, self.guarded = DICE, True
        view.cursor, view.scored = -1, scored.line
        view.event = narration.filling(scored.name, scored.points)
        self.app.sound.effect("roll_call" if cheer else "score")
        self.animate(rolling, cheer)
        if cheer and not self.animation.playing:
            view.event = cheer[0] + " " + cheer[1]
        return narration.scored(scored, self.app.terse) + " "

    def animate(self, rolling: int, cheer: "tuple[str, str] | None") -> None:
        if self.app.session.setting("animation"):
            self.animation.start(rolling, cheer)
        else:
            self.animation.finish()

    def show_result(self, words: str) -> None:
        self.app.switch(_RESULT, self.record, self._verdict, words=words)
