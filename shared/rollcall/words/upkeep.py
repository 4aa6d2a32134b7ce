"""Tells a player what is not being saved, why, and what to do about it."""

from rollcall.store.layout import DAMAGED, FOREIGN, MISSING, NEWER, UNWRITABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session


_CAUSES = {
    UNWRITABLE: "The drive is read-only or full.",
    MISSING: "The score log's file is missing.",
    DAMAGED: "Some saved data is damaged or lost.",
    FOREIGN: "The storage holds something else's data.",
    NEWER: "The saves are from a newer Roll Call.",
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
        elif store.problem in (UNWRITABLE, MISSING) or store.needs_wipe:
            words.append("Only a few more games can be saved.")
    return " ".join(words)
