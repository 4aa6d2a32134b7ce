"""Plays a record's throws again, which can take a board seconds."""

from rollcall.cards.record import parse_head, play_through
from rollcall.errors import BadRecord
from rollcall_firmware.widgets.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from rollcall.cards.record import Record
    from rollcall_firmware.kernel.app import App

    Play = Callable[[Record, str, int], int]


class LayingOut(Progress):
    text = "Laying out the cards."
    steps = 8

    def __init__(
        self,
        app: "App",
        title: str,
        record: str,
        play: "Play",
        then: "Callable[[Record | None], None]",
    ) -> None:
        """`play` makes one of the mode's moves. `then` gets None if the record is not a game."""
        super().__init__(app)
        self.title, self._record, self._play, self._then = title, record, play, then

    def work(self) -> "Iterator[int]":
        moves = self._record.partition("-")[2]
        record: "Record | None"
        try:
            record = parse_head(self._record)
            for at in play_through(record, moves, self._play):
                yield at * self.steps // (len(moves) + 2)
        except BadRecord:
            record = None
        self._then(record)
