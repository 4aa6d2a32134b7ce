"""Entering a friend's Practice code."""

from rollcall.sheet.table import CODE_DIGITS
from rollcall_firmware.games.sheet.starting import new_practice
from rollcall_firmware.widgets.fields import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


class CodeFields(Fields):
    title = "Practice code"
    prompt = "Enter a friend's code to play the same dice."

    def __init__(self, app: "App", rules: str) -> None:
        super().__init__(app)
        self._rules = rules
        self._digits = ["0"] * CODE_DIGITS

    def fields(self) -> "list[str]":
        return self._digits

    def adjust(self, step: int) -> None:
        self._digits[self.index] = str((int(self._digits[self.index]) + step) % 10)

    def accept(self) -> None:
        new_practice(self.app, self._rules, "".join(self._digits))

    def field(self) -> str:
        return "Digit %d is %s." % (self.index + 1, self._digits[self.index])

    def describe(self) -> str:
        return "Code %s. %s" % (" ".join(self._digits), self.field())
