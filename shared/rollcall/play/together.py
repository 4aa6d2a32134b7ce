"""Starting pass and play or the scorepad, and the moves that end a turn. Each is saved."""

from rollcall.sheet.table import code_from
from rollcall.together import PARTY, Together, pad
from rollcall.together.turns import PastTurn

from . import place_of
from .ending import close
from .players import add_wins
from .sheet import Scored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .player import Player
    from .session import Session


def start(session: "Session", mode: str, rules: str, players: "Sequence[Player]") -> Together:
    """Any game in progress in this mode is discarded. May raise IllegalMove."""
    code = code_from(session.entropy(8)) if mode == PARTY else ""
    record = Together(mode, rules, len(players), code)
    session.save(record, ",".join([str(player.id) for player in players]))
    return record


def score(session: "Session", record: Together, line: int) -> Scored:
    """In pass and play. The last score logs the game."""
    scored = fill(session, record, line)
    if record.ended:
        log(session, record)
    return scored


def fill(session: "Session", record: Together, line: int) -> Scored:
    """The same, but the last score is not saved: the caller must log() the game."""
    scored = Scored(record.game, line)
    record.end_turn()
    if not record.ended:
        session.save(record)
    return scored


def enter(session: "Session", record: Together, entry: str, line: int) -> Scored:
    """On the scorepad. The last entry can be undone too, until log() is called."""
    scored = Scored(record.game, line, lambda: pad.enter(record, entry, line))
    session.save(record)
    return scored


def correct(session: "Session", record: Together, turn: int, entry: str, line: int) -> PastTurn:
    """On the scorepad, put this in place of any turn so far. Returns the turn as it now is."""
    pad.correct(record, turn, entry, line)
    session.save(record)
    return PastTurn(record, turn)


def undo(session: "Session", record: Together) -> "PastTurn | None":
    """Returns the turn whose score was taken back, or None if a roll was."""
    turns = record.turns
    last = PastTurn(record, turns - 1) if turns else None
    if record.mode == PARTY:
        record.undo()
    else:
        pad.undo(record)
    session.save(record)
    return last if record.turns < turns else None


def log(session: "Session", record: Together) -> None:
    close(session, record, _count_wins)


def _count_wins(session: "Session", record: Together, changes: "dict[str, str]") -> None:
    add_wins(session, record.mode, len(record.games), record.winners(), changes)


def ranking(record: Together) -> "list[tuple[int, int]]":
    """Each place and its seat, the best first. Equal totals share a place."""
    totals = [game.total for game in record.games]
    return sorted([(place_of(totals[seat], totals), seat) for seat in range(len(totals))])
