"""What the screens of Cards and Table have in common."""

from rollcall.cards.standing import plain
from rollcall.errors import IllegalMove
from rollcall.words import cards as narration
from rollcall.words import sentence
from rollcall_firmware.kernel.scenes import CARDS_MENU, CARDS_OUTCOME, LOG, PLAYED_IN, Route
from rollcall_firmware.kernel.screen import Screen
from rollcall_firmware.ui import GOOD, PLAIN, REFUSED

from .view import CardsView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.cards.record import Record
    from rollcall.play.session import PlainVerdict
    from rollcall_firmware.kernel.app import App


class Playing(Screen):
    title = ""

    def __init__(self, app: "App", record: "Record", players: "list[Any]") -> None:
        """The players are as plain data, for the result."""
        super().__init__(app)
        self.record, self._players = record, players
        self._alone = record.options.players == 1
        self.view = CardsView(record, app.session.called * self._alone)
        self._verdict: "PlainVerdict | None" = None

    def act(self, action: int) -> None:
        try:
            self.play(action)
        except IllegalMove as reason:
            self.view.write(sentence(reason), self.advice(), REFUSED)
            self.app.sound.effect("refusal")
            self.app.say(self.view.news)

    def play(self, action: int) -> None:
        raise NotImplementedError

    def advice(self) -> str:
        return narration.choices(self.record)

    def how_to_take(self, action: int) -> str:
        """For a listener, who can't see the label. It follows other words."""
        game = self.record.game
        if game.over or not game.round.score:
            return ""
        return " %s to take." % self.app.keymap.press(action, self.controls)

    def whereabouts(self) -> "tuple[Any, ...]":
        """What the player has set or begun to enter, for return_to()."""
        raise NotImplementedError

    def return_to(self, where: "tuple[Any, ...]") -> None:
        raise NotImplementedError

    def route(self) -> "Route | None":
        record = self.record
        return Route(PLAYED_IN[record.mode], record.mode, plain(record), self.whereabouts())

    def menu(self) -> None:
        self.app.visit(Route(CARDS_MENU, plain(self.record)))

    def tick(self, now: int) -> int:
        due = self.view.turn_page(now)
        if not due:
            self.app.dirty = True
        return due

    def describe(self) -> str:
        return "%s%s. %s" % (self.app.whose * self._alone, self.title, self.again())

    def show(self, news: str) -> None:
        """Bring the view up to date with the game."""
        round = self.record.game.last
        scored = round.score and (round.ended or round.dice and round.dice[-1].card == round.card)
        lost = round.ended and not round.score
        self.view.look(self.record)
        self.view.write(news, self.advice(), REFUSED if lost else GOOD if scored else PLAIN)

    def sound_out(self) -> None:
        """After show(): how the move went, for a player with a beeper and no voice."""
        sound, round = self.app.sound, self.record.game.last
        sound.effect(("release", "score", "refusal")[self.view.tone])
        if self.view.tone == GOOD:
            sound.count((round.score,))

    def log(self) -> None:
        self._verdict = self.app.errand(LOG, self.app.session, self.record)

    def show_result(self, words: str) -> None:
        data = self.record.text(), self._players, plain(self.record), self._verdict
        self.app.switch(Route(CARDS_OUTCOME, *data), words)
