"""Reads the data port's requests."""

from rollcall.errors import ProtocolError

MAX_REQUEST = 80  # bytes in a request, without its line ending


class RequestReader:
    """Turns whatever bytes arrive into requests, in a fixed amount of memory."""

    def __init__(self) -> None:
        self._line = bytearray(MAX_REQUEST)
        self.clear()

    def clear(self) -> None:
        self._length = 0
        self._fault = ""

    def feed(self, byte: int) -> "list[str] | None":
        """Take a byte. When it ends a request, return the request's words.

        They are in lower case, but for a player's name. A line that can't be a request raises
        ProtocolError once, when it ends.
        """
        if byte in (10, 13):
            fault, length = self._fault, self._length
            self.clear()
            if fault:
                raise ProtocolError(fault)
            typed = self._line[:length].decode()
            words = typed.lower().split()
            return words[:2] + typed.split()[2:] if words[:1] == ["name"] else words or None
        if byte in (8, 127):  # terminals send either for the backspace key
            self._length = max(0, self._length - 1)
        elif not (32 <= byte <= 126 or byte == 9):
            self._fault = self._fault or "a request is plain ASCII text"
        elif self._length == MAX_REQUEST:
            self._fault = "a request is at most %d characters" % MAX_REQUEST
        else:
            self._line[self._length] = byte
            self._length += 1
        return None
