"""Whose handheld it is just now."""

from rollcall_firmware.system.players import PlayerList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player


class Switch(PlayerList):
    title = "Choose a player"

    def choose(self, player: "Player") -> None:
        self.roster.play_as(player.id)
        self.app.home()
