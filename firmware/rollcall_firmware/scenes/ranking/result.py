"""The end of a game together: the ranking, the tally of wins, and a rematch."""

from rollcall.play.players import Players, wins_of
from rollcall.play.together import ranking
from rollcall.words import together as summing_up
from rollcall_firmware.games.together.resuming import to_ranking
from rollcall_firmware.games.together.sheets import Sheets
from rollcall_firmware.games.together.starting import new_game
from rollcall_firmware.games.together.totals import standings
from rollcall_firmware.kernel.keymap import CHOOSE, NEXT, OTHER, PREVIOUS
from rollcall_firmware.kernel.scenes import RIVALS_WHY, SETUP, Route
from rollcall_firmware.widgets.marks import OF_PICTURES, TROPHY, paints
from rollcall_firmware.widgets.result import Result

from .reviewers import Reviewers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall.together import Together
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


class Ranking(Result):
    def __init__(
        self, app: "App", record: "Together", players: "Sequence[Player]", seen: bool
    ) -> None:
        super().__init__(app, record, None)
        self.record, self._players = record, players
        self._wins: "list[int]" = []
        if self.fresh and len(players) > 1:
            self._wins = [wins_of(app.session, player)[1] for player in players[: record.people]]
        self.offer(
            PREVIOUS,
            "Score",
            lambda: app.open(Sheets(app, record, players, self._wins)),
            "All scores",
        )
        if record.rivals:
            why = Route(RIVALS_WHY, record.text(), [player.spoken for player in players])
            self.offer(OTHER, "Why", lambda: app.visit(why))
            self.offer(NEXT, "Review", self._review)
        if self.fresh:
            self.offer(CHOOSE, "Again", self._rematch)
            if not seen and record.seat < record.people:
                self.moment.start()

    def route(self) -> Route:
        return to_ranking(self.record, self._players).plus(True)

    def _review(self) -> None:
        people = Reviewers(self.app, self.record, self._players)
        self.app.open(people) if self.record.people > 1 else people.review(0)

    def _rematch(self) -> None:
        app, record, roster = self.app, self.record, Players(self.app.session)
        people = self._players[: record.people]
        if all(roster.with_id(player.id) for player in people):
            new_game(app, record.mode, record.game.rules.key, people, record.rivals)
        else:  # one of them has been removed
            app.switch(Route(SETUP, record.mode))

    def picture(self, layout: "Layout") -> None:
        record, winners = self.record, self.record.winners()
        winner = self._players[winners[0]] if len(winners) == 1 else None
        how = "scored" if len(self._players) == 1 else "wins with" if winner else "at"
        line = "%s %d" % (how, record.game.total)
        tallies = ["%d win%s" % (wins, "s" * (wins != 1)) for wins in self._wins]
        rules = record.game.rules.title
        standings(layout, record, self._players, rules, winner or "A tie", line, tallies)
        if len(self._players) > 1 and layout.canvas.part("trophies", True):
            metrics, cups = layout.metrics, layout.tiles(layout.metrics.prizes)
            letters = len(winner.shown if winner else "A tie")
            side = (metrics.width - letters * layout.font.width * metrics.large_scale) // 2
            x, y = side - cups.width * 5 // 4, metrics.standings[0] + 8 * (metrics.large_scale - 2)
            for left in (x, metrics.width - x - cups.width) if x >= 0 else ():
                layout.canvas.sprite(left, y, cups, TROPHY, paints(layout, OF_PICTURES))

    def _told(self, called: "list[str]") -> str:
        seats = [seat for _, seat in ranking(self.record)]
        words = summing_up.winners(self.record, called) or "Final score."
        wins = ["%s, %d." % pair for pair in zip(called, self._wins)]
        return " ".join(
            [words, summing_up.totals(self.record, called, seats)] + ["Wins."] * bool(wins) + wins
        )

    def describe(self) -> str:
        return self._told([player.spoken for player in self._players])

    def detail(self) -> str:
        named = any(player.name for player in self._players[: self.record.people])
        return self._told([player.shown for player in self._players]) if named else ""
