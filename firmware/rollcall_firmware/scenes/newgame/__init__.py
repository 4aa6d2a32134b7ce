"""Begins a game, after whatever must be asked first, such as the date."""

from rollcall.play.players import Players
from rollcall.play.room import in_the_way
from rollcall.play.sheet_starting import PLAYED
from rollcall.sheet.record import DAILY, PRACTICE
from rollcall.words.upkeep import make_room
from rollcall_firmware.games.sheet.starting import new_practice
from rollcall_firmware.system.before_game import begin
from rollcall_firmware.widgets.dialogs import Question
from rollcall_firmware.widgets.fields import DateFields
from rollcall_firmware.widgets.rows import Row

from . import daily
from .replay import offer_replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.calendar import Date
    from rollcall_firmware.kernel.app import App


def main(
    app: "App", mode: str, date: "Date | None" = None, rules: str = "rollcall", again: bool = False
) -> None:
    """`again` says that the date is today's, and its result has just been seen."""
    longest = in_the_way(app.session, mode)
    if longest:
        _no_room(app, *longest)
    elif mode == PRACTICE:
        new_practice(app, rules)
    elif mode != DAILY:  # a PC has made room meanwhile
        app.home()
    elif not date:
        app.open(DateFields(app, lambda today: daily.todays(app, today)))
    elif again:
        app.open(offer_replay(app, date, PLAYED))
    elif date == app.session.today():
        daily.todays(app, date)
    else:
        begin(app, lambda: daily.past(app, date))


def _no_room(app: "App", player: int, mode: str) -> None:
    owner = Players(app.session).with_id(player)
    text = make_room(owner.shown if owner else "", mode)
    spoken = "Storage full. %s, %s." % (owner.spoken if owner else "", mode)
    back = Row("Go back", "", "", app.close)
    app.open(Question(app, "The saves are full", text, [back], spoken))
