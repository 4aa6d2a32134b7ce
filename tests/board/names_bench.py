"""Names are never freed on a board. This counts ours, and weighs them on the emulated Pico.

python -m tests.board.names_bench
"""

from rollcall_host.device.bytecode import names_in
from rollcall_host.device.payload import payload
from tests.board.twins import evaluate, installed, probed, switch_on

_LOAD_ALONE = (
    "[(__import__(name), sys.modules['rollcall_firmware.shell.loader'].unload_all_but([]))"
    " for name in %r] and 0"
)


def modules():
    return {path: data for path, data in payload().items() if path.endswith(".mpy")}


def count():
    return len(set().union(*map(names_in, modules().values())))


def heap_taken(build):
    """What loading and unloading every module takes for good, beyond what Home needed."""
    paths = [path[4:-4].removesuffix("/__init__") for path in modules() if "drivers/" not in path]
    with switch_on(probed(installed(build)), build) as pico:
        evaluate(pico, _LOAD_ALONE % ["rollcall"])
        before = evaluate(pico, "free()")
        for path in paths:
            evaluate(pico, _LOAD_ALONE % [path.replace("/", ".")])
        return before - evaluate(pico, "free()")


if __name__ == "__main__":
    print(f"{count():,} names. Those that Home doesn't use take {heap_taken('pico-tft'):,} bytes")
