"""Pass and play: a sheet game's turns, and between them a screen that says whose is next."""

from rollcall.errors import IllegalMove
from rollcall.play import together
from rollcall.sheet.table import ALL_DICE
from rollcall.words import sheet as narration
from rollcall.words import together as summing_up
from rollcall_firmware.games.sheet.turn import Turn
from rollcall_firmware.games.together.resuming import resume, to_ranking
from rollcall_firmware.games.together.totals import standings
from rollcall_firmware.kernel.keymap import BACK, CHOOSE, DICE, LIST, OTHER, PREVIOUS
from rollcall_firmware.kernel.scenes import (
    ALL_SHEETS,
    LOG,
    PARTY_GAME,
    PARTY_MENU,
    RIVALS_WHY,
    WATCHING,
    Route,
)
from rollcall_firmware.kernel.ticks import FOREVER, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall.together import Together
    from rollcall_firmware.games.sheet.turn import Whereabouts
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout

_BEFORE_RIVAL_MS = 1200


def main(app: "App", mode: str, where: object = None, undo: bool = False) -> None:
    resume(app, mode, Party, where, undo)


class Party(Turn):
    def __init__(self, app: "App", record: "Together", players: "Sequence[Player]") -> None:
        super().__init__(app, record)
        self._players = players
        self.waiting = True  # for the next player to take the handheld. Their dice are hidden
        self.controls = LIST
        self._since: "int | None" = None  # when the wait for a rival began

    @property
    def _player(self) -> "Player":
        player: "Player" = self._players[self.record.seat]
        return player

    @property
    def _fresh(self) -> bool:
        """Whether the turn has yet to begin. One taken up after a power cut may be under way."""
        return bool(self.record.game.rolls_left == 2 and not self.record.game.holds)

    @property
    def _can_ask_why(self) -> bool:
        record = self.record
        return bool(record.rivals and record.games[-1].round and not record.rival)

    def route(self) -> Route:
        # An ended game is here only behind its last banner. It is still in the saves if there was
        # no memory to log it.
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
        need = summing_up.needs(self.record)
        self.view.notes = (need,) * bool(need)

    def tick(self, now: int) -> int:
        """A rival takes its turn unasked, once the last score has been seen and heard."""
        if self.animation.playing or not self.record.rival:
            return super().tick(now)
        self._since = now if self._since is None else self._since
        left = _BEFORE_RIVAL_MS - since(now, self._since)
        if left <= 0 and not self.app.sound.busy:
            self.play(CHOOSE)
        return left if left > 0 else FOREVER

    def more(self) -> str:
        return "" if self.waiting else super().more()

    def hint(self) -> None:
        raise IllegalMove("no hints together")

    def act(self, action: int) -> None:
        # A press during a banner only ends it, or the next turn could begin unannounced.
        if self.view.cheer and self.waiting and not self.record.ended:
            self.animation.finish()
        else:
            super().act(action)

    def play(self, action: int) -> None:
        if not self.waiting:
            super().play(action)
        elif action == CHOOSE and self.record.rival:
            self.app.switch(Route(WATCHING, self.record.mode))
        elif action == PREVIOUS and self._can_ask_why:
            called = [player.spoken for player in self._players]
            self.app.visit(Route(RIVALS_WHY, self.record.text(), called))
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
        elif self.record.rival:
            self.play(CHOOSE)

    def take_up(self, words: str) -> None:
        self._hand_over()
        super().take_up(words and words + self._player.spoken + ". ")

    def menu(self) -> None:
        self.app.visit(Route(PARTY_MENU, (self.record.mode,)))

    def score(self, line: int) -> None:
        game = self.record.game
        self.waiting = True  # first, so that an error can't show the next player's dice
        self._since = None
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
        record, game = self.record, self.record.game
        line = ("" if record.rival else "Your turn. ") + narration.progress(game)
        line = summing_up.needs(record) or line
        standings(layout, record, self._players, self.view.event, self._player, line)
        begin = "Roll" if self._fresh and not record.rival else "Go on"
        self.taps = ("Undo" * bool(record.turns), "Why" * self._can_ask_why, "Scores", "", begin)
        self.longs, self.lit = ("", "", "Menu", "", ""), 0

    def describe(self) -> str:
        if not self.waiting:
            return self.again()
        if self.record.rival:
            return self._player.spoken + "."
        press = self.app.keymap.press(CHOOSE)
        return "%s, your turn. %s%s." % (self._player.spoken, self._needs(), press)

    def _needs(self) -> str:
        return summing_up.needs(self.record) and summing_up.needs(self.record) + ". "

    def detail(self) -> str:
        return self._player.shown + "." if self._player.name and not self._player.rival else ""

    def again(self) -> str:
        if not self.waiting:
            return self._player.spoken + ". " + self._needs() + super().again()
        spoken = [player.spoken for player in self._players]
        why = " %s, why." % self.app.keymap.press(PREVIOUS) * self._can_ask_why
        totals = summing_up.totals(self.record, spoken, range(len(spoken)))
        return self.describe() + " " + totals + why
