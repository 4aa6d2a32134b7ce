"""The sheet game's rows of the menu."""

from rollcall.play.sheet import moves

from ....menus.lists import nothing
from ....menus.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....interfaces.rows import Row
    from ....shell.app import App
    from ..play import Play


class SheetMenu(Menu):
    def __init__(self, app: "App", play: "Play") -> None:
        super().__init__(app)
        self._play = play

    def game_rows(self) -> "list[Row]":
        app, record = self.app, self._play.record
        reader = "games.sheet.menus.reader.SheetReader"
        rows: "list[Row]" = [("Read the sheet", "", "", lambda: app.open(reader, record))]
        if record.date:
            rows.append(("Give up", "", "End this Daily unfinished.", self._ask_give_up))
            return rows + super().game_rows()
        if record.game.moves:
            rows.insert(0, ("Undo", "", "Take back a move. The game won't count.", self._undo))
        code, new = record.table.code, "games.sheet.menus.starting.new_practice"
        rows.append(("New game", "", "This one is code %s." % code, lambda: app.call(new)))
        if app.layout.large or not app.layout.roomy:  # neither shows the code anywhere else
            rows.append(("Code", " ".join(code), "", nothing))
        return rows + super().game_rows()

    def _undo(self) -> None:
        self.app.close(1)
        self._play.undo()

    def _ask_give_up(self) -> None:
        app, record = self.app, self._play.record

        def give_up() -> None:
            moves.give_up(app.session, record)
            app.switch("games.sheet.menus.result.SheetResult", record, None)

        text = "This uses up the date, and the game won't count."
        app.open("menus.dialogs.confirmation", "Give up?", text, "Yes, give up", give_up)
