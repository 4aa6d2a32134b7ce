"""What the two ways to set a throw's aim and strength, timed.py and steps.py, share."""

from rollcall.cards import hand
from rollcall_firmware.kernel.ticks import FOREVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record
    from rollcall_firmware.games.cards.view import CardsView
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout

_ON_TARGET_HZ = 2093


class Controls:
    sweeping = False  # whether a marker is moving, and the gauge is in view
    aimed = False  # kept through a pause, so that pausing buys no second try at the aim
    marked = False  # whether the table shows where the die is being sent

    def __init__(self, app: "App", record: "Record") -> None:
        self._app = app
        self._record = record
        self.aiming = False  # or else it is the strength that is being set
        self.aim = hand.STRAIGHT
        self.strength = hand.strength_for(record.game.round.card)
        self.top = hand.top_strength(record.options.cards)

    def labels(self) -> "tuple[str, ...]":
        """For every tap but the one that goes back."""
        raise NotImplementedError

    def act(self, action: int) -> "tuple[int, int] | None":
        """Return an aim and a strength, if this is the press that throws."""
        raise NotImplementedError

    def words(self) -> str:
        """The setting, if it outlasts a throw."""
        return ""

    def reminder(self) -> str:
        """For a player who has lost their place."""
        raise NotImplementedError

    def key_down(self, action: int, at: int) -> None:
        pass

    def draw(self, layout: "Layout", view: "CardsView") -> None:
        """The gauge, while `sweeping`."""

    def pause(self) -> None:
        pass

    def tick(self, now: int) -> int:
        return FOREVER

    def _beep(self, value: int) -> None:
        """Pitch rises with the value, and jumps on the one that the card in play calls for."""
        card = self._record.game.round.card
        if value == (hand.STRAIGHT if self.aiming else hand.strength_for(card)):
            self._app.sound.tone(_ON_TARGET_HZ, 60)
        else:
            self._app.sound.tone(400 + 15 * value, 25)
