"""Pages of text, for a scene that has no room to show them itself."""

from rollcall_firmware.kernel.scenes import PAGES, Route
from rollcall_firmware.widgets.pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", title: str, text: str, words: str, in_full: bool, *place: int) -> None:
    route = Route(PAGES, title, text, words, in_full)
    app.open(Pages(app, ((title, text),), (words,), in_full, route, *place))
