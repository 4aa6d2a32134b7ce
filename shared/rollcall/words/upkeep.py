"""Tells a player what is not being saved, why, and what to do about it."""

from rollcall.play import BY_KEY
from rollcall.store.layout import DAMAGED, FOREIGN, FULL, MISSING, NEWER, UNWRITABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session


_CAUSES = {
    UNWRITABLE: "The drive is read-only or full.",
    MISSING: "The score log's file is missing.",
    DAMAGED: "Some saved data is damaged or lost.",
    FOREIGN: "The storage holds something else's data.",
    NEWER: "The saves are from a newer Roll Call.",
    FULL: "Unfinished games have filled the saves. Finish or discard the longest.",
}


def saving_problem(session: "Session") -> str:
    """The cause and what follows from it, or "" if all is well."""
    store = session.store
    words = []
    if session.set_aside:
        session.set_aside = False
        words.append("A save that this version can't read was set aside.")
    if store.problem:
        words.append(_CAUSES[store.problem])
        if not store.saving:
            words.append("You can play, but games and settings are not being saved.")
        elif store.problem in (UNWRITABLE, MISSING) or store.needs_wipe or store.refused:
            words.append("Only a few more games can be saved.")
        elif store.problem == FULL:
            words.append("Until then, a power cut could lose it. Games that end are kept.")
    return " ".join(words)


def log_is_full(left: int) -> str:
    """`left` is what room.games_until_loss() gave."""
    when = "In %d games like this" % left if left > 1 else "After this game" if left else "Now"
    return when + " the oldest may be erased."


def make_room(name: str, mode: str) -> str:
    """Of the game that room.in_the_way() gave. With no name, it is the player's own."""
    whose = name + "'s" if name else "your"
    return "First finish or discard %s long %s game." % (whose, BY_KEY[mode].title)
