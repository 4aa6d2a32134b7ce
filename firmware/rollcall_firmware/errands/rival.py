"""After the coach's first stage: it takes a rival through its turn, in a Rehearsal."""

from rollcall.coach import stages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall_firmware.games.sheet.thinker import Rehearsal
    from rollcall_firmware.kernel.app import App


def main(app: "App", turn: "Rehearsal", found: "stages.Found") -> "Iterator[None]":
    """Any sound would overwrite the solved round, so all its moves are chosen while that lasts."""
    game, round = turn.game, turn.game.round
    rival = yield from stages.rival(game, found, turn.level, turn.need)
    while game.round == round:
        game.play(rival.move(game))
        yield
    turn.chosen = game.moves
    yield
