"""The Raspberry Pi Pico. main() starts the game, or says why it can't, and never returns."""


def main() -> None:
    panel = None
    try:  # the imports too, since it may be a file that is damaged
        from .starting.anchor import drop_anchor
        from .starting.assembly import open_app, open_board

        board = open_board()
        panel = board.panel
        _anchor = drop_anchor()
        app = open_app(board)
        del drop_anchor, open_app, open_board  # so that their modules can go
        app.run()
    except Exception as error:
        from .starting.notices import halt

        halt(error, panel)
