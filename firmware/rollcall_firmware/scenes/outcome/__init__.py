"""The end of a game of Cards or Table, just played or from the history."""

from rollcall.cards import entries, throws
from rollcall.cards.options import CARDS
from rollcall.cards.standing import restored
from rollcall.play import BY_KEY, mode_of
from rollcall.play.player import Player
from rollcall.play.session import Verdict
from rollcall_firmware.games.cards.laying_out import LayingOut
from rollcall_firmware.games.cards.seating import seat
from rollcall_firmware.widgets.pages import Pages

from .result import CardsResult

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record
    from rollcall.cards.standing import Plain
    from rollcall.play.session import PlainVerdict
    from rollcall_firmware.kernel.app import App


def main(
    app: "App",
    text: str,
    players: "list[tuple[int, str, int]]",
    standing: "Plain | None" = None,
    verdict: "PlainVerdict | None" = None,
) -> None:
    """A game from the history has no `standing`, so its throws are made again."""

    def result(record: "Record | None") -> "CardsResult | Pages":
        if not (record and record.ended):
            return Pages(app, (("History", "That game's record can't be read."),), ("Error.",))
        seated = [Player(*player) for player in players]
        seat(record, seated)
        called = app.session.called if standing else seated[0].shown if seated else ""
        return CardsResult(app, record, Verdict(*verdict) if verdict else None, called)

    if standing:
        app.open(result(restored(standing)))
    else:
        play = throws.play if mode_of(text) is BY_KEY[CARDS] else entries.play
        app.open(LayingOut(app, "History", text, play, lambda record: app.swap(result(record))))
