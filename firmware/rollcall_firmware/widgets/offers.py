"""What each button does, on a screen that is not a list."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall_firmware.kernel.app import App


class Offer:
    def __init__(self, label: str, spoken: str, then: "Callable[[], object]") -> None:
        self.label, self.spoken, self.then = label, spoken, then


def spoken_offers(app: "App", offers: "dict[int, Offer]") -> str:
    """`offers` are by their actions."""
    keys = ["%s, %s." % (app.keymap.button(each), offers[each].spoken) for each in sorted(offers)]
    return "Press " + " ".join(keys)
