"""The rivals' turns, one after another, at a pace that can be followed. Any press hurries one."""

from rollcall.play import together
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.table import ALL_DICE
from rollcall.words import capital
from rollcall.words import rivals as narration
from rollcall.words.coach import NO_COACH
from rollcall.words.sheet import filling, offer
from rollcall.words.together import needs
from rollcall_firmware.games.sheet.animation import Animation
from rollcall_firmware.games.sheet.drawing import draw_game
from rollcall_firmware.games.sheet.thinker import Rehearsal
from rollcall_firmware.games.sheet.view import SheetView
from rollcall_firmware.games.together.resuming import resume, to_ranking
from rollcall_firmware.kernel.scenes import LOG, PAGES, PARTY_GAME, Route
from rollcall_firmware.kernel.screen import UNLABELLED, Screen
from rollcall_firmware.kernel.ticks import FOREVER, since
from rollcall_firmware.ui import GOOD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall.together import Together
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout

_PAUSE_MS = 900  # that each step stays in view, at least


def main(app: "App", mode: str) -> None:
    resume(app, mode, Watching, None, False)


class Watching(Screen):
    restful = False
    taps = ("", "", "", "", "Hurry")
    longs = UNLABELLED

    def __init__(self, app: "App", record: "Together", players: "Sequence[Player]") -> None:
        super().__init__(app)
        self.record, self._players = record, players
        self._begin()

    def _begin(self) -> None:
        record, game = self.record, self.record.game
        self._player = player = self._players[record.seat]
        self.view = view = SheetView(record, player.shown, player.number)
        self._animation = Animation(view)
        self._turn = Rehearsal(game, record.rival, record.need)
        self._meant = False  # whether the next move is on show
        self._over = not record.rival
        self._shown_at: "int | None" = None
        view.notes = (needs(record),) * bool(needs(record))
        self._rolled(narration.rolls(player.spoken, game), (game.rolls_left == 2) * 31)
        self._words += "".join([" %s." % note for note in view.notes])

    def _rolled(self, words: str, tumbling: int) -> None:
        self._words, self.view.status = words, self.view.called + " rolls"
        self.app.sound.effect("roll")
        self.app.sound.count(self.view.game.dice)
        self._animation.start(tumbling * bool(self.app.session.setting("animation")))

    def tick(self, now: int) -> int:
        app, animation = self.app, self._animation
        if animation.playing:
            if animation.due_in(now) <= 0:
                animation.advance(now)
                app.dirty = True
            return min(animation.due_in(now), _PAUSE_MS)
        if self._shown_at is None:
            self._shown_at = now
        if app.sound.busy:  # the coach has the same buffer
            return FOREVER
        if not self._over and self._turn.think(app):
            return 0
        left = _PAUSE_MS - since(now, self._shown_at)
        if left <= 0:
            self._step()
            if self._words and not app.switching and (self._over or not app.terse):
                app.say(self._words)
        return max(left, 0)

    def act(self, action: int) -> None:
        app = self.app
        if self._over:
            self._step()
        while not (self._over or app.switching):
            if not self._turn.think(app):
                self._step()
                app.sound.stop()
        if not app.switching:
            app.sound.effect("score")
            app.say(self._words)

    def _step(self) -> None:
        """Show the next move, or make it, or go on to the next player."""
        app, view, game = self.app, self.view, self.view.game
        self._animation.finish()
        self._shown_at, app.dirty = None, True
        move = self._turn.chosen[len(game.moves) :][:1]
        if self._over:
            self._begin() if self.record.rival else app.switch(self.route())
        elif not move:
            text = capital(self._turn.trouble) + ". Run rollcall install again. The game is kept."
            app.switch(Route(PAGES, "No coach", text, NO_COACH, False))
        elif self._meant:
            self._make(move)
        elif move in SCORE_MOVES:
            view.choosing, view.cursor = True, SCORE_MOVES.index(move)
            view.status, self._words, self._meant = offer(game, view.cursor), "", True
        else:
            game.holds, self._words = ROLL_MOVES.index(move), narration.holds(game, move)
            view.status, self._meant = self._words[:-1], True

    def _make(self, move: str) -> None:
        app, view, game = self.app, self.view, self.view.game
        scored, self._meant = together.make(app.session, self.record, move), False
        if not scored:
            self._rolled(narration.rolls("", game), ALL_DICE & ~game.holds)
            return
        if self.record.ended:
            app.errand(LOG, app.session, self.record)
        # The dice stay as they were scored.
        view.previews = view.rolled = view.choosing = False
        view.cursor, view.scored, view.notes, view.tone = -1, scored.line, (), GOOD
        view.status = filling(scored.name, scored.points)
        self._words, self._over = narration.scores(self._player.spoken, scored, game), True
        app.sound.effect("score")

    def route(self) -> Route:
        record, view = self.record, self.view
        if record.ended and not self.app.session.get(record.mode):
            return to_ranking(record, self._players)
        return Route(PARTY_GAME, record.mode, (view.called + ": " + view.status) * self._over)

    def draw(self, layout: "Layout") -> None:
        draw_game(layout, self.view)

    def describe(self) -> str:
        return self._words or self.view.status + "."
