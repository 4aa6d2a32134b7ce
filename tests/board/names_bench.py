"""Names are never freed on a board. This counts ours, and weighs them on the emulated Pico.

python -m tests.board.names_bench
"""

from rollcall_host.builds import wiring_of
from rollcall_host.device import parts, short_paths
from rollcall_host.device.payload import lasting_names, payload
from tests.board.harness import Pico
from tests.board.twins import installed, with_file

_LOAD_AND_UNLOAD = """
import gc, sys
sys.path.append("drivers")
gc.collect()
before = gc.mem_free()
for name in %r:
    __import__(name)
    sys.modules.clear()
gc.collect()
print("taken", before - gc.mem_free())
"""


def count():
    return len(lasting_names(payload()))


def heap_taken(build):
    """What is still taken once every module of a build has been loaded and unloaded."""
    paths = [path for path in payload() if path.endswith(".mpy") and "drivers/" not in path]
    unused = {name for part in parts.unusable(wiring_of(build)) for name in part.files}
    paths = [path for path in paths if path not in unused]
    names = [*map(short_paths.module_name, paths)]
    program = short_paths.ENTER + _LOAD_AND_UNLOAD % names
    with Pico(with_file(installed(build), "code.py", program.encode()), display=None) as pico:
        pico.run_until("taken ", timeout_ms=60_000)
        return int(pico.run_until("\n"))


if __name__ == "__main__":
    print(f"{count():,} names take {heap_taken('pico-tft'):,} bytes")
