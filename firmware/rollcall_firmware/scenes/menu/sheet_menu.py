"""The sheet game's rows of the menu."""

from rollcall.play import sheet as moves
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.variants import rules_named
from rollcall_firmware.games.sheet.routes import UNDO, WHY, to_verdict
from rollcall_firmware.games.sheet.rules import NOTES
from rollcall_firmware.games.sheet.starting import new_practice
from rollcall_firmware.kernel.scenes import READER, Route
from rollcall_firmware.system.menu import Menu, help_rows
from rollcall_firmware.widgets.dialogs import Question, confirmation
from rollcall_firmware.widgets.rows import Row

from .code import CodeFields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record
    from rollcall_firmware.kernel.app import App


class SheetMenu(Menu):
    def __init__(self, app: "App", game: "tuple[object, ...]", row: int, record: "Record") -> None:
        super().__init__(app, game, row)
        self._record = record

    def game_rows(self) -> "list[Row]":
        app, record = self.app, self._record
        called, rules = app.session.called, record.game.rules
        rows = []
        if record.allows_help and record.game.moves:
            rows.append(self.row_back("Undo", "Take back a move. The game won't count.", UNDO))
            if app.session.setting("trainer") and rules.key == "rollcall":
                rows.append(self.row_back("Why?", "The coach on your last move.", WHY))
        rows.append(Row("Read the sheet", "", "", self._read))
        if record.date:
            rows.append(Row("Give up", "", "End this Daily unfinished.", self._ask_give_up))
            return rows + help_rows(app)
        code = record.table.code
        rows += [
            Row(
                "New game", "", "This one is code %s." % code, lambda: new_practice(app, rules.key)
            ),
            Row("Enter a code", "", "Play a friend's dice.", self._ask_code),
            Row("Rules", rules.title, "Start a game under other rules.", self._ask_rules),
        ]
        if app.layout.large or called or not app.layout.roomy:  # it may show nowhere else
            rows.append(Row("Code", " ".join(code), ""))
        return rows + help_rows(app, rules.key)

    def _read(self) -> None:
        session = self.app.session
        self.app.visit(Route(READER, self._record.text(), session.called, session.player % 10))

    def _ask_code(self) -> None:
        self.app.open(CodeFields(self.app, self._record.game.rules.key))

    def _ask_rules(self) -> None:
        def row(key: str, note: str) -> Row:
            return Row(rules_named(key).title, "", note, lambda: new_practice(self.app, key))

        rows = list(map(row, RULE_KEYS, NOTES))
        self.app.open(Question(self.app, "Rules", "For a new game:", rows, "", False))

    def _ask_give_up(self) -> None:
        app, record = self.app, self._record

        def give_up() -> None:
            moves.give_up(app.session, record)
            app.switch(to_verdict(record, None))

        text = "This uses up the date, and the game won't count."
        app.open(confirmation(app, "Give up?", text, "Yes, give up", give_up))
