"""Before a game: who plays, under which rules, and the button that starts it."""

from rollcall.play import BY_KEY
from rollcall.play.players import Roster
from rollcall.play.together import next_rivals
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.table import MOST_SEATS
from rollcall.sheet.variants import rules_named
from rollcall.together import PAD
from rollcall.together.rivals import LEVELS, TITLES
from rollcall.words.rivals import ONLY_OUR_RULES
from rollcall_firmware.games.sheet.rules import NOTES
from rollcall_firmware.games.together.starting import new_game
from rollcall_firmware.kernel.scenes import RIVALS, Route
from rollcall_firmware.system.menu import help_row
from rollcall_firmware.widgets.dialogs import confirmation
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
        self._rivals = rivals = next_rivals(app.session) * (mode != PAD)
        seats = len(self._players) + len(rivals)
        self._ready = self._players and (1 if mode == PAD else 2) <= seats <= MOST_SEATS
        names = ", ".join([player.shown[:9] for player in self._players])
        against = ", ".join([TITLES[LEVELS.index(level)] for level in rivals])
        start = (
            names + (", " + against) * bool(rivals) if self._ready else "First choose who plays."
        )
        seating = Row("Rivals", str(len(rivals)), against or "The computer can take seats.")
        seating.choose = lambda: app.visit(Route(RIVALS, True))
        title, note = rules_named(RULE_KEYS[self._rules]).title, NOTES[self._rules]
        return (
            [
                Row(
                    "Start",
                    "",
                    "Six at most, with the rivals." if seats > MOST_SEATS else start,
                    self._start,
                ),
                Row("Choose players", str(len(self._players)), names, self.choose_players),
                Row("Rules", title, note, self._change_rules),
            ]
            + [seating] * (mode != PAD)
            + [help_row(app, mode, RULE_KEYS[self._rules])]
        )

    def _start(self) -> None:
        if not self._ready:
            self.choose_players()
        elif self._rivals and self._rules:
            words, yes = "Rivals play Roll Call rules only.", "Play Roll Call"
            self.app.open(confirmation(self.app, "Rivals", ONLY_OUR_RULES, yes, self._begin, words))
        else:
            self._begin()

    def _begin(self) -> None:
        rules = RULE_KEYS[0 if self._rivals else self._rules]
        new_game(self.app, self.mode, rules, self._players, self._rivals)

    def _change_rules(self) -> None:
        self.app.session.change("rules", (self._rules + 1) % len(RULE_KEYS))
        self.changed()
