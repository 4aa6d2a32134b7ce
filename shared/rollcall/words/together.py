"""Games of several players in words. `called` has what to call the player in each seat."""

from . import won_by
from .sheet import filling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall.together import Together
    from rollcall.together.turns import PastTurn


def winners(record: "Together", called: "Sequence[str]") -> str:
    """Who won, or "" for someone alone on the scorepad."""
    return won_by([called[seat] for seat in record.winners()] if len(called) > 1 else [])


def totals(record: "Together", called: "Sequence[str]", seats: "Sequence[int]") -> str:
    return " ".join(["%s, %d." % (called[seat], record.games[seat].total) for seat in seats])


def needs(record: "Together") -> str:
    """In the game's last turn, what its player needs. Otherwise ""."""
    need = record.need
    return "" if need is None else "Needs %s to win" % (need or "nothing")


def needed(record: "Together", called: str) -> str:
    """The same as a sentence."""
    return needs(record) and "%s %s." % (called, needs(record).lower())


def entered(turn: "PastTurn", called: "Sequence[str]") -> str:
    """Such as "Ann, 12 in Fours". Someone alone is not named."""
    return (called[turn.seat] + ", ") * (len(called) > 1) + filling(turn.name, turn.points)


def undone(turn: "PastTurn | None", called: "Sequence[str]") -> str:
    """What undo() took back."""
    return "Undone: %s." % entered(turn, called) if turn else "Undone."


def corrected(record: "Together", turn: "PastTurn", called: "Sequence[str]") -> str:
    """What correct() made of a turn, and of that player's total."""
    total = record.games[turn.seat].total
    return "Round %d is now: %s. Total %d." % (turn.round + 1, entered(turn, called), total)


def headings(players: "Sequence[Player]", letters: int, any_script: bool = False) -> "list[str]":
    """For columns of at least 2 letters: no two are alike. In ASCII, unless `any_script`."""
    names = [player.name if any_script else player.shown for player in players]
    names = [
        name if player.rival or name not in ("", player.spoken) else player.brief(letters)
        for name, player in zip(names, players)
    ]
    cut = [_told_apart(name, names, letters) for name in names]
    for _ in names:  # those that are still alike end in their column's number
        cut = [
            each[: letters - 1] + str(seat + 1) if cut.count(each) > 1 else each
            for seat, each in enumerate(cut)
        ]
    return cut


def _told_apart(name: str, names: "list[str]", letters: int) -> str:
    """Its start or, if another starts so, its initial and the part where they differ: "Gma"."""
    at = 1
    for end in range(letters, len(name) + 1):
        if [other for other in names if other != name and other[:end] == name[:end]]:
            at = min(end, len(name) - letters + 1)
    return name[0] + name[at : at + letters - 1]
