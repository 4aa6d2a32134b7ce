"""How Home and Scores list each game."""

from rollcall.added import ADDED
from rollcall.added.saves import figures_of
from rollcall.play import BY_KEY
from rollcall.play.sheet_standings import ledger_of, tally_under
from rollcall.play.today import round_of
from rollcall.sheet.lines import RULE_KEYS
from rollcall.words import capital
from rollcall_firmware.kernel.scenes import RIVALS
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session
    from rollcall.play.sheet_standings import Tally

DIE, PEOPLE, CARDS, BARS, SLIDERS = range(5)  # the panel's `icons`


class Way:
    """One of several modes that share a row of Home."""

    def __init__(self, key: str, label: str, note: str, scene: str = "") -> None:
        """With a `scene`, it leads there and not to a game."""
        self.key, self.label, self.note, self.scene = key, label, note, scene


class Listing:
    """A row of Home. With several modes, it opens a list of them."""

    def __init__(self, title: str, note: str, icon: int = DIE, *modes: Way) -> None:
        self.title, self.icon = title, icon
        self.note = note  # of at most 25 letters
        self.modes = modes
        self.keys = [mode.key for mode in modes if mode.key] or [title.lower()]

    def home_row(self, session: "Session") -> Row:
        return Row(self.title, "Go on" * any(map(session.saved, self.keys)), self.note)

    def figures(self, session: "Session") -> "list[Row]":
        """For Scores."""
        return []


def _figures(name: str, tally: "Tally") -> "list[Row]":
    note = "Assisted games and replays are left out."
    rows = [
        Row(name + " best", str(tally.best), note),
        Row(name + " average", str(tally.average), note),
    ]
    return (rows if tally.games else []) + [Row(name + " games", str(tally.games), note)]


class _Practice(Listing):
    def home_row(self, session: "Session") -> Row:
        record = session.saved("practice")
        begun = record[:3] in BY_KEY["practice"].marks
        return Row(self.title, "Round %d" % round_of(record) * begun, self.note)

    def figures(self, session: "Session") -> "list[Row]":
        rows = _figures(self.title, ledger_of(session).tallies["practice"])
        for key in RULE_KEYS[1:]:
            if session.get(key):
                rows += _figures(capital(key), tally_under(session, key))
        return rows


class _Daily(Listing):
    """Home has a card for it, in place of a picture."""

    def figures(self, session: "Session") -> "list[Row]":
        ledger = ledger_of(session)
        streak = Row("Daily streak", str(ledger.streak(session.today())), "")
        rows = [streak, Row("Best streak", str(ledger.best_streak), "")]
        return rows + _figures(self.title, ledger.tallies["daily"])


class _Added(Listing):
    def home_row(self, session: "Session") -> Row:
        """It always has a value, since the voice may have no clip for its title."""
        return Row(self.title, "Go on" if session.saved(self.keys[0]) else "New game", self.note)

    def figures(self, session: "Session") -> "list[Row]":
        figures = figures_of(session, self.keys[0])
        return [Row(self.title + " " + name, str(value), "") for name, value in figures]


LISTINGS: "tuple[Listing, ...]" = (
    _Daily("Daily", "The same dice for all"),
    _Practice("Practice", "Fresh dice, hints, codes"),
    Listing(
        "Together",
        "Friends, rivals, scorepad",
        PEOPLE,
        Way("party", "Pass and play", "Two to six take turns on this handheld."),
        Way("pad", "Scorepad", "Keeps the sheets for real dice."),
        Way("", "Rivals", "Play the computer, at four levels.", RIVALS),
    ),
    Listing(
        "Cards",
        "Throw dice onto cards",
        CARDS,
        Way("cards", "Cards", "Throw dice onto Jack, Queen, King and Ace."),
        Way("table", "Table", "Keeps the score of Cards with real dice."),
    ),
)
if ADDED:
    LISTINGS += tuple([_Added(capital(key), note) for key, note in ADDED])
