"""Games in progress, and their moves. Every move names the record that the page was showing."""

from rollcall import calendar
from rollcall.errors import BadRecord, IllegalMove
from rollcall.play import BY_KEY, together
from rollcall.play import sheet as moves
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.record import DAILY, Record
from rollcall.sheet.table import DICE
from rollcall.together import PAD, Together, pad
from rollcall.words import sheet as narration

from .boards import board, sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .visit import Data, Visit


def in_progress(visit: "Visit", mode: str) -> "Any":
    """The mode's record, or None."""
    session = visit.session
    key, text = session.key(mode), session.get(mode)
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


def shown(visit: "Visit", mode: str, at: str) -> "Any":
    """The record that a move is meant for."""
    record = in_progress(visit, mode)
    if not record or record.text() != at:
        raise IllegalMove("this game has moved on in another tab, so that move was not made")
    return record


def seated(visit: "Visit", record: Together) -> "list[str]":
    return [player.called for player in visit.roster.seated(record.mode, len(record.games))]


def subtitle(record: "Any") -> str:
    """What tells a game from others of its mode."""
    if isinstance(record, Together):
        return str(record.game.rules.title) + " rules"
    name = calendar.short(record.date) if record.date else "Code " + record.table.code
    return str(name + narration.under(record.game))


def game(visit: "Visit", mode: str) -> "Data | None":
    record = in_progress(visit, mode)
    if not record:
        return None
    game, solo = record.game, isinstance(record, Record)
    names = [] if solo else seated(visit, record)
    return {
        "mode": record.mode,
        "at": record.text(),
        "title": BY_KEY[record.mode].title,
        "subtitle": subtitle(record),
        "remark": "Replay" if record.replay else "Assisted" if record.assisted else "",
        "earlier": bool(record.date and record.date != visit.today),
        "rules": game.rules.key,
        "board": board(game, record.mode != PAD),
        "allowsUndo": record.allows_help if solo else True,
        "canUndo": bool(game.moves if solo else record.turns or game.moves),
        "allowsHint": solo and record.allows_help and game.rules.key == STANDARD.key,
        "ended": record.ended,
        "seat": 0 if solo else record.seat,
        "seats": [{"name": name, "sheet": sheet(record.games[n])} for n, name in enumerate(names)],
    }


def _whose_turn(visit: "Visit", record: Together) -> str:
    """To follow another sentence. Someone alone on the scorepad needs no telling."""
    names = seated(visit, record)
    return " %s's turn." % names[record.seat] if len(names) > 1 else ""


def _moved(said: str, scored: "Any" = None) -> "Data":
    facts = scored and {
        "line": scored.line,
        "words": narration.scored(scored),
        "special": bool(scored.bonus or scored.extra or scored.roll_call and scored.points),
    }
    return {"said": said, "scored": facts, "logged": 0}


def _logged(visit: "Visit", record: "Any", answer: "Data") -> "Data":
    del visit.playing[visit.session.key(record.mode)]
    answer["logged"] = visit.store.last
    return answer


def hold(visit: "Visit", mode: str, at: str, die: int) -> "Data":
    record = shown(visit, mode, at)
    moves.toggle(visit.session, record, die)
    visit.session.catch_up()
    return _moved(narration.toggled(record.game, die))


def roll(visit: "Visit", mode: str, at: str) -> "Data":
    record = shown(visit, mode, at)
    moves.roll(visit.session, record)
    return _moved(narration.rolled(record.game))


def score(
    visit: "Visit", mode: str, at: str, line: int, faces: "list[int] | None" = None
) -> "Data":
    """The scorepad gives the `faces` of its real dice."""
    record, session = shown(visit, mode, at), visit.session
    game = record.game
    if mode == PAD:
        scored = together.enter(session, record, _entry(faces or []), line)
    elif isinstance(record, Together):
        scored = together.score(session, record, line)
    else:
        scored = moves.score(session, record, line)
    said = "%s Total %d." % (narration.scored(scored), game.total)
    if not record.ended and isinstance(record, Together):
        said += _whose_turn(visit, record)
    elif not record.ended:
        said += " " + narration.new_round(game)
    elif isinstance(record, Record):
        said = " ".join([narration.scored(scored), narration.ending(game) + "."])
    answer = _moved(said, scored)
    if record.ended and mode != PAD:
        visit.verdicts[visit.store.last] = scored.verdict
        return _logged(visit, record, answer)
    return answer


def _entry(faces: "list[int]") -> str:
    if len(faces) != DICE or min(faces) < 1 or max(faces) > 6:
        raise IllegalMove("enter the five dice first")
    return pad.faces_entry(faces)


def offers(visit: "Visit", at: str, faces: "list[int]") -> "Data":
    """What the scorepad's sheet would pay for these dice. Nothing changes."""
    game = shown(visit, PAD, at).game
    before, game.dice = game.dice, pad.dice_for(game.rules, _entry(faces), 0)
    answer = board(game)
    game.dice = before
    return answer


def undo(visit: "Visit", mode: str, at: str) -> "Data":
    record = shown(visit, mode, at)
    if isinstance(record, Together):
        together.undo(visit.session, record)
        said = _whose_turn(visit, record)
        said += "" if mode == PAD else " " + narration.position(record.game)
    else:
        moves.undo(visit.session, record)
        said = " " + narration.position(record.game)
    return _moved("Undone." + said)


def finish(visit: "Visit", mode: str, at: str) -> "Data":
    """Log a scorepad whose last turn is in, or give up a Daily."""
    record = shown(visit, mode, at)
    if mode == DAILY:
        moves.give_up(visit.session, record)
    elif record.ended:
        together.log(visit.session, record)
    else:
        raise IllegalMove("the game has not ended")
    return _logged(visit, record, _moved(""))
