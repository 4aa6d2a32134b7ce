"""Exports, backups and imports: the same files as `rollcall`'s. Few visits need this."""

from unicodedata import normalize

import salvage
from rollcall import calendar
from rollcall.history import backup, files, reminder
from rollcall.history.enrolling import enrol_each
from rollcall.history.exports import BadFile, writing
from rollcall.history.importing import Export
from rollcall.history.people import ME
from rollcall.history.records import SET_ASIDE
from rollcall.history.restoring import Restoring
from rollcall.history.whose import Unsure, whose
from rollcall.words import sentence

from .friends import told

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.history.outcome import Outcome

    from .visit import Data, Visit

_LARGEST = 5_000_000  # characters: more than a browser's storage holds of games
_MOST_GAMES = 30_000
_AT_A_TIME = 10
_PROBLEMS = 8
_NOT_IN_FILE_NAMES = '\\/:*?"<>| .'


def _file(visit: "Visit", whose: str, kind: str, text: str) -> "Data":
    name = "".join(["-" if letter in _NOT_IN_FILE_NAMES else letter for letter in whose])
    return {"name": "rollcall-%s-%s.%s" % (name, calendar.iso(visit.today), kind), "text": text}


def export_games(visit: "Visit", kind: str) -> "Data":
    visit.shelf.read_all()
    rows, name = (
        writing.rows_of(visit.shelf, visit.label),
        "" if visit.label == ME else visit.called,
    )
    text = "\ufeff" + writing.as_csv(name, rows) if kind == "csv" else writing.as_json(name, rows)
    return _file(visit, visit.called or "my-games", kind, text)


def back_up(visit: "Visit") -> "Data":
    text, _ = backup.write(visit.shelf, visit.household, visit.session)
    reminder.note(visit.session, visit.store.last, calendar.day_number(visit.today))
    return _file(visit, "backup-of-everyone", "json", text)


class Incoming:
    """A file whose games are being checked. Raises BadFile."""

    def __init__(self, visit: "Visit", text: str) -> None:
        too_much = "a browser imports up to 30,000 games and 5 MB. `rollcall` on a PC takes more"
        if len(text) > _LARGEST:
            raise BadFile(too_much)
        self.copy = salvage.Copy(text) if salvage.is_copy(text) else None
        self.file = files.read(self.copy.as_backup if self.copy else text, visit.today, normalize)
        if self.file.count > _MOST_GAMES:
            raise BadFile(too_much)
        visit.shelf.read_all()
        self.waiting = [claim for claim in self.file.claims if not visit.shelf.find(claim)]
        self.count = len(self.waiting)


def begin_import(visit: "Visit", text: str) -> "Data":
    """Asks whose they are, unless the history knows. The file's `name` is of nobody here."""
    visit.incoming = None  # even if this one is refused
    visit.incoming = incoming = Incoming(visit, text)
    file, question, name = incoming.file, "", ""
    parts = file.parts if isinstance(file, Export) else []
    for part in parts:
        try:
            player, name = whose(visit.shelf, part.claims, part.signature)
            if not player and len(parts) == 1:
                question = "The file is signed %s." % name
        except Unsure as why:
            question, name = sentence(why), ""
            break
    return {
        "question": question,
        "name": name * bool(question),
        "movable": bool(parts),
    }


def _incoming(visit: "Visit") -> Incoming:
    if not visit.incoming:
        raise ValueError("choose the file again")
    return visit.incoming


def work_on_import(visit: "Visit") -> int:
    """Returns the percentage that is checked. Nothing is kept until finish_import()."""
    incoming = _incoming(visit)
    for _ in range(min(_AT_A_TIME, len(incoming.waiting))):
        incoming.waiting.pop().check()
    left = len(incoming.waiting)
    return 100 * (incoming.count - left) // incoming.count if left else 100


def finish_import(visit: "Visit", to: str) -> "list[str]":
    """`to` is whose the user says they are, or "". Asking again with another moves an export's."""
    incoming, shelf = _incoming(visit), visit.shelf
    file = incoming.file
    shelf.read_all()
    for claim in file.claims:
        claim.number = 0
    if isinstance(file, Export):
        outcome = _take(visit, file, to)
    else:
        visit.incoming = None
        notes = _sift(visit, incoming.copy, file) if incoming.copy else []
        outcome = Restoring(shelf, file).restore(visit.household, visit.session)
        outcome.notes += notes
    visit.recount()
    problems = [sentence(problem.rstrip(".")) for problem in outcome.problems(_PROBLEMS)]
    return told(visit, outcome) + problems or ["The file holds no games."]


def _take(visit: "Visit", file: Export, to: str) -> "Outcome":
    doubt = file.question(visit.shelf)
    if to and not doubt:
        file.choose(to)
    while doubt:
        if not to:
            raise BadFile(doubt[1])
        doubt[0].chosen = to
        doubt = file.question(visit.shelf)
    outcome = file.take_in(visit.shelf)
    players = [it.player for it in outcome.shares if it.player not in visit.household.removed()]
    outcome.notes += enrol_each(visit.household, players)
    return outcome


def _sift(visit: "Visit", copy: "salvage.Copy", file: backup.Backup) -> "list[str]":
    """Damage can change a game's moves or its serial, so it is kept only if sound, and new."""
    has = {(game.record, game.day) for game in visit.shelf.games()}
    sound = [it for it in file.claims if not it.fault or it.row.standing == SET_ASIDE and it.newer]
    lost = copy.lost + len(file.refused) + len(file.claims) - len(sound)
    file.claims = [it for it in sound if (it.record, it.day) not in has or visit.shelf.find(it)]
    file.refused = []
    cut = ["The copy is cut short, and any later games are not in it."] * copy.is_cut
    return ["Too damaged to read: %d of the games." % lost] * bool(lost) + cut
