"""Moves a player's games between the browser and `rollcall`, as the files that it exports.

    text = export(session, "json")          # offer it as a download, in UTF-8
    file = Incoming(text)                   # file.check() replays a little of it at a time
    result = import_file(session, file)     # then show result.words() and result.problems

Everything is kept in the session's store, so save that as after any move. Reading Cards games
needs rollcall/cards on the path. This file's helpers are holdings.py and export_files.py.
"""

import export_files
import holdings
from export_files import BadFile
from holdings import ASIDE, Held
from ordering import in_order
from rollcall import calendar
from rollcall.errors import BadRecord, IllegalMove
from rollcall.play import BY_KEY, replays
from rollcall.play.names import folded
from rollcall.play.players import Roster
from rollcall.play.players_logged import GUEST, SIGNED
from rollcall.play.session import FIRST
from rollcall.sharing import logged
from rollcall.sharing.logged import LINKED, REPEAT, SET_ASIDE
from rollcall.sheet.record import DAILY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player
    from rollcall.play.session import Session

__all__ = ["BadFile", "Imported", "Incoming", "export", "import_file", "take"]

_LONGEST_RECORD = 4000
_AT_A_TIME = 10


class Imported:
    """What an import did."""

    def __init__(self, player: "Player") -> None:
        self.player = player  # who was given the games
        self.added = 0
        self.known = 0  # the browser had them already
        self.notes: "list[str]" = []  # sentences, which words() includes
        self.problems: "list[str]" = []  # such as "row 7: refused: it has no score"

    def words(self) -> "list[str]":
        """Sentences, such as "Added 12 games for Ann; this browser already had 3." """
        player = self.player
        whose = "" if player.id == FIRST and not player.name else " for " + player.called
        known = "; this browser already had %d" % self.known if self.known else ""
        added = "Added %d game%s%s%s." % (self.added, "s" * (self.added != 1), whose, known)
        return [added] + self.notes


def export(session: "Session", kind: str = "json", name: str = "") -> str:
    """The session's player's games, as "json" or "csv". The CSV begins with a byte order mark.

    The file is signed `name`, or else as the PC signs it: with any player's name but the first's.
    """
    write = {"json": export_files.write_json, "csv": export_files.write_csv}.get(kind)
    if not write:
        raise ValueError("an export is json or csv")
    player = Roster(session).with_id(session.player)
    rows = [_row(game) for game in holdings.all_held(session) if game.player == session.player]
    sound = [row for row in rows if row["standing"] != SET_ASIDE]
    usual = player.called if player and player.id != FIRST else ""
    return write(name or usual, sound + [row for row in rows if row["standing"] == SET_ASIDE])


class Incoming:
    """A CSV or JSON export on its way in. Raises BadFile."""

    def __init__(self, text: str) -> None:
        self._rows = rows = export_files.read(text)
        self.name = _signature(rows)  # that it is signed with, or ""
        self.arrivals: "list[Held]" = []
        self._problems: "dict[int, str]" = {}
        # Sorting in a spreadsheet must not change which of two Dailies was seen first.
        self._waiting = in_order(range(len(rows)), lambda at: int(rows[at]["standing"] == REPEAT))
        self._waiting.reverse()
        self._misdated = _misdating(rows)

    def check(self) -> int:
        """Verify the next few games. Returns the percentage that is done."""
        for _ in range(min(_AT_A_TIME, len(self._waiting))):
            self._check(self._waiting.pop())
        done = len(self._rows) - len(self._waiting)
        return 100 * done // len(self._rows) if self._waiting else 100

    def _check(self, at: int) -> None:
        try:
            game = _claimed(self._rows[at])
            if self._misdated and game.day and "S1D" not in game.text:
                raise ValueError(self._misdated)
        except ValueError as error:
            self._problems[at] = "refused: %s" % error
            return
        try:
            _verify(game, self._rows[at])
        except BadRecord as error:
            game.seat, self._problems[at] = ASIDE, "set aside: %s" % error
        self.arrivals.append(game)

    def problems(self) -> "list[str]":
        found, rows = self._problems, enumerate(self._rows)
        return ["%s: %s" % (row["where"], found[at]) for at, row in rows if at in found]


