"""What Home, Scores and the data port ask of the sheet game. docs/architecture.md lists it."""

from rollcall import calendar
from rollcall.errors import BadRecord
from rollcall.play.sheet_standings import (
    OPEN,
    daily_standing,
    ledger_of,
    start_daily,
    start_practice,
)
from rollcall.sheet.game import SCORE_MOVES
from rollcall.sheet.parsing import parse, parse_head
from rollcall.sheet.record import DAILY, PRACTICE
from rollcall.words import capital
from rollcall.words.standings import uncounted
from rollcall_firmware.menus import begin, replace_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session
    from rollcall.sheet.record import Record
    from rollcall.store.log import LoggedGame
    from rollcall_firmware.interfaces.rows import Row
    from rollcall_firmware.shell.app import App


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


def history_row(app: "App", mode: str, game: "LoggedGame") -> "tuple[Row, str]":
    """Its row, and the same in words. May raise ValueError."""

    def show() -> None:
        app.open("games.sheet.menus.result.SheetResult", parse(game.record), None)

    record = parse_head(game.record)
    date, code, note = record.date, record.table.code, uncounted(record)
    label = "Daily " + calendar.short(date) if date else "Practice " + code
    name = "Daily " + calendar.spoken(date) if date else "Practice " + " ".join(code)
    spoken = "%s, %d%s." % (name, game.total, ", not counted" if note else "")
    return (label, ("(%d)" if note else "%d") % game.total, note, show), spoken


def serial_fields(record: "Record") -> "tuple[tuple[str, object], ...]":
    game = record.game
    return (
        ("round", game.round + 1),
        ("dice", "%d%d%d%d%d" % game.dice),
        ("held", "".join([str(game.holds >> die & 1) for die in range(5)])),
        ("rolls_left", game.rolls_left),
        ("total", game.total),
    )


PLAY = "games.sheet.playing.Play"


def resume(app: "App", mode: str) -> None:
    record = app.session.resume(mode)
    if record:
        app.switch(PLAY, record)
    else:
        app.home()


def open_mode(app: "App", mode: str) -> None:
    today = app.session.today()
    if app.session.saved(mode):
        resume(app, mode)
    elif mode == PRACTICE:
        new_practice(app)
    elif today:
        _new_daily(app, today)
    else:
        app.open("menus.fields.DateFields", lambda date: _new_daily(app, date))


def new_practice(app: "App", code: str = "") -> None:
    replace_game(app, PRACTICE, lambda: app.switch(PLAY, start_practice(app.session, code)))


def _new_daily(app: "App", date: "calendar.Date") -> None:
    standing = daily_standing(app.session, date)
    if standing == OPEN:
        begin(app, lambda: app.switch(PLAY, start_daily(app.session, date, standing)))
    else:
        app.open("games.sheet.menus.replay.offer", date, standing)
