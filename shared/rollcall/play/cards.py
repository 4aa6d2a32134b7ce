"""The options for a mode's next game, and starting it."""

from rollcall.cards.options import Options
from rollcall.cards.record import Record, seed_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Session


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


def start(session: "Session", mode: str) -> Record:
    """Any game in progress in this mode is discarded."""
    record = Record(mode, next_options(session, mode), seed_from(session.entropy(8)))
    session.save(record)
    return record
