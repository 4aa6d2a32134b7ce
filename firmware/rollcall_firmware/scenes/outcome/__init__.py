"""A game of Cards or Table, from the history."""

from rollcall.cards import entries, throws
from rollcall.cards.options import CARDS
from rollcall.play import BY_KEY, mode_of
from rollcall.play.players_logged import unsign
from rollcall_firmware.games.cards.laying_out import LayingOut, seat
from rollcall_firmware.games.cards.result import CardsResult
from rollcall_firmware.widgets.pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record
    from rollcall_firmware.kernel.app import App


def main(app: "App", logged: str) -> None:
    players, text = unsign(logged)

    def show(record: "Record | None") -> None:
        if record and record.ended:
            seat(record, players)
            app.swap(CardsResult(app, record, None))
        else:
            app.swap(
                Pages(app, (("History", "That game's record can't be replayed."),), ("Error.",))
            )

    play = throws.play if mode_of(text) is BY_KEY[CARDS] else entries.play
    app.open(LayingOut(app, "History", text, play, show))
