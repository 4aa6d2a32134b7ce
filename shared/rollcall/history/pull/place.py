"""What a pull needs of the place that it pulls into: a PC, or a browser."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall.calendar import Date

    from ..game import Game
    from ..keeping import Keeper
    from .haul import Haul
    from .link import Steps, T


class Place:
    name = ""  # such as "this archive"

    # Its history

    def read_through(self, device: str) -> int:
        """The `through` of the last haul that was kept from the device, or 0."""
        raise NotImplementedError

    def holds(self, game: "Game") -> bool:
        """Whether it is safe here, sound or set aside."""
        raise NotImplementedError

    def serials_held(self, device: str, after: int) -> "set[int]":
        raise NotImplementedError

    def keep(self, haul: "Haul") -> "Steps[None]":
        """Call its take_into(), and note its `through`. End only once both are saved, or raise."""
        raise NotImplementedError

    def change(self, work: "Callable[[Keeper], T]") -> "T":
        """Save whatever the work changes."""
        raise NotImplementedError

    # Its clock, and its user

    def now(self) -> "tuple[Date, tuple[int, int, int]]":
        """The local date and time. Raises Fault if they can't be right."""
        raise NotImplementedError

    def progress(self, done: int, expected: int) -> None:
        """Of the games in a dump."""
        raise NotImplementedError

    def called(self, player: str) -> str:
        return player

    def report(self, haul: "Haul") -> None:
        raise NotImplementedError

    def say(self, sentence: str) -> None:
        raise NotImplementedError

    def warn(self, sentence: str) -> None:
        raise NotImplementedError
