"""Each player's games, those played here and those that came from elsewhere.

A game from elsewhere is put in the log as its new player's, so that `rollcall.play` finds it, and
is noted under a key of its own as it arrived, so that it leaves again as the same game. That needs
the page's store, which has no limit on its keys or its log. docs/sharing.md has the format.
"""

from ordering import in_order
from rollcall import calendar
from rollcall.errors import BadRecord
from rollcall.play import BY_KEY, is_daily_replay, mode_of, sheet_standings
from rollcall.play.players import add_win
from rollcall.play.players_logged import GUEST, SIGNED, encode
from rollcall.play.session import FIRST
from rollcall.sharing import logged
from rollcall.sharing.logged import COUNTED, GIVEN_UP, REPEAT, SET_ASIDE
from rollcall.sheet.parsing import parse_head
from rollcall.sheet.record import DAILY, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.play.player import Player
    from rollcall.play.session import Session

ASIDE = -1  # the seat of a game that is kept only to be exported again
_COUNT = "imports"
_NOTE = "import.%d"
STRANGER = 99_990  # plus their number: the id of someone who is no player here


class Held:
    """A player's part in a game. `text` is its record as its own device logged it."""

    def __init__(self, device: str, serial: int, day: int, total: int, text: str) -> None:
        self.device, self.serial, self.text = device, serial, text
        self.day = day  # a calendar.day_number(), or 0
        self.total = total
        self.player = FIRST
        self.seat = 0  # the player's, from 0
        self.note = 0  # the number of its note, if it came from elsewhere
        self.position = 0  # where the log here stood once it had arrived
        self.in_log = True
        self.repeat = False
        self._head: "Record | None" = None
        self._replayed: "tuple[Any, logged.Results] | None" = None

    def replay(self) -> "tuple[Any, logged.Results]":
        """Its record, and each seat's result if it has seats. Raises BadRecord."""
        if not self._replayed:
            record, results = logged.replayed(self.text)
            if record.game.total != self.total:
                totals = self.total, record.game.total
                raise BadRecord("the score is given as %d, but the moves make %d" % totals)
            self._replayed = record, results
        return self._replayed

    def outline(self) -> "tuple[Any, logged.Results]":
        """As replay(), but a sheet game, which was verified as it arrived, has only its head."""
        text = logged.bare(self.text)
        mode = mode_of(text)
        if mode and mode.game == "sheet" and not self._replayed:
            self._head = self._head or parse_head(text)
            return self._head, ()
        return self.replay()

    @property
    def standing(self) -> str:
        if self.seat == ASIDE:
            return SET_ASIDE
        try:
            record = self.outline()[0]
        except BadRecord:
            return SET_ASIDE
        usual = logged.standing(record.assisted, record.given_up, record.replay)
        return REPEAT if self.repeat else usual

    @property
    def used_day(self) -> int:
        """The date that it uses up, if it is a first attempt at a Daily. Otherwise 0."""
        head = "" if self.seat == ASIDE else logged.bare(self.text).partition("-")[0]
        return self.day if head[:3] in BY_KEY[DAILY].marks and head[-1] != "r" else 0


def all_held(session: "Session") -> "list[Held]":
    """Of every player, also those who were removed, in the order of arrival."""
    store = session.store
    held = [noted(store.get(_NOTE % n), n) for n in range(1, int(store.get(_COUNT) or 0) + 1)]
    copies = {game.position for game in held if game.in_log}
    for entry in store.entries(0):
        if entry.serial not in copies:
            for seat, player in _seats(entry.record):
                game = Held(store.device, entry.serial, entry.day, entry.total, entry.record)
                game.player, game.seat, game.position = player, seat, entry.serial
                held.append(game)
    held = in_order(in_order(held, lambda game: game.note), lambda game: game.position)
    used = set()
    for game in held:
        day = game.used_day
        game.repeat = bool(day) and (game.player, day) in used
        used.add((game.player, day))
    return held


