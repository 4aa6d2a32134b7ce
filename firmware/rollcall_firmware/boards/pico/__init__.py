"""The Raspberry Pi Pico. main() starts the game, or says why it can't, and never returns."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.boards import Panel
    from rollcall_firmware.shell.loop import Loop


def _switch_on(panels: "list[Panel]") -> "Loop":
    """Apart from main(), which would hold on to whatever it had imported."""
    from .starting import names  # noqa: F401 - which must be first
    from .starting.assembly import open_app, open_board

    board = open_board()
    panels.append(board.panel)
    return open_app(board)


def main() -> None:
    panels: "list[Panel]" = []  # the display, once there is one
    try:
        _switch_on(panels).run()
    except Exception as error:
        from .starting.notices import halt

        halt(error, panels[0] if panels else None)
