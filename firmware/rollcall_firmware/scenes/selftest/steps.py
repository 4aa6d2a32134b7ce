"""The self-test for a fresh build: its questions about the buttons, the display and sound."""

from rollcall_firmware.kernel.keymap import BACK, CHOOSE, KEY, KEYS, OTHER
from rollcall_firmware.kernel.screen import UNLABELLED, Screen
from rollcall_firmware.ui.tiles import ink
from rollcall_firmware.widgets import compact, roomy
from rollcall_firmware.widgets.text import wrap

from .findings import ABSENT, GOOD, WRONG, Finding, conclude

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


_SKIP = 2  # the key that passes over one that need not be fitted


class _Step(Screen):
    longs = UNLABELLED

    def __init__(self, app: "App", findings: "list[Finding]") -> None:
        super().__init__(app)
        self._findings = findings

    def route(self) -> None:
        """None, since leaving for another scene would lose the answers so far."""

    def go_on(self, finding: Finding, step: "Callable[[App, list[Finding]], Screen]") -> None:
        self.app.swap(step(self.app, self._findings + [finding]))

    def yes_or_no(self) -> str:
        button = self.app.keymap.button
        return "Press %s yes, or %s no." % (button(CHOOSE), button(BACK))

    def ask(self, layout: "Layout", title: str, place: str, text: str) -> None:
        lines = wrap(text, layout.metrics.columns)
        (roomy.page if layout.roomy else compact.page)(layout, "Self test: " + title, place, lines)


class ButtonTest(_Step):
    """Any press moves on, so the test gets past a dead button, and finds crossed wires."""

    controls = KEYS

    def __init__(self, app: "App") -> None:
        super().__init__(app, [])
        self._keys = app.board.fitted
        self._at = 0  # in that list
        self._turned = -1  # the key of the knob's last turn
        self._faults: "list[str]" = []
        self._skipped: "list[int]" = []
        self._point()

    def _point(self) -> None:
        self._key = self._keys[self._at]
        self.taps = tuple("This" if key == self._key else "" for key in range(5))
        self.lit = 1 << self._key

    def act(self, action: int) -> None:
        keymap, pressed = self.app.keymap, action - KEY
        if pressed == self._turned:  # a knob seldom stops after one click
            return
        self._turned = pressed if keymap.knob and pressed >= keymap.knob else -1
        if self.app.remote or self._key >= keymap.needed and pressed == _SKIP:
            self._skipped.append(self._key)
        elif pressed != self._key:
            self._faults.append("Got %s for %s." % (keymap.name(pressed), keymap.name(self._key)))
        self._at += 1
        if self._at < len(self._keys):
            self._point()
            self.app.say(self.describe(), self.detail())
            return
        words = self._faults + ["Check those buttons' wires." if self._faults else ""]
        if self._skipped:
            words.append("Skipped: %s." % ", ".join(map(keymap.name, self._skipped)))
        untried = any(key < keymap.needed for key in self._skipped)
        verdict = WRONG if self._faults or untried else GOOD
        text = " ".join(words).strip() or "They all work."
        self.go_on(Finding("Buttons", verdict, text), DisplayTest)

    def draw(self, layout: "Layout") -> None:
        place = "%d/%d" % (self._at + 1, len(self._keys))
        self.ask(layout, "buttons", place, self._request() + "\n\n" + self.detail())

    def describe(self) -> str:
        return ("" if self._at else "Self test. ") + self._request()

    def detail(self) -> str:
        keymap = self.app.keymap
        if self._key >= keymap.needed:
            return "If there is none, or it does nothing, press %s." % keymap.name(_SKIP)
        return "If it does nothing, press another."

    def _request(self) -> str:
        name = self.app.keymap.name(self._key)
        if name.startswith("Knob "):
            return "Turn the %s." % name.lower()
        if name in ("Knob", "Stick"):
            return "Press the %s." % name.lower()
        return "Press button %s." % name


class DisplayTest(_Step):
    taps = ("No", "", "", "", "Yes")

    def act(self, action: int) -> None:
        if action == CHOOSE:
            self.go_on(Finding("Display", GOOD, "You saw the picture as it should be."), SoundTest)
        elif action == BACK:
            advice = "In settings.toml, change ROLLCALL_ROTATION if it is upside down, and "
            advice += "ROLLCALL_INVERT if the background is white."
            if self.app.layout.colour:
                advice += " Change ROLLCALL_COLOUR_ORDER if red is blue."
            advice += " If an edge is missing, try ROLLCALL_COLUMN_OFFSET or ROLLCALL_ROW_OFFSET."
            self.go_on(Finding("Display", WRONG, advice), SoundTest)

    def draw(self, layout: "Layout") -> None:
        draw_card(layout, self._lines())

    def _lines(self) -> "tuple[str, ...]":
        lines = ("Is this upright, white", "on black, with a line", "along all four edges?")
        colours = ("Are the colours as named?",)
        return lines + colours if self.app.layout.colour else lines

    def describe(self) -> str:
        return "Display test. " + self.yes_or_no()

    def detail(self) -> str:
        return " ".join(self._lines())


class SoundTest(_Step):
    def enter(self) -> None:
        app = self.app
        self._why_not = ""
        if not app.board.speaker:
            self._why_not = "No sound is set up. See ROLLCALL_SOUND in settings.toml."
        elif not app.session.setting("sounds"):
            self._why_not = "Sounds are off in Settings."
        self.taps = ("", "", "", "", "Next") if self._why_not else ("No", "", "Again", "", "Yes")
        app.sound.effect("roll_call")

    def act(self, action: int) -> None:
        if action == OTHER:
            self.enter()
        elif action == CHOOSE:
            verdict = ABSENT if self._why_not else GOOD
            self.go_on(Finding("Sound", verdict, self._why_not or "You heard the tune."), conclude)
        elif action == BACK and not self._why_not:
            advice = "If a piezo or speaker is fitted, check its wires against "
            advice += "ROLLCALL_SOUND_PIN, and an amplifier's power and volume."
            self.go_on(Finding("Sound", WRONG, advice), conclude)

    def draw(self, layout: "Layout") -> None:
        self.ask(layout, "sound", "", self.detail())

    def describe(self) -> str:
        if self._why_not:
            return "No sounds. %s." % self.app.keymap.press(CHOOSE)
        return "Sounds test. " + self.yes_or_no()

    def detail(self) -> str:
        return self._why_not or "Did you hear a short tune?"


_COLOURS = (("Red", 0xFF0000), ("Green", 0x00FF00), ("Blue", 0x0000FF), ("White", 0xFFFFFF))


def draw_card(layout: "Layout", lines: "tuple[str, ...]") -> None:
    canvas, font = layout.canvas, layout.font
    width, height, top = layout.metrics.width, layout.metrics.height, layout.metrics.middle_y
    if not canvas.part("card", lines):
        return
    white = ink(0xFFFFFF)
    # The canvas knows a box by its corner, so no two may begin at the same one.
    for y in (0, height - 1):
        canvas.box(0, y, width, 1, white)
    for x in (0, width - 1):
        canvas.box(x, 1, 1, height - 2, white)
    pitch = font.height + font.height // 4
    for row, line in enumerate(lines):
        x = (width - font.width * len(line)) // 2
        canvas.text(x, font.height // 2 + row * pitch, line, font, white)
    if layout.colour:
        side, tall = width // 5, height // 5
        for place, (name, colour) in enumerate(_COLOURS):
            x = width // 16 + (side + side // 8) * place
            canvas.box(x, top, side, tall, ink(colour))
            canvas.text(x + (side - font.width * len(name)) // 2, top + tall + 6, name, font, white)