def noted(text: str, note: int) -> Held:
    """The game that the note with this number tells of."""
    words = text.split(" ", 8)
    serial, day, total, player, seat, position, in_log = map(int, words[1:8])
    game = Held(words[0], serial, day, total, words[8])
    game.player, game.seat, game.note = player, seat, note
    game.position, game.in_log = position, bool(in_log)
    return game


def _seats(text: str) -> "list[tuple[int, int]]":
    try:
        people = logged.people_in(text)
    except BadRecord:
        return [(ASIDE, FIRST)]
    return [(seat, person.id) for seat, person in enumerate(people) if person.id != GUEST]


def add(session: "Session", player: "Player", game: Held) -> None:
    """Keep a game from elsewhere. `player` must be the session's. Call recount() after Dailies."""
    store = session.store
    game.player, game.note = player.id, int(store.get(_COUNT) or 0) + 1
    changes, copy = {_COUNT: str(game.note)}, None
    if game.seat != ASIDE:
        record, results = game.replay()
        kind = BY_KEY[record.mode].game
        if len(results) > 1:
            add_win(session, player, results[game.seat][1], changes)
        elif kind == "sheet" and not record.date:
            sheet_standings.add(session, record, changes)
        if kind != "cards":  # which no page can show
            copy = game.day, game.total, _as_logged_here(player, game)
    game.in_log = copy is not None
    game.position = store.last + game.in_log
    changes.update(_note_of(game))
    store.commit(changes, copy)


def identify(session: "Session", linked: Held, game: Held) -> None:
    """A game that came as a link has now come with its id, which it takes."""
    linked.device, linked.serial, linked.text = game.device, game.serial, game.text
    linked.day = game.day
    session.store.commit(_note_of(linked))


def _note_of(game: Held) -> "dict[str, str]":
    numbers = game.serial, game.day, game.total, game.player, game.seat, game.position
    told = [game.device] + [str(number) for number in numbers] + ["%d" % game.in_log, game.text]
    return {_NOTE % game.note: " ".join(told)}


def _as_logged_here(player: "Player", game: Held) -> str:
    """Signed for this browser's player. A repeat is shown as a replay, since neither counts."""
    text, seats = logged.bare(game.text), len(game.replay()[1])
    if game.repeat:
        text = text.replace("-", "r-", 1)
    if player.id == FIRST and not seats:
        return text
    people = logged.people_in(game.text, seats or 1)
    ids = [str(person.id and STRANGER + person.number) for person in people]
    names = [encode(person.name) for person in people]
    ids[game.seat], names[game.seat] = str(player.id), encode(player.name)
    return "%s%s:%s:%s" % (SIGNED, ",".join(ids), text, ",".join(names))


def recount(session: "Session", held: "list[Held]") -> None:
    """Put the session's player's Dailies through a new ledger, in the order of their dates."""
    ledger, today = sheet_standings.Ledger(), session.today()
    ledger.tallies["practice"] = sheet_standings.ledger_of(session).tallies["practice"]
    dailies = [game for game in held if game.player == session.player and game.used_day]
    for game in in_order(dailies, lambda game: game.day):
        if game.standing not in (COUNTED, GIVEN_UP):
            continue
        if has_come(game.day, today):
            try:
                ledger.add(game.replay()[0])
            except BadRecord:
                continue  # damaged since it was logged
        elif game.standing == COUNTED:  # it must not make replays of the days before it
            ledger.tallies["daily"].add(game.total)
    session.commit({"ledger": ledger.text()})


def count_days_come(session: "Session") -> None:
    """A Daily that was dated in the future joins the streak once its day comes."""
    latest, today = sheet_standings.ledger_of(session).latest, session.today()
    head, begun = session.signed(BY_KEY[DAILY].marks[0]), session.saved(DAILY)
    if begun and not is_daily_replay(begun):  # the ledger must take that one first
        return
    for entry in session.store.entries(0):
        due = entry.day > latest and entry.record.startswith(head) and has_come(entry.day, today)
        if due and not is_daily_replay(logged.bare(entry.record)):
            recount(session, all_held(session))
            return


def has_come(day: int, today: "calendar.Date | None") -> bool:
    return not today or day <= calendar.day_number(today)
