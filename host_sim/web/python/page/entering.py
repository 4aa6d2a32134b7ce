"""What has been entered on the scorepad and not yet scored. It is saved, face by face."""

from rollcall import calendar
from rollcall.errors import IllegalMove
from rollcall.sheet.table import DICE
from rollcall.together import pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.store.bare import BareStore
    from rollcall.together import Together

_FACES = "pad.faces"  # of the turn in hand, as digits
_CORRECTION = "pad.fix"  # the earlier turn that is being corrected, a space, and any new faces


class Entry:
    """For the turn that is being corrected, if one is. The turn in hand keeps its faces."""

    def __init__(self, store: "BareStore", record: "Together") -> None:
        self._store, self._record = store, record
        turn, _, typed = store.get(_CORRECTION).partition(" ")
        self.turn = int(turn) if calendar.is_number(turn) and int(turn) < record.turns else None
        typed = store.get(_FACES) if self.turn is None else typed
        self.typed = [int(face) for face in typed[:DICE] if face in "123456"]

    @property
    def faces(self) -> "list[int]":
        """A correction has the turn's old faces, until a new one is entered."""
        if self.turn is None or self.typed:
            return self.typed
        return list(pad.faces_at(self._record, self.turn))

    def written(self) -> str:
        """As the record has it."""
        if len(self.faces) < DICE:
            raise IllegalMove("enter the five dice first")
        return pad.faces_entry(self.faces)

    def retype(self, faces: "list[int]") -> None:
        self.typed = faces[:DICE]
        digits = "".join([str(face) for face in self.typed])
        fixing = self.turn is not None
        self._store.commit(
            {_CORRECTION: "%s %s" % (self.turn, digits)} if fixing else {_FACES: digits}
        )

    def correct(self, turn: int) -> None:
        if not 0 <= turn < self._record.turns:
            raise IllegalMove("that turn has not been entered")
        self.turn = turn
        self.retype([])

    def close(self) -> None:
        """It has been scored, or the correction is called off."""
        self._store.commit({_FACES if self.turn is None else _CORRECTION: ""})


def forget_entries(store: "BareStore") -> None:
    store.commit({_FACES: "", _CORRECTION: ""})
