"""Playing Pig."""

from rollcall.added.pig import HOLD, ROLL, YOU, saving, words
from rollcall_firmware.kernel.keymap import BACK, CHOOSE, OTHER
from rollcall_firmware.kernel.scenes import PAGES, Route
from rollcall_firmware.kernel.screen import Screen
from rollcall_firmware.kernel.ticks import FOREVER, since

from . import drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout

_PAUSE_MS = 900  # before each of the rival's moves


def main(app: "App", mode: str) -> None:
    app.open(PigScreen(app))


class PigScreen(Screen):
    longs = ("", "", "Home", "", "")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.record = saving.resume_or_begin(app.session)

    def enter(self) -> None:
        game, self._moved_at = self.record, self.app.board.ticks()
        roll = "Again" if game.over else "Next" if game.rivals_move() else "Roll"
        self.taps = ("Hold" if roll == "Roll" and game.points else "", "", "Rules", "", roll)

    def act(self, action: int) -> None:
        if action == OTHER:
            self.app.visit(Route(PAGES, self.record.title, words.RULES, words.RULES, True))
        elif action == CHOOSE and self.record.over:
            if not self.app.doubled:  # or a second tap of Roll would sweep the result away
                self.app.play(self.record.mode)
        elif action in (BACK, CHOOSE) and self.taps[action]:
            self._move(HOLD if action == BACK else self.record.rivals_move() or ROLL)

    def menu(self) -> None:
        self.app.home()

    def tick(self, now: int) -> int:
        move = self.record.rivals_move()
        if move and since(now, self._moved_at) >= _PAUSE_MS and not self.app.sound.busy:
            self._move(move)
        return 100 if move else FOREVER

    def _move(self, move: str) -> None:
        app, game = self.app, self.record
        saving.make_move(app.session, game, move)
        effect = "score" if move == HOLD else "roll" if game.points else "refusal"
        app.sound.effect("roll_call" if game.over and game.mover == YOU else effect)
        app.say(words.last_move(game))
        app.dirty = True
        self.enter()

    def draw(self, layout: "Layout") -> None:
        drawing.draw(layout, self.record)

    def describe(self) -> str:
        press = self.app.keymap.press
        keys = [" %s, %s." % (press(it), self.taps[it]) for it in (CHOOSE, BACK) if self.taps[it]]
        return words.standing(self.record) + "".join(keys)
