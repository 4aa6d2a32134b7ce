"""The handheld's data port as a TCP socket that only this machine can reach."""

import errno
import select
import socket

from ..errors import UserError

_HTTP_METHODS = (b"GET ", b"POST ", b"PUT ", b"HEAD ", b"OPTIONS ")


class Listener:
    """Serves one client at a time, as a serial port does. The next waits its turn."""

    def __init__(self, port: int) -> None:
        try:
            self._server = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            # Not os.strerror(), which on Windows knows no socket's errors.
            cause = (error.strerror or str(error)).partition(" (while")[0].rstrip(".")
            if error.errno == errno.EADDRINUSE:
                cause = "another program is using it"
            raise UserError(f"can't listen on port {port}: {cause}. Try another.") from None
        self._server.setblocking(False)
        self.port: int = self._server.getsockname()[1]
        self._client: socket.socket | None = None
        self._input = b""
        self._fresh = False  # nothing has been read from this client yet
        self._done = False  # the client has sent all that it will, but may still be reading

    @property
    def connected(self) -> bool:
        return self._client is not None

    @property
    def in_waiting(self) -> int:
        if self._client and not self._input and not self._done:
            try:
                self._input = self._client.recv(4096)
                self._done = not self._input
            except BlockingIOError:
                return 0
            except OSError:
                self._drop()
            # A web page can make a browser post lines here, and must not get to press buttons.
            if self._fresh and self._input.startswith(_HTTP_METHODS):
                self._drop()
            self._fresh = False
        return len(self._input)

    def read(self, size: int) -> bytes:
        data, self._input = self._input[:size], self._input[size:]
        return data

    def write(self, data: bytes) -> int:
        try:
            return self._client.send(data) if self._client else len(data)
        except BlockingIOError:
            return 0
        except OSError:
            self._drop()
            return len(data)

    def wait(self, seconds: float, listening: bool) -> None:
        """Called when the firmware has nothing to do. Wakes early for a client or its input."""
        if self._done and listening:
            self._drop()  # and return, so that the firmware sees the port close
        elif self._client:
            if not listening:
                select.select([], [self._client], [], seconds)
            elif not self._input:
                select.select([self._client], [], [], seconds)
        elif select.select([self._server], [], [], seconds)[0]:
            try:
                self._client = self._server.accept()[0]
            except OSError:  # it has given up already
                return
            self._client.setblocking(False)
            self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._fresh = True

    def close(self) -> None:
        self._drop()
        self._server.close()

    def _drop(self) -> None:
        if self._client:
            self._client.close()
        self._client = None
        self._input = b""
        self._done = False
