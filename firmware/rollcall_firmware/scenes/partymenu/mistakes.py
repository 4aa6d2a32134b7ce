"""The scorepad's turns so far, to choose one that is to be entered again."""

from rollcall.together import pad
from rollcall.together.turns import PastTurn
from rollcall.words.together import entered, headings
from rollcall_firmware.kernel.screen import UNLABELLED
from rollcall_firmware.widgets.lists import ListScreen
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall.together import Together
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.widgets.rows import Rows


class Mistakes(ListScreen):
    """The latest turn comes first. It is its own rows, made as shown."""

    title = "Wrong score"
    longs = UNLABELLED

    def __init__(self, app: "App", record: "Together", players: "Sequence[Player]") -> None:
        super().__init__(app)
        self._record, self._spoken = record, [player.spoken for player in players]
        self._names = headings(players, min(app.layout.metrics.columns - 20, 9))

    def make_rows(self) -> "Rows":
        return self

    def __len__(self) -> int:
        return self._record.turns

    def _turn(self, index: int) -> PastTurn:
        return PastTurn(self._record, self._record.turns - 1 - index)

    def __getitem__(self, index: int) -> Row:
        turn = self._turn(index)
        faces = pad.faces_at(self._record, turn.number)
        note = "Round %d." % (turn.round + 1) + (faces and " %d %d %d %d %d." % faces or "")
        # The scorepad's route has its mode and its place. No undo is wanted.
        route = self.app.routes[-2].plus(False).plus((turn.number, faces, turn.line))
        label = (self._names[turn.seat] + " ") * (len(self._names) > 1) + turn.name
        return Row(label, str(turn.points), note, lambda: self.app.switch(route))

    def again(self) -> str:
        return "%s. %s" % (entered(self._turn(self.index), self._spoken), self[self.index].note)
