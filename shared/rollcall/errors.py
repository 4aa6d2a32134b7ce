"""The errors that cross from one folder to another."""


class IllegalMove(ValueError):
    """The rules refuse a move. The message says why, and the game is as it was."""


class BadRecord(ValueError):
    """The text is not a record of a legal game. The message says where it goes wrong."""


class ProtocolError(ValueError):
    """A line from the serial port can't be read. The message says why."""
