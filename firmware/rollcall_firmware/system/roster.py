"""A list of the players that ends with rows to add and name them."""

from rollcall.play.players_logged import MOST
from rollcall.play.session import FIRST
from rollcall_firmware.widgets.rows import Row

from .naming import Naming
from .players import PlayerList


class RosterList(PlayerList):
    def make_rows(self) -> "list[Row]":
        app, rows = self.app, super().make_rows()
        count = len(rows)
        if count < MOST:
            rows.append(Row("Add player", "", "Six at most.", lambda: app.open(Naming(app, 0))))
        if count > 1 and not self.roster.players[0].name:
            rows.append(Row("Name Player 1", "", "", lambda: app.open(Naming(app, FIRST))))
        return rows
