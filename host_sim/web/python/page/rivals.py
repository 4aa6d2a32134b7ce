"""Choosing rivals, their moves, and their reasons."""

from rollcall.coach import rival
from rollcall.coach.adviser import finish
from rollcall.errors import IllegalMove
from rollcall.play import together
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.table import MOST_SEATS
from rollcall.together import PARTY
from rollcall.together.rivals import LEVELS, rungs
from rollcall.together.turns import rivals_turns
from rollcall.words import rivals as narration
from rollcall.words import rivals_why
from rollcall.words.coach import move_words
from rollcall.words.sheet import offer
from rollcall.words.standings import tally

from .choosing import chosen_players
from .coaching import adviser_of, side_by_side
from .history import logged_game
from .playing import in_progress, log_if_ended, moved, seated, shown, whose_turn
from .starting import begun

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.together import Together

    from .visit import Data, Visit


def rivals(visit: "Visit") -> "Data":
    """Each level, the player's record against it, and how many of it are in the next game."""
    chosen, ladder = together.next_rivals(visit.session), together.ladder_of(visit.session)
    return {
        "full": len(chosen) + max(len(chosen_players(visit, PARTY)), 1) >= MOST_SEATS,
        "onlyOurRules": narration.ONLY_OUR_RULES,
        "levels": [
            {
                "level": level,
                "title": title,
                "note": note,
                "tally": tally(games, wins) if games else "",
                "chosen": chosen.count(level),
            }
            for level, note, (title, games, wins) in zip(LEVELS, narration.NOTES, rungs(ladder))
        ],
    }


def seat_rival(visit: "Visit", level: str, more: bool) -> None:
    chosen = together.next_rivals(visit.session)
    if more and rivals(visit)["full"]:
        raise IllegalMove("the table has %d seats" % MOST_SEATS)
    together.choose_rivals(visit.session, chosen + level if more else chosen.replace(level, "", 1))


def start_against(visit: "Visit", level: str) -> str:
    """The player alone against one rival."""
    alone = [player for player in visit.roster.players if player.id == visit.session.player]
    return begun(visit, together.start(visit.session, PARTY, STANDARD.key, alone, level))


def show_rivals_move(visit: "Visit", at: str) -> "Data":
    """Before it is made: the dice that it holds are held, or the answer names its line."""
    record = shown(visit, PARTY, at)
    game, move = record.game, _next_move(record)
    if move in SCORE_MOVES:
        line = SCORE_MOVES.index(move)
        return {"said": offer(game, line) + ".", "line": line}
    game.holds = ROLL_MOVES.index(move)
    visit.session.save(record)
    return {"said": narration.holds(game, move), "line": None}


def make_rivals_move(visit: "Visit", at: str, hurry: bool) -> "Data":
    """In a `hurry`, all that are left of its turn."""
    record = shown(visit, PARTY, at)
    game, name = record.game, seated(visit, record)[record.seat]
    scored = together.make(visit.session, record, _next_move(record))
    while hurry and not scored:
        scored = together.make(visit.session, record, _next_move(record))
    if not scored:
        return moved(narration.rolls("", game))
    words = narration.scores(name, scored, game)
    answer = moved(words if record.ended else words + whose_turn(visit, record))
    answer["scored"] = {"line": scored.line, "words": words, "special": False}
    if record.ended:
        together.log(visit.session, record)
    return log_if_ended(visit, record, answer, None)


def _next_move(record: "Together") -> str:
    if not record.rival:
        raise IllegalMove("it is not a rival's turn")
    return finish(rival.next_move(adviser_of("advice"), record))


def rivals_reasons(visit: "Visit", serial: int) -> "list[Data]":
    """For a logged game or, with 0, the one in progress. The last move comes first."""
    if serial:
        players, record = logged_game(visit, serial)
        names = [player.called for player in players]
    else:
        record = in_progress(visit, PARTY)
        names = seated(visit, record) if record else []
    told: "list[Data]" = []
    for turn in rivals_turns(record) if record else ():
        for move, reason in finish(rival.reasons_for(adviser_of("advice"), turn)):
            why = side_by_side(rivals_why.shown(reason, move, turn.need))
            owned = "" if turn.need else rivals_why.owning(reason, move, 0)
            title = "%s: %s" % (names[turn.seat], move_words(reason.dice, move, ""))
            told.insert(0, {"title": title, "owned": owned, "why": why})
    return told
