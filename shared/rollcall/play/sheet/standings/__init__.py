"""What ended sheet games leave behind, and how that bears on the next one."""

from ...session import Verdict
from .ledger import Ledger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....sheet.record import Record
    from ...session import Session


def ledger_of(session: "Session") -> Ledger:
    try:
        return Ledger(session.store.get("ledger"))
    except ValueError:
        session.put_aside("ledger")
        return Ledger()


def add(session: "Session", record: "Record", changes: "dict[str, str]") -> "Verdict | None":
    """For Session.log(), which commits the changes."""
    ledger = ledger_of(session)
    new_best = ledger.add(record)
    changes["ledger"] = ledger.text()
    if not record.counts:
        return None
    streak = ledger.streak(record.date) if record.date else 0
    return Verdict(ledger.tallies[record.mode].best, new_best, streak)
