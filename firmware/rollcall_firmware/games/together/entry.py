"""The ways into pass and play and the scorepad, and what the history and the port tell of them."""

from rollcall.play import BY_KEY
from rollcall_firmware.shell import UNLABELLED, Screen

from . import RESULT, SETUP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall.store.reading import LoggedGame
    from rollcall.together import Together
    from rollcall_firmware.interfaces.rows import Row
    from rollcall_firmware.shell.app import App
    from rollcall_firmware.ui import Layout

_OPENING = "games.together.entry.Opening"
_FOR_WORDS = 4096  # bytes
_SCREENS = {"party": "games.together.party.Party", "pad": "games.together.scorepad.Scorepad"}


def resume(app: "App", mode: str, rules: str = "", players: "Sequence[Player]" = ()) -> None:
    """With players, it starts a game in place of any in progress."""
    app.prepare(_SCREENS[mode])  # first, so that it lies together in a board's heap
    from rollcall.play import together
    from rollcall.play.players import Roster

    session = app.session
    record = together.start(session, mode, rules, players) if players else session.resume(mode)
    if not record:
        app.switch(SETUP, mode)
        return
    # A replay leaves what it made last strewn over a board's heap, with no hole between for a
    # spoken word. Copies that are made after a collection lie together.
    app.board.collect()
    record.past = "%s" % record.past  # not by join(), whose list of the letters needs a 2 kB hole
    for game in record.games:
        game.moves, game.dice = "".join(game.moves), tuple(list(game.dice))  # noqa: C414
    app.switch(_SCREENS[mode], record, Roster(session).seated(mode, len(record.games)))


def open_mode(app: "App", mode: str) -> None:
    app.switch(_OPENING if app.session.saved(mode) else SETUP, mode)


def new_game(app: "App", mode: str, rules: str, players: "Sequence[Player]") -> None:
    app.call("menus.replace_game", mode, lambda: app.switch(_OPENING, mode, rules, players))


class Opening(Screen):
    """Blank for a moment. Loaded beside Home, six games would be strewn over a board's heap."""

    drawn_by = ""
    taps = longs = UNLABELLED

    def __init__(self, app: "App", *arguments: object) -> None:
        super().__init__(app)

    def act(self, action: int) -> None:
        pass

    def tick(self, now: int) -> int:
        self.app.call("games.together.entry.resume", *self.arguments)
        return 0

    def draw(self, layout: "Layout") -> None:
        pass

    def describe(self) -> str:
        return ""


def history_row(
    app: "App", mode: str, game: "LoggedGame", players: "Sequence[Player]"
) -> "tuple[Row, str]":
    """Its row, and the same in words. May raise ValueError."""
    kind, count = BY_KEY[mode], game.record[4:5]

    def show() -> None:
        try:  # or the replay could leave no hole in which to inflate the first word
            kept_free = bytearray(_FOR_WORDS)
        except MemoryError:
            kept_free = bytearray()
        app.open(RESULT, kind.parse(game.record), players)
        del kept_free

    if count != str(len(players)):
        raise ValueError("the record does not say who played")
    title = kind.title
    row = title, str(game.total), ", ".join([player.brief(8) for player in players]), show
    return row, "%s, %d." % (title, game.total)


def serial_fields(record: "Together") -> "tuple[tuple[str, object], ...]":
    game = record.game
    dice = (
        ("dice", "%d%d%d%d%d" % game.dice),
        ("held", "".join([str(game.holds >> die & 1) for die in range(5)])),
        ("rolls_left", game.rolls_left),
    )
    fields = ("player", record.seat + 1), ("round", min(game.round + 1, len(game.sheet)))
    return fields + (() if record.mode == "pad" else dice) + (("total", game.total),)
