"""Makes a history of saves of version 1.

Those had one log. A game from elsewhere was copied into it, and noted as it had arrived under a key
`import.N`. Friends' games were under `friends`.
"""

from page.friends import keep_for_friend
from rollcall import calendar
from rollcall.cards.options import DIGITS
from rollcall.errors import BadRecord
from rollcall.history import reminder
from rollcall.history.exports.claims import claims_of
from rollcall.history.exports.rows import Row
from rollcall.history.exports.writing import date_of
from rollcall.history.game import Game
from rollcall.history.giving import Giving
from rollcall.history.outcome import Outcome
from rollcall.history.records import SET_ASIDE, fit, people_in
from rollcall.history.taking import take_log
from rollcall.play.player import Player
from rollcall.play.players import Roster
from rollcall.play.players_logged import decode
from rollcall.play.session import Session
from rollcall.sheet.parsing import parse, parse_head

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from page_store import PageStore

DAYS = 1 << 23  # as in a handheld's log
_RECORD_LETTERS = DIGITS + "-"


def upgrade(store: "PageStore", games: "list[Any]") -> None:
    """Raises ValueError or TypeError if the saves are damaged."""
    log = []
    for serial, (day, total, record) in enumerate(games, 1):
        if not (0 <= day < DAYS and isinstance(total, int) and isinstance(record, str)):
            raise ValueError
        log.append(Game(store.device, serial, record, total, day))
    fill(store, log, len(log))


def fill(store: "PageStore", log: "list[Game]", last: int) -> None:
    """Make the store's history of this log, and of the imports and friends among its values."""
    shelf, session = store.shelf, Session(store, bytes, None)  # type: ignore[arg-type]
    values = {key.decode(): value.decode() for key, value in store.values.items()}
    notes = _notes(values)
    copies = {position for _, position, _ in notes}
    ours = [key for key in values if key in ("imports", "friends") or key.startswith("import.")]
    store.begin(store.device, {key: values[key] for key in values if key not in ours}, last)
    shelf.last = last
    shelf.read_all()
    own = [game for game in log if game.serial not in copies]
    for game in own:
        _trust(game, game.serial)
    roster = Roster(session).players if store.get("players") else []
    take_log(shelf, store.device, own, roster, last, True)
    people, present = shelf.people, [player.id for player in Roster(session).players]
    for id in sorted({id for id, _, _ in notes}, key=lambda id: (id not in present, id)):
        if (store.device, id) not in people.members:
            player = Player(id, "")
            people.leave(people.meet(store.device, player, 0, people.new(player.spoken)))
        positions = {row: position for owner, position, row in notes if owner == id}
        claims = claims_of([row for owner, _, row in notes if owner == id], DAYS)[0]
        for claim in claims:
            if claim.row.standing != SET_ASIDE:
                _trust(claim, positions[claim.row])
        Giving(shelf, people.members[store.device, id].player, id in present, Outcome()).give(
            claims
        )
    for word in reversed(values.get("friends", "").split()):
        name, _, text = word.partition("=")
        try:
            keep_for_friend(shelf, store.device, parse(text), decode(name), False)
        except ValueError:
            continue  # nothing of it is left to keep
    days = [game.day for game in own if game.day]
    if days:
        reminder.note(session, 0, min(days))
    people.take_notes()
    store.changed = shelf.changed = True


def _notes(values: "dict[str, str]") -> "list[tuple[int, int, Row]]":
    """Each one's player, the serial of its copy in the log or 0, and the game."""
    numbers = [
        int(key[7:]) for key in values if key[:7] == "import." and calendar.is_number(key[7:])
    ]
    notes = []
    for number in range(1, min(max([0] + numbers), 10 * len(numbers)) + 1):
        try:
            words = values["import.%d" % number].split(" ", 8)
            serial, day, total, player, seat, position, in_log = map(int, words[1:8])
            cells = [
                "rc-%s-%d" % (words[0], serial),
                date_of(day % DAYS) or "",
                str(total),
                words[8],
            ]
        except (LookupError, ValueError):
            continue  # its copy in the log may be whole
        cells += ["", SET_ASIDE, "", ""] if seat < 0 else ["", "", str(seat + 1), ""]
        notes.append((player, position * in_log, Row("game %d" % number, cells)))
    return notes


def _trust(game: Game, number: int) -> None:
    """A sheet game was verified as it came, and thousands would take too long to replay."""
    game.number = number  # by which an address may name it
    try:
        alone = fit(people_in(game.record), 1) and not game.own.strip(_RECORD_LETTERS)
        game.checked = bool(alone and parse_head(game.own))
    except BadRecord:
        return
