"""Cards: setting a throw, watching it, and taking a score."""

from rollcall.cards import throws
from rollcall.play.cards import stepped
from rollcall.words import cards as narration
from rollcall_firmware.games.cards import panels
from rollcall_firmware.games.cards.playing import Playing
from rollcall_firmware.kernel.keymap import BACK, SLIDER
from rollcall_firmware.kernel.ticks import since

from .picture import Picture
from .steps import Steps
from .timed import Timed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.cards.physics import Throw
    from rollcall.cards.record import Record
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.kernel.scenes import Route
    from rollcall_firmware.ui import Layout

    from .controls import Controls


_FRAME_MS = 25
_STEPS_A_FRAME = 2  # two thirds of life's speed: a real throw is too quick to follow
_LAST_LOOK_MS = 1500  # at the throw that ends a game
_EVENT_HZ = (0, 500, 900, 2600)  # nothing, a bounce, a gap between tiles, and another die


class Throwing(Playing):
    title = "Cards"
    controls = SLIDER

    def __init__(self, app: "App", record: "Record", players: "list[Any]") -> None:
        super().__init__(app, record, players)
        self._take_controls()
        self.flight: "Throw | None" = None  # the throw being shown, which is already saved
        self._since: "int | None" = None  # when the flight, or the last look, came into view
        self._skipping = False  # the button that is down went down during a flight
        self._picture = Picture(app, record)
        self._landed = True  # the table shows the latest move, and is not yet ready for the next
        # Text play may have been stopped between saving its last throw and logging it.
        if record.game.over and app.session.saved(record.mode):
            self.log()

    def _take_controls(self) -> None:
        self._stepped = stepped(self.app.session)
        self._controls: "Controls" = (Steps if self._stepped else Timed)(self.app, self.record)

    def enter(self) -> None:
        if self._stepped != stepped(self.app.session):  # speech has been switched
            self._take_controls()
        self._settle()
        self.show(narration.outcome(self.record))

    def whereabouts(self) -> "tuple[Any, ...]":
        it = self._controls
        return self._stepped, self._landed, (it.aim, it.strength, it.aiming, it.aimed)

    def return_to(self, where: "tuple[Any, ...]") -> None:
        it = self._controls
        was_stepped, self._landed, setting = where
        if was_stepped == self._stepped:
            it.aim, it.strength, it.aiming, it.aimed = setting

    def route(self) -> "Route | None":
        return None if self.flight or self.record.game.over else super().route()

    def key_down(self, action: int, at: int) -> None:
        self._skipping = bool(self.flight)
        self._controls.key_down(action, at)

    def play(self, action: int) -> None:
        record, controls = self.record, self._controls
        skipping, self._skipping = self._skipping and not self.app.remote, False
        if self.flight or skipping:  # a press made without seeing the outcome only skips to it
            self._settle()
        elif record.game.over:
            self._finish()
        elif action != BACK:
            before = controls.aim, controls.strength, controls.aiming, controls.sweeping
            throw = controls.act(action)
            if throw:
                self._throw(*throw)
            elif before != (controls.aim, controls.strength, controls.aiming, controls.sweeping):
                self._landed = False
                self.view.write("", self.advice())
        elif controls.sweeping:
            controls.pause()
            self.app.say(narration.prompt(record))
        elif not self.app.doubled:
            record.take()
            self._keep()
            self._land()

    def open_menu(self) -> None:
        self._settle()
        if self.record.game.over:
            self._finish()
        else:
            super().open_menu()

    def advice(self) -> str:
        if self.record.game.over:
            return ""
        words = (super().advice() + " " + self._controls.words()).strip()
        return words or self._controls.reminder()

    def again(self) -> str:
        self._settle()
        words = narration.position(self.record)
        if self.record.game.over:
            return words
        return words + self.how_to_take(BACK) + " " + self._controls.reminder()

    def unanswered(self) -> None:
        if not (self.flight or self._controls.sweeping or self.record.game.over):
            super().unanswered()

    def tick(self, now: int) -> int:
        if self._controls.sweeping:
            return self._controls.tick(now)
        if not (self.flight or self.record.game.over):
            return super().tick(now)
        if self._since is None:
            self._since = now
        ms = since(now, self._since)
        if self.flight:
            return self._fly(self.flight, ms)
        if ms < _LAST_LOOK_MS:
            return _LAST_LOOK_MS - ms
        self._finish()
        return 0

    def draw(self, layout: "Layout") -> None:
        view, controls = self.view, self._controls
        self._label_keys()
        if self.flight:
            self._picture.draw_flight(view, self.flight.poses())
        elif layout.roomy or not layout.large:
            mark = (controls.aim, controls.strength) if controls.marked else None
            self._picture.draw_rest(view, self._landed, mark)
        if layout.large and not self.flight:
            gauge = "Aim" if controls.aiming else "Strength"
            rows = 2 if layout.metrics.large_scale > 2 else 3  # above the cards
            panels.large_words(layout, view, gauge if controls.sweeping else "", rows)
        elif not (self.flight or controls.sweeping):
            panels.words(layout, view, *layout.metrics.news)
        if controls.sweeping:
            controls.draw(layout, view)

    def _label_keys(self) -> None:
        controls, game = self._controls, self.record.game
        self.restful = not (self.flight or controls.sweeping)
        say = "Say" if self.app.session.setting("speech") else ""
        self.longs = ("", "Card" if self._stepped else "", "Menu", say, "")
        if self.flight or game.over:
            self.taps = ("", "", "", "", "Skip")
        else:
            first = "Back" if controls.sweeping else "Take" if game.round.score else ""
            self.taps = (first,) + controls.labels()

    def _throw(self, aim: int, strength: int) -> None:
        flight = throws.launch(self.record, aim, strength)
        throws.throw(self.record, aim, strength)
        self._keep()
        if self.app.session.setting("animation"):
            self.flight, self._since = flight, None
            self.view.write("", "")
        else:
            self._land()

    def _keep(self) -> None:
        """Before anything is shown, so that pulling the power never buys another throw."""
        if self.record.game.over:
            self.log()
        else:
            self.app.session.save(self.record)

    def _fly(self, flight: "Throw", ms: int) -> int:
        steps = ms // _FRAME_MS * _STEPS_A_FRAME  # a slow display skips frames, not time
        if flight.steps < steps:
            self.app.dirty = True
            while flight.steps < steps:
                if not flight.step():
                    self._land()
                    return 0
            if flight.event:
                self.app.sound.tone(_EVENT_HZ[flight.event], 10)
                flight.event = 0
        return _FRAME_MS - ms % _FRAME_MS

    def _land(self) -> None:
        record, words = self.record, narration.outcome(self.record)
        watched, self.flight, self._since = self.flight, None, None
        self._landed = True
        self._picture.follow(record.game.round.card)
        self.show(words)
        if not record.game.over:
            self.sound_out()
            setting = " " + self._controls.words() if record.game.last.ended else ""
            prompt = narration.prompt(record) + self.how_to_take(BACK)
            self.app.say(("%s %s%s" % (words, prompt, setting)).rstrip())
        elif not watched:
            self._finish()

    def _finish(self) -> None:
        self.show_result(narration.outcome(self.record) + " ")

    def _settle(self) -> None:
        """Stop whatever is moving, for something that takes the player's attention away."""
        self._controls.pause()
        if self.flight:
            self._land()
