"""The options for a mode's next game, starting it, and logging it."""

from rollcall.cards.options import Options
from rollcall.cards.record import Record, seed_from

from . import cards_standings
from .ending import close
from .player import GUEST
from .players import Players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .player import Player
    from .session import Session, Verdict


def next_options(session: "Session", mode: str) -> Options:
    try:
        return Options(session.store.get(mode + ".set"))
    except ValueError:
        return Options()


def choose(session: "Session", mode: str, options: Options) -> None:
    session.store.commit({mode + ".set": options.code})


def stepped(session: "Session") -> bool:
    """Whether throws are set in steps. Until a player chooses, they are if speech is on."""
    chosen = session.store.get("steps")
    return chosen == "1" if chosen else session.setting("speech") > 0


def switch_controls(session: "Session") -> None:
    session.store.commit({"steps": "0" if stepped(session) else "1"})


def start(session: "Session", mode: str, players: "Sequence[Player]" = ()) -> Record:
    """Any game in progress in this mode is discarded.

    A game of several seats these players or else those chosen, and guests in any seats left over.
    """
    record = Record(mode, next_options(session, mode), seed_from(session.entropy(8)))
    count, ids = record.options.players, []
    if count > 1 and session.called:
        ids = [player.id for player in players or Players(session).chosen()] + [GUEST] * count
    session.save(record, ",".join(map(str, ids[:count])))
    return record


def seated(session: "Session", record: Record) -> "list[Player]":
    """Who is in the mode's game in progress, if it is of several and they are known."""
    if not session.get(record.mode + ".who"):
        return []
    return Players(session).seated(record.mode, record.options.players)


def log(session: "Session", record: Record) -> "Verdict | None":
    return close(session, record, cards_standings.add)
