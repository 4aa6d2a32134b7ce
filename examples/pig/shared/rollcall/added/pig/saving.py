"""Pig in the store. Each move is saved before it is shown."""

from rollcall.added.saves import figures_of, finish

from . import YOU, Pig, parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session


def resume_or_begin(session: "Session") -> Pig:
    return session.resume(Pig.mode, parse) or Pig(int.from_bytes(session.entropy(3), "big"))


def make_move(session: "Session", game: Pig, move: str) -> None:
    game.play(move)
    if game.over:
        old = dict(figures_of(session, game.mode))
        wins = old.get("wins", 0) + (game.mover == YOU)
        finish(session, game.mode, {"games": old.get("games", 0) + 1, "wins": wins})
    else:
        session.save(game)
