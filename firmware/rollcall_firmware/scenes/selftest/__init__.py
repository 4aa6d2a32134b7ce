"""The self-test for a fresh build."""

from .findings import Finding, Findings
from .steps import ButtonTest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", row: int = 0, *found: "tuple[str, int, str]") -> None:
    """`found` are the findings, on coming back to them from the menu."""
    findings = [Finding(*each) for each in found]
    app.open(Findings(app, findings, row) if findings else ButtonTest(app))
