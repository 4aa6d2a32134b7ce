"""Games in progress, and their moves. Every move names the record that the page was showing."""

from rollcall import calendar
from rollcall.errors import BadRecord, IllegalMove
from rollcall.history import reminder
from rollcall.play import BY_KEY, replays, together
from rollcall.play import sheet as moves
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.record import DAILY, Record
from rollcall.sheet.table import ROLLS
from rollcall.together import PAD, PARTY, Together
from rollcall.words import sheet as narration
from rollcall.words.together import corrected, needs, undone

from .boards import board, seats
from .entering import Entry, forget_entries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.play.session import Verdict

    from .visit import Data, Visit


def in_progress(visit: "Visit", mode: str) -> "Any":
    """The mode's record, or None."""
    session = visit.session
    key, text = session.key(mode), replays.current(session) if mode == DAILY else session.get(mode)
    if key not in visit.playing and text:
        try:
            # Not resume(), which hides a replay of any date but today's. A link can begin one.
            record = BY_KEY[mode].parse(text)
        except BadRecord:
            record = None
        if record and record.mode == mode:
            visit.playing[key] = record
        else:
            session.put_aside(mode)
    return visit.playing.get(key)


def meet_today(visit: "Visit") -> None:
    """Before today's Daily is shown or begun, since the date may have changed."""
    if not replays.current(visit.session):  # one with no move lapses
        visit.playing.pop(visit.session.key(DAILY), None)
    visit.count_days_come()


def position(visit: "Visit", record: "Any") -> str:
    """Whose game it is and how it stands, for the page to send back with a move."""
    return "%s %s" % (visit.session.key(record.mode), record.text())


def shown(visit: "Visit", mode: str, at: str) -> "Any":
    """The record that a move is meant for."""
    record = in_progress(visit, mode)
    if not record or position(visit, record) != at:
        raise IllegalMove("this game has moved on in another tab, so that move was not made")
    return record


def _own_turn(visit: "Visit", mode: str, at: str) -> "Any":
    record = shown(visit, mode, at)
    if mode == PARTY and record.rival:
        raise IllegalMove("it is %s's turn" % seated(visit, record)[record.seat])
    return record


def seated(visit: "Visit", record: Together) -> "list[str]":
    return [player.called for player in visit.roster.seated(record.mode, len(record.games))]


def subtitle(record: "Any") -> str:
    """What tells a game from others of its mode."""
    if isinstance(record, Together):
        return str(record.game.rules.title) + " rules"
    name = calendar.short(record.date) if record.date else "Code " + record.table.code
    return str(name + narration.under(record.game))


def place(record: "Any") -> str:
    """It changes with each roll, score or undo, but not with a hold or with help."""
    return "%s %s" % (subtitle(record), record.game.moves)


def is_coached(record: "Any") -> bool:
    return (
        isinstance(record, Record) and record.allows_help and record.game.rules.key == STANDARD.key
    )


def game(visit: "Visit", mode: str) -> "Data | None":
    record = in_progress(visit, mode)
    if not record:
        return None
    game, solo = record.game, isinstance(record, Record)
    players = [] if solo else visit.roster.seated(mode, len(record.games))
    return {
        "mode": record.mode,
        "at": position(visit, record),
        "place": place(record),
        "player": visit.whose if solo else "",
        "title": BY_KEY[record.mode].title,
        "subtitle": subtitle(record),
        "remark": "Replay" if record.replay else "Assisted" if record.assisted else "",
        "earlier": bool(record.date and record.date != visit.today),
        "rules": game.rules.key,
        "board": board(game, record.mode != PAD),
        "allowsUndo": record.allows_help if solo else True,
        "canUndo": bool(game.moves if solo else record.turns or game.moves),
        "allowsHint": is_coached(record),
        "ended": record.ended,
        "handOver": not (solo or game.holds) and game.rolls_left == ROLLS - 1,
        "rival": not solo and bool(record.rival),
        "askWhy": not solo and bool(record.rivals and record.games[record.people].moves),
        "needs": "" if solo else needs(record),
        "seat": 0 if solo else record.seat,
        "seats": [] if solo else seats(record, players),
    }


