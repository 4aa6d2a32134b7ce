"""The loop: reads the buttons, hands actions to the top screen, draws, and sleeps."""

from rollcall_firmware import headroom

from .app import App
from .autosave import Autosave
from .keymap import (
    CHOOSE,
    LIST,
    MENU,
    OTHER,
    OTHER_BACK,
    PICK,
    PICK_HERE,
    REPEAT,
    SHEET,
    SPEECH,
)
from .port import Port
from .power import Power
from .scenes import ART, LEGEND, PLAYED_IN, TROUBLE, WITHOUT_DICE, Code, Route
from .ticks import FOREVER, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .interfaces.board import Board
    from .keymap import Keymap

_DOUBLE_TAP_MS = 300
_COLLECT_MS = 80


class Loop(App):
    def __init__(self, board: "Board") -> None:
        super().__init__(board)
        self.power = Power(board)
        self._autosave = Autosave(self)
        self._labels = Code(LEGEND).main(self) if self.keymap.legend else self.layout
        self._scene: "Code | None" = None
        self._pressed = 0  # a bit for each key that is shown to be down
        self._last_press = -1
        self._repeated = False  # whether the last press had the screen said again
        self._reopened = False  # whether a MemoryError reopened the scene since the last press
        if board.serial:
            self.port = Port(self, board.serial)

    @property
    def listening(self) -> bool:
        """Whether input on the data port is a reason to wake."""
        return not self.port or self.port.listening

    def run(self) -> None:
        """Never returns: if code.py ended, closing the log would rewrite the drive's directory."""
        while True:
            self.board.wait(self.step(), self.listening)

    def step(self) -> int:
        """One pass of the loop. Return how many milliseconds may pass before the next."""
        try:
            # A board's collector keeps all that a call in progress has touched. So _switch() is not
            # called from _step(), which would keep the old scene alive.
            return self._switch() if self.switching else self._step()
        except Exception as error:
            self.board.report(error)
            return self._recover(error)

    def _switch(self) -> int:
        """Let go of the scene and all its code, and open the next on a clean heap."""
        self.sound.say("")
        due = self.sound.settle()  # loading would make the last word stutter
        if not due:
            paused = self._leave()
            self.board.collect()
            store = self.board.store
            # Autosave tidies in a pause. This is for a player who never pauses for long enough,
            # and for a commit that was cut short.
            wanted = store.untidy and (paused or not store.saving)
            if wanted and self.routes[-1].scene in PLAYED_IN.values():
                store.tidy()
                self.board.collect()
            self._arrive()
            self._collect()  # so that the first frame is not strewn among the garbage
        return due

    def _collect(self) -> None:
        headroom.release()  # which then moves to the lowest gaps
        self.board.collect()
        headroom.hold()
        self.littered = False

    def _leave(self) -> bool:
        """Return whether that was from a restful screen."""
        screens, self.screens = self.screens, []
        self.end_job()
        if self._scene:
            self._scene.unload()
        self.layout.forget_scene(self.routes[-1].scene not in WITHOUT_DICE)
        return bool(screens) and screens[-1].restful

    def _arrive(self) -> None:
        route, self.switching = self.routes[-1], False
        self.layout.read_ahead(ART.get(route.scene, 0))
        self._scene = Code(route.scene)
        self._scene.main(self, *route.data)
        if not self.switching:
            self.routes[-1] = self.here()

    def _step(self) -> int:
        now = self._read_keys()
        if not self.switching:
            self._autosave.tell_problem()
        if self.switching:
            return 0
        due = FOREVER if self.port and self.port.waiting else self._step_sound()
        if not self.dirty:  # what a press changed is drawn before any other work
            due = min(due, self.screen.tick(now))
        if self.switching:
            return 0
        if self.dirty:
            self._draw()
            self.littered = True
            return 0
        if self.buttons.down != self._pressed:
            self._show_press()
        waits = self.buttons.due_in(now), self._autosave.step(now), self.power.step(now)
        due = min(due, min(waits), self.port.step() if self.port else FOREVER)
        if self.switching or not due:
            self.littered = True
            return 0
        if self.littered and due > _COLLECT_MS and not (self._pressed or self.sound.busy):
            self._collect()  # now, rather than in the middle of the next press
            return 0
        return due

    def _step_sound(self) -> int:
        if self.sound.busy:
            self.end_job()  # which has the same buffer
        due = self.sound.step()
        if self.sound.inflated:
            self.littered, self.sound.inflated = True, False
        return due

    def _read_keys(self) -> int:
        board, buttons = self.board, self.buttons
        while True:
            now = board.ticks()  # before looking: a release can't then be missed for a long press
            change = board.next_key()
            press = buttons.change(*change) if change else buttons.held_long(now)
            if change and change[1]:
                if self.interrupt():
                    continue
                self._key_down(change[0], change[2])
            if press is not None:
                self.press(press, change[2] if change else now)
            # Return even if a held key gave a press: each repeat must be drawn before the next.
            if self.switching or not change:
                return now

    def _key_down(self, key: int, at: int) -> None:
        action = self._action(self.keymap, key)
        assert action is not None
        self.screen.key_down(action, at)
        self._show_press()

    def interrupt(self) -> bool:
        """Any press stops the sound. Return whether it woke the handheld, and so is not a move."""
        self.sound.stop()
        if not self.power.use():
            return False
        self.buttons.forget()
        self.screen.enter()  # the date may have changed
        self.dirty = True
        self.say(self.screen.describe())
        return True

    def _draw(self) -> None:
        screen, layout = self.screen, self.layout
        self.dirty = False
        self._pressed = self.buttons.down
        self.make_room()
        screen.draw(layout)
        self._labels.keys(screen)
        self._labels.pressed(self._pressed)
        layout.canvas.show(between=self._step_sound if self.sound.busy else None)

    def _show_press(self) -> None:
        """Show which keys are down, before any slower work that they start."""
        self._pressed = self.buttons.down
        self._labels.pressed(self._pressed)
        self.layout.canvas.show(amend=True)

    def _recover(self, error: Exception) -> int:
        """Start again from what is saved: in the same scene if memory ran short, and otherwise
        behind a message that waits for a press."""
        failed, session = self.routes[-1], self.session
        self.layout.canvas.clear()
        self.sound.stop()
        self.end_job()
        self._in_full = False
        if self.port:
            self.port.abandon()
        again = isinstance(error, MemoryError) and not self._reopened
        self.short += isinstance(error, MemoryError)
        if again:
            self._reopened = True
            self.pass_on(failed if self.switching else self.here())
        else:
            self.switch(Route(TROUBLE, type(error).__name__))
        self.reload()
        self.session.player, self.session.called = session.player, session.called
        self.session.unsaved = session.unsaved
        return FOREVER if failed.scene == TROUBLE else 0  # the display itself may be what fails

    # Presses

    def press(self, press: int, at: "int | None" = None, keymap: "Keymap | None" = None) -> None:
        """Carry out a press: from a key at this time or, with no time, from the data port.

        With a `keymap`, the press is one of that, whatever keys the board has.
        """
        keymap = keymap or self.keymap
        action = self._action(keymap, press)
        if action is None:
            return
        self.note_press(press, at, keymap)
        slip = self.doubled and self._unseen  # the first half of it brought this screen up
        self._answered = self._reopened = self._unseen = False
        self.make_room()
        if not slip:
            self._act(action)
        self._repeated = action == REPEAT and not self._repeated
        self.end_job()
        if not self._answered:
            self.screen.unanswered()

    def note_press(self, press: int, at: "int | None", keymap: "Keymap") -> None:
        self.remote = at is None
        soon = at is not None and 0 <= since(at, self.acted_at) < _DOUBLE_TAP_MS
        self.doubled = soon and press == self._last_press
        self.confirming = keymap.action(LIST, press) == CHOOSE
        self._last_press = press
        self.acted_at = self.board.ticks() if at is None else at
        self.dirty = True
        self.power.use()

    def _action(self, keymap: "Keymap", press: int) -> "int | None":
        screen = self.screen
        action = keymap.action(screen.controls, press)
        self.direction = -1 if action == OTHER_BACK else 1
        if action == PICK_HERE:
            return PICK + screen.pointer
        return OTHER if action == OTHER_BACK else action

    def _act(self, action: int) -> None:
        screen = self.screen
        if action == SPEECH:
            self._switch_speech()
        elif action == REPEAT:
            more = screen.more() if self._repeated else ""
            self.say(more or self.in_full(screen.again), screen.detail())
        elif action == MENU and screen.longs[MENU - SHEET]:
            screen.open_menu()
        else:
            screen.act(action)

    def _switch_speech(self) -> None:
        session = self.session
        speech = session.setting("speech")
        if speech:
            session.change("voice", speech)  # full or terse, for when it is turned on again
            self.sound.effect("release")
        session.change("speech", 0 if speech else session.setting("voice") or 1)
        self.screen.enter()  # it may be showing this setting
        self.say("Speech off." if speech else "Speech on. " + self.screen.describe())
