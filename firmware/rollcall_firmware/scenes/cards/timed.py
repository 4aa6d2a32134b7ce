"""Aim and strength by timing: a marker sweeps, and a press stops it."""

from rollcall.cards import hand
from rollcall_firmware.games.cards.panels import INDEXES
from rollcall_firmware.kernel.keymap import CHOOSE, LONG, SLIDER
from rollcall_firmware.kernel.ticks import FOREVER, since

from .controls import Controls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.games.cards.view import CardsView
    from rollcall_firmware.ui import Layout


_LEAD_IN_MS = 200  # a marker waits while its gauge is drawn,
_SPOKEN_LEAD_IN_MS = 700  # or while its name is spoken
_LAPS = 5  # there and back, before a marker that nobody stops gives up
_AIM_BEAT = 10  # steps between beeps; for strength, a beep is the middle of a card


class Timed(Controls):
    """One press starts the aim marker, one stops it and starts the strength, and one throws."""

    _began = 0
    _beat = -1
    _pressed_at: "int | None" = None

    def labels(self) -> "tuple[str, ...]":
        if self.sweeping:
            return "", "", "", "Stop" if self.aiming else "Throw"
        return "", "", "", "Throw" if self._record.moves else "Start"

    def reminder(self) -> str:
        verb = "throw" if self._record.moves else "start"
        return "%s to %s." % (self._app.keymap.press(CHOOSE, SLIDER), verb)

    def draw(self, layout: "Layout", view: "CardsView") -> None:
        draw_gauge(layout, view, self)

    def key_down(self, action: int, at: int) -> None:
        if self.sweeping and action == CHOOSE and self._pressed_at is None:
            self._pressed_at = at
            self._move_marker(at)
            self._app.dirty = True

    def act(self, action: int) -> "tuple[int, int] | None":
        app = self._app
        pressed_at, self._pressed_at = self._pressed_at, None
        if pressed_at is not None:  # it counts however long it is held, whatever that would mean
            key = app.keymap.press_for(CHOOSE, SLIDER) or 0
            action = CHOOSE if action == app.keymap.action(SLIDER, LONG + key) else action
        if action != CHOOSE or app.doubled and self.sweeping:
            return None
        if self.sweeping:
            self._move_marker(app.acted_at if pressed_at is None else pressed_at)
            self.aimed = self.aiming
            if not self.aiming:
                self.pause()
                return self.aim, self.strength
        self.aiming = not self.aimed
        self.sweeping = self.marked = True
        self._beat = -1
        lead_in = _SPOKEN_LEAD_IN_MS if app.session.setting("speech") else _LEAD_IN_MS
        self._began = app.acted_at + lead_in
        self.strength = hand.strength_for(self._record.game.round.card)
        self._move_marker(app.acted_at)
        app.say("Aim." if self.aiming else "Strength.")
        return None

    def pause(self) -> None:
        self.sweeping = self.marked = False
        self._pressed_at = None

    def tick(self, now: int) -> int:
        if not self.sweeping or self._pressed_at is not None:
            return FOREVER
        step_ms, top = self._pace()
        ms = since(now, self._began)
        before = self.aim, self.strength
        self._move_marker(now)
        if ms >= 2 * _LAPS * top * step_ms:
            self.pause()
            self._app.say(self.reminder())
        if before != (self.aim, self.strength) or not self.sweeping:
            self._app.dirty = True
        # A beep starts as the marker reaches its step, since a listener answers its start.
        ms += step_ms // 2
        beat_ms = step_ms * (_AIM_BEAT if self.aiming else hand.STEPS_A_CARD)
        if self.sweeping and ms // beat_ms > self._beat:
            self._beat = ms // beat_ms
            self._beep(hand.sweep(self._beat * beat_ms, step_ms, top))
        return step_ms - ms % step_ms

    def _pace(self) -> "tuple[int, int]":
        if self.aiming:
            return hand.AIM_STEP_MS, hand.MOST_AIM
        return hand.STRENGTH_STEP_MS, self.top

    def _move_marker(self, now: int) -> None:
        step_ms, top = self._pace()
        value = hand.sweep(since(now, self._began), step_ms, top)
        if self.aiming:
            self.aim = value
        else:
            self.strength = value


_ON_THE_CARD = 6  # steps of aim either side of straight that the gauge shows as good


def draw_gauge(layout: "Layout", view: "CardsView", controls: "Controls") -> None:
    """A marker, and a band for straight ahead or for each card. The band to hit is the tallest."""
    canvas, font, metrics = layout.canvas, layout.small, layout.metrics
    bottom, height, lift = metrics.gauge
    if layout.large:
        bottom, height = metrics.large_gauge
    top, value = (
        (hand.MOST_AIM, controls.aim) if controls.aiming else (controls.top, controls.strength)
    )
    step = (metrics.width - 8) // top
    left = (metrics.width - step * top) // 2
    name = "gauge%d" % controls.aiming
    if canvas.part(name, True):
        canvas.box(left, bottom - 1, step * top, 1, layout.dim)
        if controls.aiming:
            bands = [(hand.STRAIGHT, 2 * _ON_THE_CARD, "Straight", True)]
        else:
            cards, width = range(view.options.cards), hand.STEPS_A_CARD
            bands = [(hand.strength_for(c), width, INDEXES[c], c == view.card) for c in cards]
        for middle, width, label, wanted in bands:
            x, thick = left + middle * step, height // 2 if wanted else height // 5 + 1
            ink = layout.good if wanted else layout.dim
            canvas.box(x - width * step // 2 + 1, bottom - thick, width * step - 2, thick, ink)
            if height > 2 * font.height:
                x -= font.width * len(label) // 2
                canvas.text(x, bottom - height // 2 - font.height - 1, label, font, ink)
        if not layout.large:
            label = "Aim" if controls.aiming else "Strength"
            canvas.text(metrics.inset, bottom - font.height - lift, label, font, layout.ink)
    if canvas.part(name + "marker", value):
        width = 2 * metrics.stroke * (2 if layout.large else 1)
        canvas.box(left + value * step - width // 2, bottom - height, width, height, layout.accent)
