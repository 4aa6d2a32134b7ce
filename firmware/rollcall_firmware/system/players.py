"""A list of the players. The voice says a number in place of each name."""

from rollcall.play.players import Players
from rollcall_firmware.kernel.screen import UNLABELLED
from rollcall_firmware.widgets.lists import ListScreen
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player


class Listed:
    def __init__(self, player: "Player", value: str, before: str = "") -> None:
        """`before` goes ahead of the name."""
        self.player, self.value, self.before = player, value, before


class PlayerList(ListScreen):
    """A subclass gives listed() and choose()."""

    longs = UNLABELLED
    index = -1
    note = ""

    def listed(self) -> "list[Listed]":
        playing = self.app.session.player
        return [Listed(player, "Now" * (player.id == playing)) for player in self.roster.players]

    def choose(self, player: "Player") -> None:
        pass

    def make_rows(self) -> "list[Row]":
        app = self.app
        self.roster = Players(app.session)
        self._listed = self.listed()
        if self.index < 0:
            self.index = [each.player.id for each in self._listed].index(app.session.player)
        return [self._row(listed) for listed in self._listed]

    def _row(self, listed: Listed) -> Row:
        player, before, value = listed.player, listed.before, listed.value
        label = before + player.brief(self.app.layout.metrics.columns - 2 - len(before + value))
        return Row(label, value, self.note, lambda: self.choose(player))

    def select(self, index: int) -> None:
        self.index = index
        self.app.say(self.again(), self.detail())

    def again(self) -> str:
        if self.index >= len(self._listed):
            return super().again()
        player, value = self._listed[self.index].player, self._listed[self.index].value
        return player.spoken + (", " + value if value not in ("", "Now") else "") + "."

    def detail(self) -> str:
        named = self.index < len(self._listed) and self._listed[self.index].player.name
        return self._listed[self.index].player.shown + "." if named else ""
