"""The sheet game's menus. This file has its rows of the menu, and reading the sheet."""

from rollcall.play import sheet as moves
from rollcall.sheet.lines import LINES, UPPER_LINES
from rollcall.words import sheet as narration
from rollcall_firmware.games.sheet import SheetView
from rollcall_firmware.menus import Menu, nothing
from rollcall_firmware.shell import UNLABELLED, Screen
from rollcall_firmware.ui.keymap import BACK, NEXT, OTHER, PREVIOUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.sheet.record import Record
    from rollcall_firmware.interfaces.rows import Row
    from rollcall_firmware.shell.app import App
    from rollcall_firmware.ui import Layout


class SheetMenu(Menu):
    def __init__(self, app: "App", record: "Record") -> None:
        super().__init__(app)
        self._record = record

    def game_rows(self) -> "list[Row]":
        app, record = self.app, self._record
        reader = "games.sheet.menus.SheetReader"
        rows: "list[Row]" = [("Read the sheet", "", "", lambda: app.open(reader, record))]
        if record.date:
            rows.append(("Give up", "", "End this Daily unfinished.", self._ask_give_up))
            return rows + super().game_rows()
        if record.game.moves:
            rows.insert(0, ("Undo", "", "Take back a move. The game won't count.", self._undo))
        code, new = record.table.code, "games.sheet.entry.new_practice"
        rows.append(("New game", "", "This one is code %s." % code, lambda: app.call(new)))
        if app.layout.large or not app.layout.roomy:  # neither shows the code anywhere else
            rows.append(("Code", " ".join(code), "", nothing))
        return rows + super().game_rows()

    def _undo(self) -> None:
        self.app.close(1)
        play: "Any" = self.app.screen
        play.undo()

    def _ask_give_up(self) -> None:
        app, record = self.app, self._record

        def give_up() -> None:
            moves.give_up(app.session, record)
            app.switch("games.sheet.menus.result.SheetResult", record, None)

        text = "This uses up the date, and the game won't count."
        app.open("menus.dialogs.confirmation", "Give up?", text, "Yes, give up", give_up)


class SheetReader(Screen):
    drawn_by = "games.sheet"
    taps = ("Back", "Prev", "Column", "Next", "")
    longs = UNLABELLED

    def __init__(self, app: "App", record: "Record") -> None:
        super().__init__(app)
        self._view = SheetView(record)
        self._view.choosing = True
        self._view.cursor = 0

    def act(self, action: int) -> None:
        view = self._view
        if action == BACK:
            self.app.close()
        elif action in (PREVIOUS, OTHER, NEXT):
            if action == OTHER:
                view.cursor = UPPER_LINES if view.cursor < UPPER_LINES else 0
            else:
                view.cursor = (view.cursor + (1 if action == NEXT else -1)) % len(LINES)
            self.app.say(self.again())

    def draw(self, layout: "Layout") -> None:
        self._view.status = narration.reading(self._view.record.game, self._view.cursor)
        self._view.draw(self)

    def describe(self) -> str:
        game = self._view.record.game
        return "Sheet. Total %d. %s %s" % (game.total, narration.bonus_progress(game), self.again())

    def again(self) -> str:
        return narration.reading(self._view.record.game, self._view.cursor) + "."
