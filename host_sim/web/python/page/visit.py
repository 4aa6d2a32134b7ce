"""All that one open page holds: the session over its saves, and work that is never saved."""

from page_store import PageStore
from rollcall import calendar
from rollcall.history import handing_back
from rollcall.history.household import Household
from rollcall.play import BY_KEY
from rollcall.play.players import Roster
from rollcall.play.session import Session
from rollcall.play.sheet_standings import ledger_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from rollcall.calendar import Date
    from rollcall.play import Mode
    from rollcall.play.session import Verdict

    from .coaching import Reviewing
    from .exchanging import Incoming
    from .habits import Study
    from .pulling import Pulling

    Data = dict[str, Any]

_RESUMED = list(BY_KEY) + ["replays", "challenges"]


def on_a_sheet(mode: "Mode") -> bool:
    """Whether it has a score sheet. Any other game has a folder here, fetched when wanted."""
    return mode.game in ("sheet", "together")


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
        self.shelf, self.people = self.store.shelf, self.store.shelf.people
        self.session = Session(self.store, world.entropy, world)
        self.household = Household(self.shelf, self.session, _RESUMED)
        self.roster = Roster(self.session)
        self.roster.play_as(player, False)
        self.playing: "dict[str, Any]" = {}  # records in progress, by their key in the store
        self.verdicts: "dict[int, Verdict | None]" = {}  # of games that ended here, by number
        self.reviewing: "Reviewing | None" = None
        self.trending: "Iterator[list[int | None]] | None" = None
        self.studying: "Study | None" = None
        self.incoming: "Incoming | None" = None
        self.pulling: "Pulling | None" = None
        self._counted: "tuple[Date, int] | None" = None  # the date and player of count_days_come()
        self.recount() if self.shelf.changed else self.household.meet()

    def carry_on_from(self, before: "Visit") -> None:
        """Another tab has saved. Keep what only this one knows."""
        self.reviewing, self.incoming = before.reviewing, before.incoming
        self.pulling = before.pulling
        if self.store.device == before.store.device:
            self.verdicts = before.verdicts

    def recount(self) -> None:
        """After any change to who is who, or to the history by more than a game in its turn."""
        self.household.meet()
        self.shelf.read_all()
        handing_back.bring_up_to_date(self.shelf, self.session, self.today)
        self.playing, self.roster = {}, Roster(self.session)
        self.roster.play_as(self.session.player, False)
        self.shelf.changed = True

    def count_days_come(self) -> None:
        """A Daily from elsewhere that was dated in the future joins the streak on its day."""
        if self._counted != (self.today, self.session.player):
            self._counted = self.today, self.session.player
            today, wrong = calendar.day_number(self.today), self.people.person(self.label).wrong
            later = self.shelf.attempts(ledger_of(self.session).latest, self.label)
            if any(game.day <= today and game.day not in wrong for game in later):
                self.recount()

    @property
    def today(self) -> "Date":
        return self.world.date

    @property
    def label(self) -> str:
        """Who this tab's player is in the history."""
        return self.household.label(self.session.player)

    def name_of(self, label: str) -> str:
        player = self.roster.with_id(self.household.id_of(label))
        return player.called if player else label or "Guest"

    @property
    def whose(self) -> str:
        """The player's name, if there are several to tell apart."""
        return self.called if len(self.roster.players) > 1 else ""

    @property
    def called(self) -> str:
        """The player's name, or "" for someone who is alone and has none."""
        player = self.roster.with_id(self.session.player) or self.roster.players[0]
        return player.called if len(self.roster.players) > 1 else player.name
