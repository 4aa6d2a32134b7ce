"""The loop: reads the buttons, hands actions to the top screen, draws, and sleeps."""

from rollcall_firmware.ticks import FOREVER, since
from rollcall_firmware.ui.keymap import (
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

from .app import App
from .idle import Autosave, Power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.interfaces.board import Board
    from rollcall_firmware.ui.keymap import Keymap

_DOUBLE_TAP_MS = 300
_COLLECT_MS = 80


class Loop(App):
    def __init__(self, board: "Board") -> None:
        super().__init__(board)
        self.power = Power(board)
        self._autosave = Autosave(self)
        self._labels = self.call("ui.legend.Legend") if self.keymap.legend else self.layout
        self._pressed = 0  # a bit for each key that is shown to be down
        self._last_press = -1
        self._littered = False

    @property
    def listening(self) -> bool:
        """Whether input on the data port is a reason to wake."""
        return not self.link or self.link.listening

    def run(self) -> None:
        """Never returns: if code.py ended, closing the log would rewrite the drive's directory."""
        while True:
            self.board.wait(self.step(), self.listening)

    def step(self) -> int:
        """One pass of the loop. Return how many milliseconds may pass before the next."""
        try:
            return self._step()
        except Exception as error:
            self.board.report(error)
            return self._recover(type(error).__name__)

    def _step(self) -> int:
        if not self.screens:
            self.start()
        now = self._read_keys()
        self._autosave.tell_problem()
        due = self.sound.step()
        if not self.dirty:  # what a press changed is drawn before any other work
            self._busy = True
            due = min(due, self._tick(now))
            self._advance()
        if self.dirty:
            self._draw_whatever_is_said()
            self._littered = True
            return 0
        if self.buttons.down != self._pressed:
            self._show_press()
        waits = self.buttons.due_in(now), self._autosave.step(now), self.power.step(now)
        due = min(due, self._serve(), min(waits))
        if self._littered and due > _COLLECT_MS and not self._pressed:
            self._littered = False
            self.board.collect()  # now, rather than in the middle of the next press
            return 0
        return due

    def _tick(self, now: int) -> int:
        """Apart, like _act(): a board keeps a screen for as long as any call that handled it."""
        return self.screen.tick(now)

    def _read_keys(self) -> int:
        board, buttons = self.board, self.buttons
        while True:
            now = board.ticks()  # before looking: a release can't then be missed for a long press
            change = board.next_key()
            press = buttons.change(*change) if change else buttons.held_long(now)
            if change and change[1]:
                if self.interrupt():
                    continue
                self._key_down(change[0], change[2], press is None)
            if press is not None:
                self.press(press, change[2] if change else now)
            if not change:  # even after a press: one that repeats must be drawn before the next
                return now

    def _key_down(self, key: int, at: int, undecided: bool) -> None:
        action = self._action(self.keymap, key)
        assert action is not None
        self.screen.key_down(action, at)
        self._show_press()
        # While the finger is still down there is time to make ready for what will follow.
        self._ahead = ahead = self.screen.ahead(action) if undecided else ""
        if ahead:
            self.prepare(ahead)
        elif undecided and self.session.setting("speech"):
            self.board.collect()  # room for the words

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

    def _draw_whatever_is_said(self) -> None:
        try:
            self._draw()
        except MemoryError:  # the words or the last picture had the heap's last hole
            self.with_room(self._draw)

    def _draw(self) -> None:
        screen, layout = self.screen, self.layout
        self.dirty = False
        self._pressed = self.buttons.down
        screen.draw(layout)
        self._labels.keys(screen)
        self._labels.pressed(self._pressed)
        layout.canvas.show(between=self.sound.step if self.sound.busy else None)

    def _show_press(self) -> None:
        """Show which keys are down, before any slower work that they start."""
        self._pressed = self.buttons.down
        self._labels.pressed(self._pressed)
        self.layout.canvas.show(amend=True)

    def _serve(self) -> int:
        serial = self.board.serial
        if serial and not self.link and serial.in_waiting:
            self.link = self.call("link.Link", serial)
        return self.link.step() if self.link else FOREVER

    def _recover(self, name: str) -> int:
        """Start again from what is saved, behind a message that waits for a press."""
        self.screens = []
        try:
            if self.link:
                self.link.abandon()
            self._busy = self._in_full = False
            self.layout.canvas.clear()
            self.reload()
            self.switch("system.trouble.Crash", name)
            self._draw()
            self.power.step(self.board.ticks())
            return 50
        except Exception as error:  # the display itself may be what fails
            self.board.report(error)
            self.screens = []
            return FOREVER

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
        self._busy, self._answered = True, False
        self._act(action)
        self._advance()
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
            self.say(self.in_full(screen.again), screen.detail())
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
