"""Sharing a result, opening a shared one, and moving games to and from `rollcall`."""

import exchange
import friends
import salvage
from rollcall.play import replays
from rollcall.play.names import folded
from rollcall.play.players import Roster
from rollcall.sharing import comparing, reading
from rollcall.sharing import text as message
from rollcall.sharing.link import link
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import PRACTICE, prefix
from rollcall.words import sentence

from . import challenges
from .coaching import reviewed
from .history import serial_of, solo_game
from .playing import in_progress, meet_today, subtitle
from .starting import daily_of, start_practice, why_not_yet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record

    from .visit import Data, Visit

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


def shared_game(visit: "Visit", text: str) -> "Data":
    """Verifies it. Nothing in the answer gives its dice away."""
    theirs = reading.read(text)
    meet_today(visit)
    begun = in_progress(visit, theirs.mode)
    head = prefix(theirs.table, theirs.game.rules.mark)
    mine = [it for it in [begun] + replays.kept(visit.session) if it]
    mine = [it for it in mine if comparing.same_dice(it, theirs)]
    why_not = why_not_yet(visit, theirs.date) if theirs.date else ""
    past = theirs.date and theirs.date < visit.today and all(it.replay for it in mine)
    played = serial_of(visit, head)
    loses = theirs.mode == PRACTICE and begun and challenges.worth_keeping(visit.session, begun)
    flags = ("Given up", theirs.given_up), ("Assisted", theirs.assisted), ("Replay", theirs.replay)
    return {
        "link": link(theirs),
        "mode": theirs.mode,
        "title": _title(theirs),
        "total": theirs.game.total,
        "remark": ", ".join([word for word, raised in flags if raised]),
        "player": visit.whose,
        "played": played,
        "gaveUp": bool(played and solo_game(visit, played).given_up),
        "own": bool(serial_of(visit, theirs.text())),
        "friend": _friend_of(visit, theirs),
        "underWay": bool(mine),
        "discards": bool(loses and not mine),
        "cannotPlay": why_not and sentence(why_not),
        "caution": "That date has passed, so your game will be a replay." if past else "",
    }


def play_shared(visit: "Visit", text: str) -> str:
    """Begin on the same dice, or go on, and remember the game to compare with."""
    theirs, told = reading.read(text), ""
    begun = in_progress(visit, theirs.mode)
    if theirs.date:
        told = daily_of(visit, theirs.date)
    elif not (begun and comparing.same_dice(begun, theirs)):
        start_practice(visit, theirs.table.code, theirs.game.rules.key)
    challenges.accept(visit.session, theirs)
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
    texts += [each for each in challenges.on_dice_of(visit.session, mine) if each not in texts]
    return [_compared(visit, mine, parse(each)) for each in texts]


def _taken_in(visit: "Visit", told: "list[str]") -> "list[str]":
    """It may have added a player, or made a replay of the Daily in progress."""
    visit.playing, visit.roster = {}, Roster(visit.session)
    return told


def keep_as_own(visit: "Visit", text: str) -> str:
    kept = friends.keep_as_own(visit.session, reading.read(text))
    return " ".join(_taken_in(visit, kept.words()))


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
    visit.incoming = salvage.Copy(text) if salvage.is_copy(text) else exchange.Incoming(text)
    return "" if folded(visit.incoming.name) == folded(visit.called) else visit.incoming.name


def _incoming(visit: "Visit") -> "exchange.Incoming | salvage.Copy":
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
    if isinstance(file, salvage.Copy):
        return _taken_in(visit, file.restore(session))
    imported = exchange.import_file(session, file, session.player * own)
    return _taken_in(visit, imported.words() + [sentence(each) for each in imported.problems])
