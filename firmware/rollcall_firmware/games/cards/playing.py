"""What the screens of Cards and Table have in common."""

from rollcall.errors import IllegalMove
from rollcall.words import sentence
from rollcall.words.cards import narration

from ...shell.screen import Screen
from ...ui.layout import GOOD, PLAIN, REFUSED
from .view import CardsView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record
    from rollcall.play.session import Verdict

    from ...shell.app import App


class Playing(Screen):
    title = ""

    def __init__(self, app: "App", record: "Record") -> None:
        super().__init__(app)
        self.record = record
        self.view = CardsView(record)
        self._verdict: "Verdict | None" = None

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

    def open_menu(self) -> None:
        self.app.open("games.cards.menus.menu.CardsMenu", self.record)

    def tick(self, now: int) -> int:
        due = self.view.turn_page(now)
        if not due:
            self.app.dirty = True
        return due

    def describe(self) -> str:
        return "%s. %s" % (self.title, self.again())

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
        self._verdict = self.app.session.log(self.record)

    def show_result(self, words: str) -> None:
        name = "games.cards.menus.result.CardsResult"
        self.app.switch(name, self.record, self._verdict, words=words)
