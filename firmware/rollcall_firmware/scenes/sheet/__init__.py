"""Playing a Daily or Practice."""

from rollcall import calendar
from rollcall_firmware.games.sheet.routes import UNDO, WHY
from rollcall_firmware.games.sheet.saved import in_progress

from .play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.games.sheet.turn import Whereabouts
    from rollcall_firmware.kernel.app import App


def main(
    app: "App", mode: str, unsaved: str = "", where: "Whereabouts | None" = None, then: int = 0
) -> None:
    record = in_progress(app.session, mode, unsaved)
    if not record:
        app.home()
        return
    play = Play(app, record)
    if where:
        play.return_to(where)
    app.open(play, then == WHY)
    if record.date and not record.replay and record.date != (app.session.today() or record.date):
        play.view.notes = play.view.notes or ("Not today's: " + calendar.short(record.date)[:-5],)
    if then == UNDO:
        play.undo()
    elif then == WHY:
        play.explain_last_move()
