"""The sheet game's rows of the menu."""

from rollcall.play import sheet as moves
from rollcall.sheet.lines import RULE_KEYS
from rollcall_firmware.menus import Menu, help_rows, nothing

from . import ABOUT_RULES, NEW_PRACTICE, READER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.sheet.record import Record
    from rollcall_firmware.interfaces.rows import Row
    from rollcall_firmware.shell.app import App


class SheetMenu(Menu):
    def __init__(self, app: "App", record: "Record") -> None:
        super().__init__(app)
        self._record = record

    def game_rows(self) -> "list[Row]":
        app, record = self.app, self._record
        called, rules = app.session.called, record.game.rules
        rows: "list[Row]" = [("Read the sheet", "", "", lambda: app.open(READER, record, called))]
        if record.allows_help and record.game.moves:
            rows.insert(0, ("Undo", "", "Take back a move. The game won't count.", self._undo))
            if app.session.setting("trainer") and rules.key == "rollcall":
                rows.insert(1, ("Why?", "", "The coach on your last move.", self._why))
        if record.date:
            rows.append(("Give up", "", "End this Daily unfinished.", self._ask_give_up))
            return rows + super().game_rows()
        code, fields = record.table.code, "games.sheet.menus.code.CodeFields"
        note = "This one is code %s." % code
        rows += [
            ("New game", "", note, lambda: app.call(NEW_PRACTICE, rules.key)),
            ("Enter a code", "", "Play a friend's dice.", lambda: app.open(fields, rules.key)),
            ("Rules", rules.title, "Start a game under other rules.", self._ask_rules),
        ]
        if app.layout.large or called or not app.layout.roomy:  # it may show nowhere else
            rows.append(("Code", " ".join(code), "", nothing))
        return rows + help_rows(app, rules.key)

    def _ask_rules(self) -> None:
        def row(key: str, title: str, note: str) -> "Row":
            return title, "", note, lambda: self.app.call(NEW_PRACTICE, key)

        rows = [row(key, *about) for key, about in zip(RULE_KEYS, ABOUT_RULES)]
        self.app.open("menus.dialogs.Question", "Rules", "For a new game:", rows, "", False)

    def _undo(self) -> None:
        self.app.close(1)
        play: "Any" = self.app.screen
        play.undo()

    def _why(self) -> None:
        self.app.close(1, quietly=True)
        play: "Any" = self.app.screen
        game = self._record.game
        play.explain(game.moves[-1], game.undone())

    def _ask_give_up(self) -> None:
        app, record = self.app, self._record

        def give_up() -> None:
            moves.give_up(app.session, record)
            app.switch("games.sheet.menus.result.SheetResult", record, None)

        text = "This uses up the date, and the game won't count."
        app.open("menus.dialogs.confirmation", "Give up?", text, "Yes, give up", give_up)
