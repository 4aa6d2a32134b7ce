"""Sharing a result, opening a shared one, and moving games to and from `rollcall`."""

import exchange
import friends
from rollcall import calendar
from rollcall.errors import IllegalMove
from rollcall.play.players import Roster
from rollcall.sharing import comparing, reading
from rollcall.sharing import text as message
from rollcall.sharing.link import link
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.parsing import parse, parse_head
from rollcall.sheet.record import PRACTICE, prefix
from rollcall.words import sentence

from .coaching import reviewed
from .history import serial_of, solo_game
from .playing import in_progress, subtitle
from .starting import daily_of, start_practice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record

    from .visit import Data, Visit

_CHALLENGES = "challenges"  # the records of shared games whose dice the player went on to play
_UNNAMED = "Friend"


def share(visit: "Visit", serial: int, site: str) -> "list[str]":
    record = solo_game(visit, serial)
    review = reviewed(visit, record) if record.game.rules.key == STANDARD.key else None
    return message.share(record, site, review, message.streak_of(visit.session, record))


def _friend_of(visit: "Visit", record: "Record") -> str:
    kept = friends.friends_games(visit.session)
    return "".join([game.name for game in kept if game.text == record.text()])


def _title(record: "Record") -> str:
    return ("Daily, " if record.date else "Practice, ") + subtitle(record).replace("Code", "code")


def _cannot_play(visit: "Visit", theirs: "Record") -> str:
    if theirs.date and theirs.date > visit.today:
        return "the Daily of %s has not begun here. Come back then" % calendar.spoken(theirs.date)
    return ""


def shared_game(visit: "Visit", text: str) -> "Data":
    """Verifies it. Nothing in the answer gives its dice away."""
    theirs = reading.read(text)
    begun = in_progress(visit, theirs.mode)
    head = prefix(theirs.table, theirs.game.rules.mark)
    under_way = bool(begun and comparing.same_dice(begun, theirs))
    why_not = _cannot_play(visit, theirs)
    past = theirs.date and theirs.date < visit.today and not (under_way and not begun.replay)
    flags = ("Given up", theirs.given_up), ("Assisted", theirs.assisted), ("Replay", theirs.replay)
    return {
        "link": link(theirs),
        "mode": theirs.mode,
        "title": _title(theirs),
        "total": theirs.game.total,
        "remark": ", ".join([word for word, raised in flags if raised]),
        "played": serial_of(visit, head),
        "own": bool(serial_of(visit, theirs.text())),
        "friend": _friend_of(visit, theirs),
        "underWay": under_way,
        "discards": bool(theirs.mode == PRACTICE and begun and begun.game.moves and not under_way),
        "cannotPlay": why_not and sentence(why_not),
        "caution": "That date has passed, so your game will be a replay." if past else "",
    }


def play_shared(visit: "Visit", text: str) -> str:
    """Begin on the same dice, or go on, and remember the game to compare with."""
    theirs, session, told = reading.read(text), visit.session, ""
    begun = in_progress(visit, theirs.mode)
    if _cannot_play(visit, theirs):
        raise IllegalMove(_cannot_play(visit, theirs))
    if theirs.date:
        told = daily_of(visit, theirs.date)
    elif not (begun and comparing.same_dice(begun, theirs)):
        start_practice(visit, theirs.table.code, theirs.game.rules.key)
    others = [each for each in session.get(_CHALLENGES).split() if each != theirs.text()]
    session.commit({_CHALLENGES: " ".join(others + [theirs.text()])})
    return told


def _turn(turn: "comparing.Turn | None") -> "Data | None":
    if not turn:
        return None
    more = turn.bonus + turn.extra
    return {"name": turn.name, "points": turn.points, "more": more, "dice": turn.dice}


def _compared(visit: "Visit", mine: "Record", theirs: "Record") -> "Data":
    comparison, name = comparing.Comparison(mine, theirs), _friend_of(visit, theirs)
    return {
        "link": link(theirs),
        "kept": bool(name),
        "name": name or _UNNAMED,
        "mine": mine.game.total,
        "theirs": theirs.game.total,
        "outcome": comparing.outcome(comparison, name or _UNNAMED),
        "rounds": [
            {
                "number": round.number,
                "mine": _turn(round.mine),
                "theirs": _turn(round.theirs),
                "lead": round.lead,
            }
            for round in comparison.rounds
        ],
    }


def comparisons(visit: "Visit", serial: int, text: str) -> "list[Data]":
    """With the shared game in `text` or, with none, every one known that has the same dice."""
    mine = solo_game(visit, serial)
    if text:
        return [_compared(visit, mine, reading.read(text))]
    texts = [game.text for game in friends.friends_games(visit.session, mine)]
    for each in visit.session.get(_CHALLENGES).split():
        if each not in texts and comparing.same_dice(mine, parse_head(each)):
            texts.append(each)
    return [_compared(visit, mine, parse(each)) for each in texts]


def _taken_in(visit: "Visit", imported: exchange.Imported) -> "list[str]":
    """It may have added a player, or made a replay of the Daily in progress."""
    visit.playing, visit.roster = {}, Roster(visit.session)
    return imported.words() + [sentence(problem) for problem in imported.problems]


def keep_as_own(visit: "Visit", text: str) -> str:
    return " ".join(_taken_in(visit, friends.keep_as_own(visit.session, reading.read(text))))


def keep_as_friend(visit: "Visit", text: str, name: str) -> str:
    friends.keep_as_friends(visit.session, reading.read(text), name)
    return "Kept as %s's game." % name


def friends_games(visit: "Visit") -> "list[Data]":
    kept = [(game.name, game.record) for game in friends.friends_games(visit.session)]
    return [
        {"name": name, "link": link(record), "title": _title(record), "total": record.game.total}
        for name, record in kept
    ]


def forget_friends_game(visit: "Visit", text: str) -> None:
    friends.forget(visit.session, reading.read(text).text())


def export_games(visit: "Visit", kind: str) -> str:
    return exchange.export(visit.session, kind)


def begin_import(visit: "Visit", text: str) -> str:
    """Returns the name that the export is signed with, unless it is the player's own."""
    visit.incoming = None  # even if this one is refused
    visit.incoming = exchange.Incoming(text)
    return "" if visit.incoming.name.lower() == visit.called.lower() else visit.incoming.name


def _incoming(visit: "Visit") -> exchange.Incoming:
    if not visit.incoming:
        raise ValueError("choose the file again")
    return visit.incoming


def work_on_import(visit: "Visit") -> int:
    """Returns the percentage that is checked. Nothing is kept until finish_import()."""
    return _incoming(visit).check()


def finish_import(visit: "Visit", own: bool) -> "list[str]":
    """Unless they are the player's `own`, the games go to whoever signed the file."""
    session, file = visit.session, _incoming(visit)
    visit.incoming = None
    return _taken_in(visit, exchange.import_file(session, file, session.player * own))
