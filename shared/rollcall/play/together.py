"""Starting pass and play or the scorepad, and the moves that end a turn. Each is saved."""

from rollcall.sheet.game import SCORE_MOVES
from rollcall.sheet.table import MOST_SEATS, code_from
from rollcall.together import PARTY, Together, pad
from rollcall.together.rivals import LADDER, LEVELS, climb
from rollcall.together.turns import PastTurn

from . import place_of
from .ending import close
from .player import GUEST
from .players import Players, add_wins
from .sheet import Scored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .player import Player
    from .session import Session


def start(
    session: "Session", mode: str, rules: str, players: "Sequence[Player]", rivals: str = ""
) -> Together:
    """Any game in progress in this mode is discarded. May raise IllegalMove.

    `rivals` has a letter for each. Players.seated() then gives everyone, with the rivals last.
    """
    code = code_from(session.entropy(8)) if mode == PARTY else ""
    record = Together(mode, rules, len(players) + len(rivals), code, rivals)
    ids = [player.id for player in players] + [GUEST] * len(rivals)
    session.save(record, ",".join(map(str, ids)))
    return record


def next_rivals(session: "Session") -> str:
    """Those that were chosen for the next pass and play, the weakest first."""
    return "".join([level * session.store.get("against").count(level) for level in LEVELS])


def choose_rivals(session: "Session", rivals: str) -> None:
    session.store.commit({"against": rivals})


def seat_another(session: "Session", level: str) -> None:
    """One more of a level or, if the table is full, none of it."""
    rivals = next_rivals(session) + level
    full = len(rivals) + max(len(Players(session).chosen()), 1) > MOST_SEATS
    choose_rivals(session, rivals.replace(level, "") if full else rivals)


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


def make(session: "Session", record: Together, move: str) -> "Scored | None":
    """A rival's move. A score is as with fill(), and a roll returns None."""
    if move in SCORE_MOVES:
        return fill(session, record, SCORE_MOVES.index(move))
    record.game.play(move)
    session.save(record)
    return None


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
    """Returns the person's turn whose score was taken back, or None if a roll was."""
    turns = record.turns
    turns -= max((turns - 1) % len(record.games) + 1 - record.people, 0) * (turns > 0)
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
    roster, totals = Players(session), [game.total for game in record.games]
    for seat, player in enumerate(roster.seated(record.mode, len(totals))):
        if record.rivals and roster.with_id(player.id):
            ladder = ladder_of(session, player.id)
            climb(ladder, record.rivals, totals, seat)
            changes[session.key(LADDER, player.id)] = " ".join(map(str, ladder))


def ladder_of(session: "Session", player: int = 0) -> "list[int]":
    """Games and wins against each level in turn."""
    return session.counts(LADDER, 2 * len(LEVELS), player)


def ranking(record: Together) -> "list[tuple[int, int]]":
    """Each place and its seat, the best first. Equal totals share a place."""
    totals = [game.total for game in record.games]
    return sorted([(place_of(totals[seat], totals), seat) for seat in range(len(totals))])