def import_file(session: "Session", file: Incoming, player: int = 0) -> Imported:
    """Verify those of its games that are still unchecked, and add all that are new.

    They go to the player with that id. With none, a signed file goes to the player of that name,
    who is made if need be, and any other to the session's. Bests, streaks and wins follow.
    A Daily in progress may become a replay, so resume it again afterwards.
    Raises BadFile, and changes nothing, if the whole file is refused.
    """
    while file.check() < 100:
        pass
    result = take(session, file.arrivals, _owner(session, player, file.name, file.arrivals))
    result.problems = file.problems()
    return result


def take(session: "Session", arrivals: "list[Held]", player: "Player") -> Imported:
    """Give a player those of these verified games that are new. Raises BadFile."""
    session.catch_up()
    playing, session.player = session.player, player.id
    try:
        return _take(session, arrivals, player)
    finally:
        session.player = playing


def _take(session: "Session", arrivals: "list[Held]", player: "Player") -> Imported:
    result, held = Imported(player), holdings.all_held(session)
    _settle_daily_in_progress(session, arrivals, result)
    here = {each.id: each for each in Roster(session).players}
    known = {_identity(game): game for game in held if game.player in here}
    own = [game for game in held if game.player == player.id]
    alike = {logged.bare(game.text): game for game in own if game.seat != ASIDE}
    used, others = {game.used_day for game in own}, set()
    for game in arrivals:
        same = known.get(_identity(game))
        twin = alike.get(logged.bare(game.text)) if game.seat != ASIDE else None
        if same or twin and LINKED in (twin.serial, game.serial):
            result.known += 1
            if same and same.player != player.id:
                others.add(here[same.player].called)
            elif not same and twin and game.serial != LINKED:
                holdings.identify(session, twin, game)
                known[_identity(twin)] = twin
            continue
        day = game.used_day
        game.repeat = bool(day) and day in used
        holdings.add(session, player, game)
        used.add(day)
        held.append(game)
        known[_identity(game)] = game
        if game.seat != ASIDE:
            alike[logged.bare(game.text)] = game
            result.added += 1
    if result.added and any(game.used_day for game in arrivals):
        holdings.recount(session, held)
    result.notes += ["The games of %s stay theirs." % name for name in sorted(others)]
    return result


def _identity(game: Held) -> "tuple[str, int, str, int, int]":
    return game.device, game.serial, game.text, game.total, game.seat


def _settle_daily_in_progress(session: "Session", arrivals: "list[Held]", result: Imported) -> None:
    """A ledger takes each date once, and none before its latest."""
    try:
        record = BY_KEY[DAILY].parse(replays.current(session))
    except BadRecord:  # there is none
        return
    if record.replay:
        return
    day, date, today = (
        calendar.day_number(record.date),
        calendar.spoken(record.date),
        session.today(),
    )
    days = [game.used_day for game in arrivals]
    if day in days:
        record.replay = True
        session.commit({DAILY: record.text()})
        result.notes.append("You had played the Daily of %s, so the one here is a replay." % date)
    elif any(later > day and holdings.has_come(later, today) for later in days):
        raise BadFile("first finish the Daily of %s that is in progress here, or give it up" % date)


def _signature(rows: "list[dict[str, str]]") -> str:
    spellings = {row["player"] for row in rows if row["id"]}
    names = {folded(name): " ".join(name.split()) for name in sorted(spellings)}
    if len(names) > 1:
        raise BadFile("the file has the games of several players. Export and import each alone")
    return "" if "me" in names else "".join(names.values())  # everyone is "me" to themselves


