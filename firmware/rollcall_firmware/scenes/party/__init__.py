"""Pass and play: a sheet game's turns, and between them a screen that says whose is next."""

from rollcall.errors import IllegalMove
from rollcall.play import together
from rollcall.words import sheet as narration
from rollcall.words import together as summing_up
from rollcall_firmware.games.sheet.turn import ALL_DICE, Turn
from rollcall_firmware.games.together.resuming import resume, to_ranking
from rollcall_firmware.games.together.totals import standings
from rollcall_firmware.kernel.keymap import BACK, CHOOSE, DICE, LIST, OTHER
from rollcall_firmware.kernel.scenes import ALL_SHEETS, LOG, PARTY_GAME, PARTY_MENU, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall.together import Together
    from rollcall_firmware.games.sheet.turn import Whereabouts
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


def main(app: "App", mode: str, where: object = None, undo: bool = False) -> None:
    resume(app, mode, Party, where, undo)


class Party(Turn):
    def __init__(self, app: "App", record: "Together", players: "Sequence[Player]") -> None:
        super().__init__(app, record)
        self._players = players
        self.waiting = True  # for the next player to take the handheld. Their dice are hidden
        self.controls = LIST

    @property
    def _player(self) -> "Player":
        player: "Player" = self._players[self.record.seat]
        return player

    @property
    def _fresh(self) -> bool:
        """Whether nothing has been done in this turn, as after a power cut it may have been."""
        return bool(self.record.game.rolls_left == 2 and not self.record.game.holds)

    def route(self) -> Route:
        # Behind a last banner. It is still saved if there was no memory to log it.
        if self.record.ended and not self.app.session.get(self.record.mode):
            return to_ranking(self.record, self._players)
        where = self.view.event if self.waiting else self.whereabouts()
        return Route(PARTY_GAME, self.record.mode, where)

    def return_to(self, where: "Whereabouts | str") -> None:
        """Between turns, there is only the last score to tell."""
        if isinstance(where, str):
            self.view.event = where
        else:
            self._hand_over()
            super().return_to(where)

    def _hand_over(self) -> None:
        self.waiting = False
        self.view.called, self.view.number = self._player.shown, self._player.number

    def more(self) -> str:
        return "" if self.waiting else super().more()

    def hint(self) -> None:
        raise IllegalMove("no hints together")

    def act(self, action: int) -> None:
        # Or the next turn could begin unannounced.
        if self.view.cheer and self.waiting and not self.record.ended:
            self.animation.finish()
        else:
            super().act(action)

    def play(self, action: int) -> None:
        if not self.waiting:
            super().play(action)
        elif action == CHOOSE:
            self.view.event = ""
            self.app.sound.effect("roll")
            self.take_up("")
            self.app.sound.count(self.view.game.dice)
            self.animate(ALL_DICE * self._fresh, None)
            self.guarded = True
        elif action == OTHER:
            self.app.visit(Route(ALL_SHEETS, self.record.mode))
        elif action == BACK:
            self.undo()

    def take_up(self, words: str) -> None:
        self._hand_over()
        super().take_up(words and words + self._player.spoken + ". ")

    def menu(self) -> None:
        self.app.visit(Route(PARTY_MENU, (self.record.mode,)))

    def score(self, line: int) -> None:
        game = self.record.game
        self.waiting = True  # first, so that an error can't show the next player's dice
        scored = together.fill(self.app.session, self.record, line)
        if self.record.ended:
            self.app.errand(LOG, self.app.session, self.record)
        words = self.celebrate(scored, 0)
        self.view.event = self.view.called[:9] + ": " + self.view.event
        words += "Total %d. " % game.total
        self.controls = DICE if self.record.ended else LIST
        if not self.record.ended:
            self.app.sound.count((self._player.number,))
            self.app.say(words + self.describe(), self.detail())
        elif self.animation.playing:
            self.app.say(words)
        else:
            self.show_result(words)

    def show_result(self, words: str) -> None:
        self.app.switch(self.route(), words)

    def draw(self, layout: "Layout") -> None:
        if self.view.cheer or not self.waiting:
            super().draw(layout)
            return
        game = self.record.game
        line = "Your turn. " + narration.progress(game)
        standings(layout, self.record, self._players, self.view.event, self._player, line)
        begin = "Roll" if self._fresh else "Go on"
        self.taps = ("Undo" * bool(self.record.turns), "", "Scores", "", begin)
        self.longs, self.lit = ("", "", "Menu", "", ""), 0

    def describe(self) -> str:
        if self.waiting:
            return "%s, your turn. %s." % (self._player.spoken, self.app.keymap.press(CHOOSE))
        return self.again()

    def detail(self) -> str:
        return self._player.shown + "." if self._player.name else ""

    def again(self) -> str:
        if not self.waiting:
            return self._player.spoken + ". " + super().again()
        spoken = [player.spoken for player in self._players]
        return self.describe() + " " + summing_up.totals(self.record, spoken, range(len(spoken)))
