"""The cards game's pages of text."""

from rollcall.words import cards_standings as summing_up
from rollcall_firmware.widgets.pages import Pages
from rollcall_firmware.widgets.text import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.cards.record import Record
    from rollcall_firmware.kernel.app import App


def filled(app: "App", sections: "Sequence[tuple[str, str]]") -> "list[tuple[str, str]]":
    """Sections of pages, with every line as full as it can be."""
    columns = app.layout.metrics.columns
    return [(heading, "\n".join(fold(text.split(), columns))) for heading, text in sections]


def open_scores(app: "App", record: "Record") -> None:
    game = record.game
    called = game.called if game.options.players > 1 else ["Scores"]
    scores = [summing_up.scores(game, player) for player in range(len(called))]
    pages = filled(app, list(zip(record.names or called, scores)))
    app.open(Pages(app, pages, ["%s. %s" % page for page in zip(called, scores)], True))
