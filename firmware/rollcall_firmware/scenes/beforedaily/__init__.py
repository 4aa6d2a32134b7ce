"""What a player may be asked before a Daily: the date, and whether to play one that can't count."""

from rollcall_firmware.games.sheet.starting import new_daily
from rollcall_firmware.kernel.scenes import BEFORE_DAILY
from rollcall_firmware.widgets.fields import DateFields

from .replay import offer_replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.calendar import Date
    from rollcall_firmware.kernel.app import App


def main(app: "App", date: "Date | None" = None, standing: int = 0) -> None:
    def go_on(today: "Date") -> None:
        route = new_daily(app, today)
        if route and route.scene == BEFORE_DAILY:  # over the date, which may be what is wrong
            main(app, *route.data)  # type: ignore[arg-type]
        elif route:
            app.pass_on(route)

    app.open(offer_replay(app, date, standing) if date else DateFields(app, go_on))
