"""Adding, naming and removing players."""

from rollcall.play.players import Roster
from rollcall.play.session import FIRST
from rollcall_firmware.system.naming import Naming
from rollcall_firmware.system.roster import RosterList
from rollcall_firmware.widgets.dialogs import Question, confirmation
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player


class Manage(RosterList):
    title = "Players"
    note = "Choose a player to name or remove."

    def choose(self, player: "Player") -> None:
        app, depth, name = self.app, len(self.app.screens), player.shown[:12]

        def remove() -> None:
            roster, playing = Roster(app.session), app.session.player  # a PC may have changed it
            roster.remove(roster.with_id(player.id) or player)
            app.home() if player.id == playing else app.close(depth)

        def ask() -> None:
            text = "Their bests and unfinished games go. Logged games stay."
            spoken = "Remove %s?" % player.spoken
            app.swap(confirmation(app, "Remove %s?" % name, text, "Yes, remove", remove, spoken))

        if player.id == FIRST:  # who can't be removed
            app.open(Naming(app, FIRST))
            return
        rename = Row("Name", "", "", lambda: app.swap(Naming(app, player.id)))
        rows = rename, Row("Remove", "", "", ask)
        app.open(Question(app, name, "", rows, player.spoken + ".", False))