def whose_turn(visit: "Visit", record: Together) -> str:
    """To follow another sentence. Someone alone on the scorepad needs no telling."""
    names = seated(visit, record)
    need = needs(record) and " %s." % needs(record)
    return " %s's turn." % names[record.seat] + need if len(names) > 1 else ""


def moved(said: str, scored: "Any" = None) -> "Data":
    facts = scored and {
        "line": scored.line,
        "words": narration.scored(scored),
        "special": bool(scored.bonus or scored.extra or scored.roll_call and scored.points),
    }
    return {"said": said, "scored": facts, "undone": "", "logged": 0}


def _logged(visit: "Visit", record: "Any", answer: "Data") -> "Data":
    del visit.playing[visit.session.key(record.mode)]
    game = visit.store.ended
    assert game
    reminder.begin(visit.session, calendar.day_number(visit.today))
    if game.is_attempt and len(visit.shelf.attempts(game.day - 1, visit.label)) > 1:
        visit.recount()  # that date, or a later one, has come from elsewhere meanwhile
    answer["logged"] = game.number
    return answer


def hold(visit: "Visit", mode: str, at: str, die: int) -> "Data":
    record = _own_turn(visit, mode, at)
    moves.toggle(visit.session, record, die)
    visit.session.catch_up()
    return moved(narration.toggled(record.game, die))


def roll(visit: "Visit", mode: str, at: str) -> "Data":
    record = _own_turn(visit, mode, at)
    moves.roll(visit.session, record)
    return moved(narration.rolled(record.game))


def score(visit: "Visit", mode: str, at: str, line: int) -> "Data":
    record, session = _own_turn(visit, mode, at), visit.session
    game = record.game
    if mode == PAD:
        entry = Entry(visit.store, record)
        if entry.turn is not None:
            return _correct(visit, record, entry.turn, entry, line)
        scored = together.enter(session, record, entry.written(), line)
        entry.close()
    elif isinstance(record, Together):
        scored = together.score(session, record, line)
    else:
        scored = moves.score(session, record, line)
    said = "%s Total %d." % (narration.scored(scored), game.total)
    if not record.ended and isinstance(record, Together):
        said += whose_turn(visit, record)
    elif not record.ended:
        said += " " + narration.new_round(game)
    elif isinstance(record, Record):
        said = " ".join([narration.scored(scored), narration.ending(game) + "."])
    return log_if_ended(visit, record, moved(said, scored), scored.verdict)


def log_if_ended(
    visit: "Visit", record: "Any", answer: "Data", verdict: "Verdict | None"
) -> "Data":
    if record.ended and record.mode != PAD:
        visit.verdicts[_logged(visit, record, answer)["logged"]] = verdict
        answer["best"] = bool(verdict and verdict.new_best)
    return answer


def _correct(visit: "Visit", record: Together, turn: int, entry: Entry, line: int) -> "Data":
    now = together.correct(visit.session, record, turn, entry.written(), line)
    entry.close()
    words = corrected(record, now, seated(visit, record))
    return dict(moved(words), scored={"line": line, "words": words, "special": False})


def undo(visit: "Visit", mode: str, at: str) -> "Data":
    """On the scorepad, any faces that are entered go first, one at a time, then any correction."""
    record = shown(visit, mode, at)
    entry = Entry(visit.store, record) if mode == PAD else None
    if entry and entry.typed:
        face = entry.typed[-1]
        entry.retype(entry.typed[:-1])
        return moved("%d taken back." % face)
    if entry and entry.turn is not None:
        entry.close()
        return dict(moved("Left as it was."), undone="Left as it was.")
    if isinstance(record, Together):
        gone = undone(together.undo(visit.session, record), seated(visit, record))
        said = gone + whose_turn(visit, record)
    else:
        moves.undo(visit.session, record)
        gone = said = "Undone."
    said += "" if mode == PAD else " " + narration.position(record.game)
    return dict(moved(said), undone=gone)


def finish(visit: "Visit", mode: str, at: str) -> "Data":
    """Log a scorepad whose last turn is in, or give up a Daily."""
    record = shown(visit, mode, at)
    if mode == DAILY:
        moves.give_up(visit.session, record)
    elif record.ended:
        together.log(visit.session, record)
        forget_entries(visit.store)
    else:
        raise IllegalMove("the game has not ended")
    return _logged(visit, record, moved(""))
