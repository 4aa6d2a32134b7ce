"""All that one open page holds: the session over its saves, and work that is never saved."""

from page_store import PageStore
from rollcall.play.players import Roster
from rollcall.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from exchange import Incoming
    from rollcall.calendar import Date
    from rollcall.play.session import Verdict
    from salvage import Copy

    from .coaching import Reviewing

    Data = dict[str, Any]


class World:
    """The date and the entropy, which come with each request. It is the session's Clock."""

    date: "Date" = (2000, 1, 1)
    random = bytes(8)

    def now(self) -> "tuple[Date, tuple[int, int, int]]":
        return self.date, (0, 0, 0)

    def set(self, date: "Date", time: "tuple[int, int, int]") -> None:
        self.date = date

    def entropy(self, size: int) -> bytes:
        return self.random[:size]


class Visit:
    def __init__(self, world: World, saves: str, player: int = 0) -> None:
        """Raises Unreadable. With no player, it is the one who played last."""
        self.world = world
        self.store = PageStore(saves, world.entropy)
        self.session = Session(self.store, world.entropy, world)
        self.roster = Roster(self.session)
        self.roster.play_as(player, False)
        self.playing: "dict[str, Any]" = {}  # records in progress, by their key in the store
        self.verdicts: "dict[int, Verdict | None]" = {}  # of games that ended here, by serial
        self.reviewing: "Reviewing | None" = None
        self.incoming: "Incoming | Copy | None" = None

    def carry_on_from(self, before: "Visit") -> None:
        """Another tab has saved. Keep what only this one knows."""
        self.reviewing, self.incoming = before.reviewing, before.incoming
        if self.store.device == before.store.device:
            self.verdicts = before.verdicts

    @property
    def today(self) -> "Date":
        return self.world.date

    @property
    def whose(self) -> str:
        """The player's name, if there are several to tell apart."""
        return self.called if len(self.roster.players) > 1 else ""

    @property
    def called(self) -> str:
        """The player's name, or "" for someone who is alone and has none."""
        player = self.roster.with_id(self.session.player) or self.roster.players[0]
        return player.called if len(self.roster.players) > 1 else player.name
