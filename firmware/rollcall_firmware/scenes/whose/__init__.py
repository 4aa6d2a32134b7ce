"""Whose handheld it is just now."""

from rollcall_firmware.system.roster import RosterList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player
    from rollcall_firmware.kernel.app import App


def main(app: "App") -> None:
    app.open(Switch(app))


class Switch(RosterList):
    title = "Choose a player"

    def choose(self, player: "Player") -> None:
        self.roster.play_as(player.id)
        self.app.home()
