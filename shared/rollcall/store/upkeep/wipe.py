"""Starting again. Blocks of games name their device, so a new id disowns them all at once.

It is a checkpoint's last three steps, with generation 0. The old games' bytes stay in the file
until new games replace them.
"""

from rollcall.store.bare import encode
from rollcall.store.layout import UNWRITABLE
from rollcall.store.log import Log

from .checkpoint import finish, mend, write_state_a
from .overflow import overflow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.store.bare import BareStore


def wipe(store: "BareStore", keep: "dict[str, str]") -> bool:
    """Start again as a new device, with no games and only these values. Return whether it could."""
    values = {encode(key): encode(text) for key, text in keep.items()}
    store.refused = False
    if b"" in values or overflow(values) is None:
        raise ValueError("the values to keep can't be stored")
    store.full = False
    old, journal = store.log, store.journal
    log = Log(old.file)
    log.device = store.entropy(6)
    try:
        if not store.installed:
            return _wipe_nvm(store, log, values)
        if not store.needs_wipe:
            if not journal.started:
                journal.start(store.buffer, old.device, old.filed)
            mend(old, store.buffer, store.last_saved)
        old.mended = False
        write_state_a(store, log, values, 0)
        store.log, store.values, store.nvm_fault, store.notice = log, values, "", ""
        finish(store, 0)
    except OSError:
        store.notice = UNWRITABLE
    return store.log is log


def _wipe_nvm(store: "BareStore", log: "Log", values: "dict[bytes, bytes]") -> bool:
    if store.log.device == store.log.base[0]:
        return False  # a short file with a readable state would outlive the wipe
    store.saving = False
    store.journal.generation = 0
    store.journal.start(store.buffer, log.device, 0)
    store.log, store.values, store.nvm_fault, store.notice = log, values, "", ""
    store.last_saved = 0
    changes = [(key, b"", value) for key, value in values.items()]
    store.saving = not changes or store.journal.append(changes, None)
    return True
