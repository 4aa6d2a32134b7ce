"""How much room the log and the saves have for a game that is about to be played."""

from rollcall.store.layout import MAX_VALUES
from rollcall.store.reading import safe_games

from .session import FIRST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.options import Options

    from .session import Session

_WARN_WITHIN = 20  # games before the log overwrites one that was never pulled
_HEAD = 14  # characters of a record before its moves, at most
_RIVAL = 19  # characters more, for its level, its id and a name such as "Beginner 2"
# Only Cards and Table can grow long enough to fill the saves. One more game of them, however long,
# leaves 1,000 characters for everything else to grow into.
_CROWDED = MAX_VALUES - 1500
_LONG_GAMES = 900  # characters. Fewer than this are not what makes the saves crowded


def sheet_length(rules: str = "rollcall", seats: int = 1, rivals: int = 0) -> int:
    """Of the longest record of so many sheets, with the names of any rivals among them."""
    return _HEAD + rivals * _RIVAL + seats * 3 * (15 if rules == "yatzy" else 13)


def cards_length(options: "Options") -> int:
    """Of a long record: every throw is used, and half are repeated, or each moves a die."""
    return _HEAD + 3 * options.players * options.cards * options.throws


def games_until_loss(session: "Session", length: int, seats: int = 1) -> "int | None":
    """How many such games fit before one never pulled is overwritten, once that is few."""
    signing = session.store.get("players").split()[2:]  # ID=NAME, much as a record is signed
    if seats == 1:
        own = "%d=" % session.player
        signing = [word for word in signing if word.startswith(own) and session.player != FIRST]
    if signing:
        length += 3 + seats + sum(sorted(map(len, signing))[-seats:])
    safe = safe_games(session.store.log, session.setting("pulled"), length)
    return safe if safe <= _WARN_WITHIN else None


def in_the_way(session: "Session", mode: str) -> "tuple[int, str] | None":
    """The player and mode of a game that must end, or be discarded, before this mode is opened.

    The longest unfinished game of Cards or Table can always go on, and so make room.
    """
    store, modes = session.store, ("cards", "table")
    if mode not in modes or store.size() <= _CROWDED:
        return None
    others = []
    for key, value in store.values.items():
        name, _, id = key.decode().partition("@")
        if name in modes and key.decode() != session.key(mode):
            others.append((len(value), int(id or FIRST), name))
    if sum([each[0] for each in others]) < _LONG_GAMES or max(others)[0] <= len(session.get(mode)):
        return None
    return max(others)[1:]
