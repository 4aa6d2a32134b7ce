"""The sheet game's modes, as Home and Scores list them."""

from rollcall import calendar
from rollcall.errors import BadRecord
from rollcall.play.sheet.standings import ledger_of
from rollcall.sheet.game import SCORE_MOVES
from rollcall.sheet.parsing import parse_head
from rollcall.sheet.record import DAILY
from rollcall.words import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session


def home_row(session: "Session", mode: str) -> "tuple[str, str, bool]":
    """Its value, its note, and whether to invite the player to it."""
    text = session.saved(mode)
    if text:
        try:
            date = parse_head(text).date
        except BadRecord:
            session.put_aside(mode)
        else:
            moves = text.partition("-")[2]
            value = "Round %d" % (1 + sum([line in moves for line in SCORE_MOVES]))
            game = "the Daily of " + calendar.short(date) if date else "your Practice game"
            return value, "Go on with %s." % game, True
    if mode != DAILY:
        return "", "Fresh dice, with undo and hints.", True
    today, latest = session.today(), ledger_of(session).latest
    done = today and calendar.day_number(today) == latest
    value = "Done" if done else calendar.spoken(today) if today else ""
    return value, "The same dice for everyone. One attempt counts.", bool(latest and not done)


def figures(session: "Session", mode: str) -> "list[tuple[str, int, str]]":
    """Each with its label and a note."""
    ledger, name, note = (
        ledger_of(session),
        capital(mode),
        "Assisted games and replays are left out.",
    )
    rows, tally = [], ledger.tallies[mode]
    if mode == DAILY:
        rows.append(("Daily streak", ledger.streak(session.today()), ""))
        rows.append(("Best streak", ledger.best_streak, ""))
    if tally.games:
        rows += [(name + " best", tally.best, note), (name + " average", tally.average, note)]
    return rows + [(name + " games", tally.games, note)]
