"""The four levels: a ladder from which to play one, or a list of how many join the next game."""

from rollcall.play.players import Players
from rollcall.play.together import ladder_of, next_rivals, seat_another
from rollcall.together import PARTY
from rollcall.together.rivals import LEVELS, rivals_in, rungs
from rollcall.words.rivals import NOTES
from rollcall.words.standings import tally
from rollcall_firmware.games.together.starting import new_game
from rollcall_firmware.kernel.scenes import HELP, RIVALS, Route
from rollcall_firmware.kernel.screen import UNLABELLED
from rollcall_firmware.widgets.lists import ListScreen
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", seating: bool = False, row: int = -1) -> None:
    app.open(Rivals(app, seating, row))


class Rivals(ListScreen):
    title = "Rivals"
    longs = UNLABELLED

    def __init__(self, app: "App", seating: bool, row: int) -> None:
        super().__init__(app)
        self._seating = seating
        self._begun = not seating and bool(rivals_in(app.session.saved(PARTY)))
        self.index = row if row >= 0 else 0 if self._begun else app.session.setting("level")

    def route(self) -> Route:
        return Route(RIVALS, self._seating, self.index)

    def make_rows(self) -> "list[Row]":
        app = self.app
        rows = [
            Row("Go on", "", "With the game in progress.", lambda: app.play(PARTY))
        ] * self._begun
        rows += [self._row(place) for place in range(len(LEVELS))]
        how = Route(HELP, "rivals")
        return rows + [Row("How to play", "", "They never cheat.", lambda: app.visit(how))]

    def _row(self, place: int) -> Row:
        session = self.app.session
        title, games, wins = rungs(ladder_of(session))[place]
        value = tally(games, wins) * bool(games)
        if self._seating:
            value = str(next_rivals(session).count(LEVELS[place]))
        return Row(title, value, NOTES[place], lambda: self._choose(place))

    def _choose(self, place: int) -> None:
        app = self.app
        if self._seating:
            seat_another(app.session, LEVELS[place])
            self.changed()
        else:
            app.session.change("level", place)
            players = [it for it in Players(app.session).players if it.id == app.session.player]
            new_game(app, PARTY, "rollcall", players, LEVELS[place])

    def describe(self) -> str:
        return self.app.whose * (not self._seating) + super().describe()
