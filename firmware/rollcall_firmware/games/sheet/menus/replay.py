"""What is offered for a Daily that can't count: its date, or a later one, has been played.

Its functions import what they need, or the result would keep all that and leave a review no room.
"""

from rollcall import calendar
from rollcall_firmware.games.sheet.entry import PLAY
from rollcall_firmware.menus import CONFIRMATION, begin
from rollcall_firmware.ui.keymap import CHOOSE

from . import REPLAY
from .result import SheetResult

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.interfaces.rows import Row
    from rollcall_firmware.menus.dialogs import Question
    from rollcall_firmware.shell.app import App


def played(app: "App", date: "calendar.Date", standing: int) -> "SheetResult | Question":
    """The date's result, which leads on to the offer. With none in the log, the offer."""
    from rollcall.play.sheet_starting import PLAYED, played_daily

    record = played_daily(app.session, date) if standing == PLAYED else None
    if not record:
        return offer(app, date, standing)
    result = SheetResult(app, record, None)
    result.standing = result.standing or ["Daily played."]
    result.offer(CHOOSE, "Replay", lambda: app.open(REPLAY, date, standing))
    return result


def offer(app: "App", date: "calendar.Date", standing: int) -> "Question":
    from rollcall.play.sheet_standings import ledger_of
    from rollcall.play.sheet_starting import OPEN, PLAYED, forget_later_dates, start_daily
    from rollcall_firmware.menus.dialogs import Question

    session = app.session
    used = date if standing == PLAYED else calendar.from_day_number(ledger_of(session).latest)

    def replay() -> None:
        begin(app, lambda: app.switch(PLAY, start_daily(session, date, standing)))

    def correct() -> None:
        forget_later_dates(session, date, None)
        app.switch(PLAY, start_daily(session, date, OPEN))

    def ask() -> None:
        # It may be today's date that is wrong, and then a real streak would go.
        title = "Is today %s?" % calendar.short(date)
        text = "If so, %s and its streak are forgotten." % calendar.short(used)
        dates = calendar.spoken(date), calendar.spoken(used)
        spoken = "Is today %s? Erase %s, and streak?" % dates
        app.open(CONFIRMATION, title, text, "Yes, erase", lambda: begin(app, correct), spoken)

    answers: "list[Row]" = [
        ("Go back", "", "", app.close),
        ("Play a replay", "", "With hints and undo. It won't count.", replay),
    ]
    title = "Daily played"
    if standing != PLAYED:
        title = "Later " + title
        answers.append(("That date is wrong", "", "It was set by mistake.", ask))
    text = "You have played the Daily of %s." % calendar.short(used)
    return Question(app, title, text, answers, "%s, %s." % (title, calendar.spoken(used)), False)
