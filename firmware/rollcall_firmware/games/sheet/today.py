"""Everyone's Daily, ranked, and the way to each one's own."""

from rollcall import calendar
from rollcall.play import today
from rollcall.sheet.record import DAILY
from rollcall.words.standings import daily_state
from rollcall_firmware.games.opening import open_mode
from rollcall_firmware.system.players import Listed, PlayerList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player
    from rollcall_firmware.kernel.scenes import Route


class Today(PlayerList):
    title = "Today"
    note = "Choose your name to play your Daily."

    def route(self) -> "Route | None":
        return self.route_from_beneath()

    def listed(self) -> "list[Listed]":
        session = self.app.session
        date, known = session.today(), session.setting("date")
        if known and not date:  # with no clock, the date of the Daily that was begun last
            date = calendar.from_day_number(known)
            self.title = "Daily, " + calendar.spoken(date)
        return [
            Listed(player, daily_state(day, False), "%d " % place if place else "  ")
            for place, player, day in today.ranking(session, self.roster, date)
        ]

    def choose(self, player: "Player") -> None:
        self.roster.play_as(player.id)
        open_mode(self.app, DAILY)
