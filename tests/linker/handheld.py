"""The linked firmware on a Chip, reached by the names that it has in the checkout."""

from rollcall_firmware.kernel import scenes
from rollcall_host.linker.firmware import firmware, starter
from rollcall_host.linker.placing import KERNEL
from rollcall_host.linker.program import file_name
from tests.linker.importer import Importer


def short(name):
    return firmware().attributes.get(name, name)


def get(thing, path):
    """`thing.path`, such as "board.store"."""
    for name in path.split("."):
        thing = getattr(thing, short(name))
    return thing


def as_linked(data):
    """A route's data, in which a scene goes by its file's name."""
    if isinstance(data, tuple | list):
        return type(data)(map(as_linked, data))
    return file_name(data) if str(data).startswith("rollcall_firmware.") else data


class Handheld:
    def __init__(self, chip):
        self.chip = chip
        self.importer = Importer(
            firmware(), chip.modules(), open=chip.open, print=chip.console.append
        )
        self.app = None

    def run(self, name):
        """code.py or its like, as it is installed."""
        exec(starter(name), {"__builtins__": self.importer.builtins})

    def switch_on(self):
        """As code.py does, but the caller is to run the loop."""
        self.app = self.in_kernel(scenes, "run")(file_name(scenes.POWER_ON), [])
        return self

    def in_kernel(self, module, name):
        file, name = firmware().find(module.__name__, name)
        assert file == KERNEL
        return getattr(self.importer.load(KERNEL), name)

    def step(self):
        return get(self.app, "step")()

    def wait(self, ms):
        """With the board's own naps."""
        end = self.chip.ms + ms
        while self.chip.ms < end:
            due = min(self.step(), end - self.chip.ms)
            get(self.app, "board.wait")(due, get(self.app, "listening"))

    def ask(self, request):
        port = self.chip.port
        port.to_board += request.encode() + b"\r\n"
        self.wait(1000)
        lines, port.to_host = port.to_host.decode().splitlines(), b""
        return lines
