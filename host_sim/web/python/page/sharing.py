"""Sharing a result, opening a shared one, and friends' games."""

from rollcall.history.as_log import is_repeat
from rollcall.play import replays
from rollcall.play.sheet_standings import verdict_now
from rollcall.sharing import comparing, reading
from rollcall.sharing import text as message
from rollcall.sharing.link import link
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import PRACTICE, prefix
from rollcall.words import sentence

from . import challenges
from .coaching import reviewed
from .history import numbered_game, serial_of, solo_game
from .playing import in_progress, meet_today, subtitle
from .starting import daily_of, start_practice, why_not_yet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.history.game import Game
    from rollcall.sheet.record import Record

    from .visit import Data, Visit

_UNNAMED = "Friend"


def share(visit: "Visit", serial: int, site: str) -> "list[str]":
    record = solo_game(visit, serial)
    review = reviewed(visit, record) if record.game.rules.key == STANDARD.key else None
    repeat = is_repeat(visit.shelf, numbered_game(visit, serial))
    return message.share(record, site, review, verdict_now(visit.session, record), repeat=repeat)


def _of_friends(visit: "Visit", games: "list[Game]") -> "list[Game]":
    """Those whose player is not one here, and never was. The last comes first."""
    here = [it.player for it in visit.people.members.values() if it.device == visit.store.device]
    return [game for game in reversed(games) if game.players[0] not in here]


def _copies_of(visit: "Visit", record: "Record") -> "list[Game]":
    """The record of a game that was given up can also be the start of another's."""
    text = record.text()
    return [game for game in visit.shelf.beginning(text) if game.own == text]


def _friend_of(visit: "Visit", record: "Record") -> str:
    kept = _of_friends(visit, _copies_of(visit, record))
    return kept[0].players[0] if kept else ""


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
        "own": any(game.players == [visit.label] for game in _copies_of(visit, theirs)),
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
    head = prefix(mine.table, mine.game.rules.mark)
    texts = [game.own for game in _of_friends(visit, visit.shelf.beginning(head))]
    texts += [each for each in challenges.on_dice_of(visit.session, mine) if each not in texts]
    return [_compared(visit, mine, parse(each)) for each in texts]


def friends_games(visit: "Visit") -> "list[Data]":
    """Those that came as links, the last kept first."""
    kept = [(game.players[0], parse(game.own)) for game in _of_friends(visit, visit.shelf.linked())]
    return [
        {"name": name, "link": link(record), "title": _title(record), "total": record.game.total}
        for name, record in kept
    ]


def forget_friends_game(visit: "Visit", text: str) -> None:
    for game in _of_friends(visit, _copies_of(visit, reading.read(text))):
        visit.shelf.remove(game)
