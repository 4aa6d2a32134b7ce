"""Before a game: who plays, under which rules, and the button that starts it."""

from rollcall.play import BY_KEY
from rollcall.play.players import Roster
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.variants import rules_named
from rollcall.together import MOST_SEATS, PAD
from rollcall_firmware.games.sheet.rules import NOTES
from rollcall_firmware.games.together.starting import new_game
from rollcall_firmware.system.menu import help_row
from rollcall_firmware.widgets.rows import Row

from .before import BeforeGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.widgets.rows import Rows


class Setup(BeforeGame):
    def __init__(self, app: "App", mode: str, row: int) -> None:
        super().__init__(app, mode, row)
        self.title = BY_KEY[mode].title

    def make_rows(self) -> "Rows":
        app, mode = self.app, self.mode
        self._players = Roster(app.session).chosen()
        self._rules = app.session.setting("rules") % len(RULE_KEYS)
        self._ready = (1 if mode == PAD else 2) <= len(self._players) <= MOST_SEATS
        names = ", ".join([player.shown[:9] for player in self._players])
        title, note = rules_named(RULE_KEYS[self._rules]).title, NOTES[self._rules]
        return [
            Row("Start", "", names if self._ready else "First choose who plays.", self._start),
            Row("Choose players", str(len(self._players)), names, self.choose_players),
            Row("Rules", title, note, self._change_rules),
            help_row(app, mode, RULE_KEYS[self._rules]),
        ]

    def _start(self) -> None:
        if self._ready:
            rules = RULE_KEYS[self._rules]
            new_game(self.app, self.mode, rules, self._players)
        else:
            self.choose_players()

    def _change_rules(self) -> None:
        self.app.session.change("rules", (self._rules + 1) % len(RULE_KEYS))
        self.changed()
