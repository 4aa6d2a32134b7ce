"""The cards game on the handheld. The rest of the firmware knows only the first three functions.

Each imports what it needs when it is called, since a board keeps every module that it loads.
"""

from ..modules import forget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record
    from rollcall.protocol import LoggedGame
    from rollcall.store import Store

    from ..app import App
    from ..layouts.views import Row
    from .saves import Saves

# What a game has no use for while it is being played, within this package and the engine's.
_BETWEEN_GAMES = (
    "setup menu help opening result sprites standings telling "
    "guide bests choosing parsing summing_up"
)
_IN_A_GAME = "playing throwing scene controls timed gauge steps referee large"


def open_mode(app: "App", mode: str) -> None:
    """Go on with the game in progress in "cards" or "table", or else offer a new one."""
    from .saves import Saves

    saves = Saves(app.session, mode)
    if saves.saved():
        from .opening import resume

        resume(app, saves)
    else:
        from .setup import Setup

        app.replace(Setup(app, saves))


def history_row(app: "App", entry: "LoggedGame") -> "Row":
    from . import telling

    return telling.history_row(app, entry)


def game_fields(store: "Store", mode: str) -> "tuple[tuple[str, object], ...]":
    from . import telling

    return telling.game_fields(store, mode)


def open_setup(app: "App", mode: str) -> None:
    """Leave a game for its mode's options, letting go of the game's modules first."""

    def make() -> None:
        from .saves import Saves
        from .setup import Setup

        app.replace(Setup(app, Saves(app.session, mode)))

    app.switch(make)


def open_result(app: "App", saves: "Saves", record: "Record", words: str) -> None:
    def make() -> None:
        shed(_IN_A_GAME)
        from .result import Result

        app.replace(Result(app, record, saves), words)

    app.switch(make, "cards")


def shed(modules: str = _BETWEEN_GAMES) -> None:
    """modules.let_go() keeps all of this game while it is open, and a board can't afford that."""
    for module in modules.split():
        forget("rollcall.cards." + module)
        forget(__name__ + "." + module)
