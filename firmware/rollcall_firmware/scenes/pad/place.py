"""How far the entering of a turn has come, which a route carries past the menu."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Place:
    def __init__(
        self,
        turn: int,
        faces: "tuple[int, ...]",
        line: int,  # that is selected, or -1
        paused: "tuple[int, ...] | None",  # in a correction, the faces of the turn that is due
        wanted: int = -1,
        counting: bool = False,
        notes: "Sequence[str]" = (),
        refusal: str = "",
    ) -> None:
        self.turn, self.faces, self.line, self.paused = turn, faces, line, paused
        self.wanted, self.counting = wanted, counting
        self.notes, self.refusal = notes, refusal
