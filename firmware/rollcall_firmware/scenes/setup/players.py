"""Who is in the next game of several."""

from rollcall_firmware.system.players import Listed, PlayerList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player


class WhoPlays(PlayerList):
    title = "Choose players"
    note = "Choose a name to put it in or out."

    def listed(self) -> "list[Listed]":
        chosen = self.roster.chosen()
        return [Listed(each, "In" if each in chosen else "Out") for each in self.roster.players]

    def choose(self, player: "Player") -> None:
        self.roster.sit_out(player, player in self.roster.chosen())
        self.changed()
