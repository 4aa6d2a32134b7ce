"""Before a game: its options, and the button that starts it."""

from rollcall.cards.options import CHOICES
from rollcall.play.cards import choose, next_options
from rollcall.play.cards_standings import best_with, bests_of, read_bests, tally_of
from rollcall.words import capital
from rollcall.words.cards_standings import listing
from rollcall_firmware.games.cards.rows import shared_rows
from rollcall_firmware.games.cards.starting import new_game
from rollcall_firmware.widgets.pages import Pages
from rollcall_firmware.widgets.rows import Row

from .before import BeforeGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.options import Options
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.widgets.rows import Rows

_NOTES = (  # one for each of CHOICES
    "One die banks at once, and nothing is knocked.",
    "Throws at each card. More is easier.",
    "More is harder, and can score more.",
    "Plastic bounces more than metal.",
    "Harder bounces more. Tile gaps deflect a die.",
    "Each plays a card in turn. The best total wins.",
)
_BESTS_A_PAGE = 4


class Setup(BeforeGame):
    def __init__(self, app: "App", mode: str, row: int) -> None:
        super().__init__(app, mode, row)
        self.title = capital(mode)

    def make_rows(self) -> "Rows":
        session, mode = self.app.session, self.mode
        options = next_options(session, mode)
        best = best_with(bests_of(session, mode), options.number)
        note = "Score on all %d cards to win: %d at most." % (options.cards, 6 * options.cards)
        rows = [Row("Start", "Best %d" % best if best else "", note, self._start)]
        rows += shared_rows(self, mode)
        rows += [self._option_row(options, option) for option in range(len(CHOICES))]
        if session.called and options.players > 1:
            note = "The first who are in. Guests fill any other seats."
            rows.append(Row("Choose players", "", note, self.choose_players))
        return rows + [Row("Best scores", "", "One for each set of options.", self._bests)]

    def _option_row(self, options: "Options", option: int) -> "Row":
        def change() -> None:
            choose(self.app.session, self.mode, options.changed(option))
            self.changed()

        return Row(
            capital(CHOICES[option][0]),
            capital(options.values[option]),
            _NOTES[option],
            change,
        )

    def _start(self) -> None:
        new_game(self.app, self.mode)

    def _bests(self) -> None:
        session, mode = self.app.session, self.mode
        lines = listing(tally_of(session, mode), read_bests(bests_of(session, mode)))
        pages = [
            "\n".join(lines[at : at + _BESTS_A_PAGE]) for at in range(0, len(lines), _BESTS_A_PAGE)
        ]
        spoken = [page.replace("\n", " ") for page in pages]
        sections = [("Best scores", page) for page in pages]
        self.app.open(Pages(self.app, sections, spoken, True))
