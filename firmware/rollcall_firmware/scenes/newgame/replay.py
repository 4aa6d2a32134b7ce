"""What is offered for a Daily that can't count: its date, or a later one, has been played."""

from rollcall import calendar
from rollcall.play.sheet_standings import ledger_of
from rollcall.play.sheet_starting import OPEN, PLAYED, forget_later_dates, start_daily
from rollcall_firmware.games.sheet.routes import to_play
from rollcall_firmware.system.before_game import begin
from rollcall_firmware.widgets.dialogs import Question, confirmation
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def offer_replay(app: "App", date: "calendar.Date", standing: int) -> Question:
    session = app.session
    used = date if standing == PLAYED else calendar.from_day_number(ledger_of(session).latest)

    def replay() -> None:
        begin(app, lambda: app.switch(to_play(start_daily(session, date, standing))))

    def correct() -> None:
        forget_later_dates(session, date, None)
        app.switch(to_play(start_daily(session, date, OPEN)))

    def ask() -> None:
        # It may be today's date that is wrong, and then a real streak would go.
        title = "Is today %s?" % calendar.short(date)
        text = "If so, %s and its streak are forgotten." % calendar.short(used)
        dates = calendar.spoken(date), calendar.spoken(used)
        spoken = "Is today %s? Erase %s, and streak?" % dates
        app.open(confirmation(app, title, text, "Yes, erase", lambda: begin(app, correct), spoken))

    answers = [
        Row("Go back", "", "", app.close),
        Row("Play a replay", "", "With hints and undo. It won't count.", replay),
    ]
    title = "Daily played"
    if standing != PLAYED:
        title = "Later " + title
        answers.append(Row("That date is wrong", "", "It was set by mistake.", ask))
    text = "You have played the Daily of %s." % calendar.short(used)
    return Question(app, title, text, answers, "%s, %s." % (title, calendar.spoken(used)), False)
