"""Opens a game of Cards or Table from the saves."""

from rollcall.cards.standing import restored
from rollcall.words import capital
from rollcall_firmware.kernel.scenes import SEATS, SETUP, Route

from .laying_out import LayingOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from rollcall.cards.record import Record
    from rollcall.cards.standing import Plain
    from rollcall_firmware.kernel.app import App

    from .laying_out import Play
    from .playing import Playing

_SHORT = 48  # letters in a record: more than one player's game over four cards


def resume(
    app: "App",
    mode: str,
    play: "Play",
    screen: "Callable[[App, Record, list[Any]], Playing]",
    standing: "Plain | None",
    where: "Any",
) -> None:
    """`standing` and `where` are how the game and its screen were left for another scene."""
    session, text = app.session, app.session.saved(mode)

    def take_up(laid_out: "Record | None") -> None:
        record = session.take_up(mode, laid_out) if text else None
        if not record:
            app.switch(Route(SETUP, mode))
            return
        players = app.errand(SEATS, session, record) if record.options.players > 1 else []
        game = screen(app, record, players)
        if where and record is left:
            game.return_to(where)
        app.swap(game) if app.screens else app.open(game)

    left = restored(standing) if standing else None
    laying_out = LayingOut(app, capital(mode), text, play, take_up)
    if left and left.text() == text:
        take_up(left)
    # At power-on, a short game is laid out in less time than a progress bar takes.
    elif text.endswith("-") or len(text) <= _SHORT and not app.said:
        for _ in laying_out.work():
            pass
    else:
        app.open(laying_out)
