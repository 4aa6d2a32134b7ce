"""Takes up pass and play or the scorepad for a scene, and leaves it for its ranking."""

from rollcall.play.players import Players
from rollcall.together.parsing import parse
from rollcall_firmware.kernel.scenes import RANKING, SETUP, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from rollcall.play.player import Player
    from rollcall.together import Together
    from rollcall_firmware.kernel.app import App


def resume(
    app: "App",
    mode: str,
    screen: "Callable[[App, Together, Sequence[Player]], Any]",
    where: object,
    undo: bool,
) -> None:
    """`where` is for the screen's return_to(). The menu asks for the `undo`."""
    record = app.session.resume(mode, parse)
    if not record:
        app.switch(Route(SETUP, mode))
        return
    game = screen(app, record, Players(app.session).seated(mode, len(record.games)))
    if where:
        game.return_to(where)
    app.open(game)
    if undo:
        game.undo()


def to_ranking(record: "Together", players: "Sequence[Player]") -> Route:
    return Route(RANKING, record.text(), [player.plain() for player in players])
