"""Asking the next boot.py to leave the drive to the PC.

The request crosses the reset in the last bytes of nvm. Each mark goes on the next erased byte, so
neither asking nor answering erases anything.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.store.bare import BareStore
    from rollcall.store.layout import Nvm


_START = 4064  # where the store's journal ends
_END = 4096
_ASKED = b"\x5a"
_TAKEN = b"\xa5"  # shares no 1 bit with _ASKED, so half of one can't be read as the other


def _marks(nvm: "Nvm") -> bytes:
    return bytes(nvm[_START:_END]).rstrip(b"\xff")


def request(store: "BareStore", nvm: "Nvm") -> bool:
    """Return whether the next take() will be true. Reset at once: a checkpoint would undo it."""
    # The file then holds everything, for whoever copies it, and the marks are erased.
    store.tidy(force=bool(_marks(nvm)))
    at = _START + len(_marks(nvm))
    if at + 2 > _END:
        return False
    try:
        nvm[at : at + 1] = _ASKED
    except OSError:
        return False
    return _marks(nvm).endswith(_ASKED)


def take(nvm: "Nvm") -> bool:
    """True once after each request."""
    marks = _marks(nvm)
    at = _START + len(marks)
    if at == _END or not marks.endswith(_ASKED):
        return False
    nvm[at : at + 1] = _TAKEN
    return True