def _owner(session: "Session", id: int, name: str, arrivals: "list[Held]") -> "Player":
    roster = Roster(session)
    if id or not (name and arrivals):
        player = roster.with_id(id or session.player)
        if not player:
            raise BadFile("there is no such player")
        return player
    for player in roster.players:
        if folded(player.called) == folded(name):
            return player
    identities = {_identity(game) for game in arrivals}
    for game in holdings.all_held(session):
        holder = roster.with_id(game.player)
        if holder and _identity(game) in identities:
            return holder
    try:
        return roster.add(name)
    except IllegalMove as error:
        raise BadFile("the games are %s's, but %s. Choose a player for them" % (name, error))


def _claimed(row: "dict[str, str]") -> Held:
    """Raises ValueError."""
    for column in ("id", "score", "record"):
        if not row[column]:
            raise ValueError("it has no " + column)
    mark, device, serial = (row["id"].lower().split("-", 2) + ["", ""])[:3]
    hexadecimal = 0 < len(device) <= 64 and not device.strip("0123456789abcdef")
    if mark != "rc" or not hexadecimal or not calendar.is_number(serial):
        raise ValueError('the id "%s" is not one that an export has' % row["id"][:40])
    text = row["record"]
    if len(text) > _LONGEST_RECORD or min(text) < " " or max(text) > "~":
        raise ValueError('"%s" is not a record' % text[:40])
    day = 0
    if row["date"]:
        try:
            day = calendar.day_number(calendar.parse(row["date"]))
        except ValueError as error:
            if "S1D" not in text:  # a Daily's record has its date
                raise ValueError('the date "%s" can\'t be read: %s' % (row["date"][:40], error))
    return Held(device, int(serial), day, _whole(row["score"], "score"), text)


def _misdating(rows: "list[dict[str, str]]") -> str:
    """A Daily's record has its date, so it can show that a spreadsheet has changed them all."""
    for row in rows:
        if "S1D" in row["record"] and "S1D" + row["date"].replace("-", "") not in row["record"]:
            try:
                given, own = calendar.parse(row["date"]), logged.replayed(row["record"])[0].date
            except ValueError:
                continue
            if own and given != own:
                return (
                    "the file's dates can't be trusted: it gives %s for the Daily of %s. Correct "
                    "the dates, or import the file as it was exported"
                ) % (calendar.iso(given), calendar.iso(own))
    return ""


def _whole(cell: str, column: str) -> int:
    digits, _, decimals = cell.replace(",", ".").partition(".")
    if not calendar.is_number(digits) or decimals not in ("", "0", "00"):
        raise ValueError('the %s "%s" is not a whole number' % (column, cell[:40]))
    return int(digits)


def _verify(game: Held, row: "dict[str, str]") -> None:
    """Replay it, and find its exporter's seat. Raises BadRecord."""
    record = game.replay()[0]
    if record.date:
        game.day = calendar.day_number(record.date)
    ids = [person.id for person in logged.people_in(game.text)]
    if game.text.startswith(SIGNED) and row["seat"]:
        try:
            game.seat = _whole(row["seat"], "seat") - 1
        except ValueError as error:
            raise BadRecord(str(error))
        if not 0 <= game.seat < len(ids) or ids[game.seat] == GUEST:
            raise BadRecord("the seat %s is not that of one of the game's players" % row["seat"])
    elif FIRST in ids:
        game.seat = ids.index(FIRST)
    else:  # release 0.1.0 exported a whole handheld's games as its first player's
        raise BadRecord("it is another player's game")


def _row(game: Held) -> "export_files.Row":
    standing = game.standing
    row: "export_files.Row" = {
        "id": "rc-%s-%d" % (game.device, game.serial),
        "date": calendar.iso(calendar.from_day_number(game.day)) if game.day else None,
        "score": game.total,
        "standing": standing,
        "record": game.text,
    }
    row.update(dict.fromkeys(("mode", "rules", "seat", "seat_score")))
    if standing != SET_ASIDE:
        record, results = game.outline()
        row["mode"] = record.mode
        if BY_KEY[record.mode].game != "cards":
            row["rules"] = record.game.rules.key
        if results or game.text.startswith(SIGNED):
            row["seat"] = game.seat + 1
            row["seat_score"] = results[game.seat][0] if results else game.total
    return row
