"""Keeping a shared game, as one's own or as a friend's."""

from rollcall.errors import IllegalMove
from rollcall.history.as_log import is_repeat
from rollcall.history.giving import Giving
from rollcall.history.importing import export_of
from rollcall.history.outcome import Outcome
from rollcall.history.people import LONGEST_NAME, ME, stem
from rollcall.sharing import reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.history.keeping import Keeper
    from rollcall.sheet.record import Record

    from .visit import Visit


def keep_for_friend(
    keeper: "Keeper", device: str, record: "Record", name: str, chosen: bool
) -> str:
    """Returns the friend's label, which is never a player's here. `chosen` is as for Giving."""
    people = keeper.people
    if not people.is_real(name) or len(name) > LONGEST_NAME:
        raise IllegalMove("a friend's name has 1 to %d letters, and isn't me" % LONGEST_NAME)
    here = [member.player for member in people.members.values() if member.device == device]
    same = [
        it for it in people.labels() if people.key(stem(it)) == people.key(name) and it not in here
    ]
    label = same[0] if same else people.new(people.clean(name))
    Giving(keeper, label, chosen, Outcome()).give(export_of(record).claims)
    return label


def keep_as_friend(visit: "Visit", text: str, name: str) -> str:
    label = keep_for_friend(visit.shelf, visit.store.device, reading.read(text), name.strip(), True)
    visit.recount()
    return "Kept as %s's game." % label


def keep_as_own(visit: "Visit", text: str) -> str:
    record, outcome = reading.read(text), Outcome()
    Giving(visit.shelf, visit.label, True, outcome).give(export_of(record).claims)
    visit.recount()
    games = [it for it in visit.shelf.beginning(record.text()[:11]) if visit.label in it.players]
    if any(is_repeat(visit.shelf, game) for game in games):
        outcome.notes.append("Of two first attempts at a Daily, the lower counts.")
    return " ".join(told(visit, outcome))


def called(visit: "Visit", label: str) -> str:
    return visit.name_of(label) if label != ME or visit.called else "you"


def namesake_notes(notes: "list[str]") -> "list[str]":
    return [note + " If they are one, join them under Players." for note in notes]


def told(visit: "Visit", outcome: Outcome) -> "list[str]":
    lines = outcome.words("this browser", lambda label: called(visit, label))
    return lines + namesake_notes(outcome.namesakes)
