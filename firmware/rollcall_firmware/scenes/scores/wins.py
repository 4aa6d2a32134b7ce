"""Who has won most of the games that were played together."""

from rollcall.play.players import wins_of
from rollcall.words.standings import tally
from rollcall_firmware.system.players import Listed, PlayerList


class Wins(PlayerList):
    title = "Wins"
    note = "In pass and play, the scorepad and Cards."

    def listed(self) -> "list[Listed]":
        ranked = []
        for player in self.roster.players:
            games, wins = wins_of(self.app.session, player)
            ranked.append((-wins, player.number, Listed(player, tally(games, wins))))
        return [listed for _, _, listed in sorted(ranked)]
