"""Who is in the next game of several."""

from rollcall.play.players import Roster
from rollcall_firmware.system.players import Listed
from rollcall_firmware.system.roster import RosterList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player


class WhoPlays(RosterList):
    title = "Choose players"
    note = "Choose a name to put it in or out."

    def listed(self) -> "list[Listed]":
        chosen = self.roster.chosen()
        return [Listed(each, "In" if each in chosen else "Out") for each in self.roster.players]

    def choose(self, player: "Player") -> None:
        Roster(self.app.session).sit_out(player, player in self.roster.chosen())
        self.changed()
