"""Small programs in a package `toy`, run as they are written and as they are linked."""

import importlib
import sys
from textwrap import dedent
from types import SimpleNamespace

from rollcall_host.linker.program import link
from tests.linker.importer import Importer

PACKAGE = "toy"


class Toy:
    def __init__(self, folder):
        self.folder = folder / PACKAGE
        self.folder.mkdir()

    def link(self, scenes=("scene",), fixed=(), **modules):
        """Each module is given as its source. A kernel that is not given has only the table."""
        modules = {"__init__": ""} | modules
        modules["kernel"] = dedent(modules.get("kernel", "")) + "\nLINKED = []\n"
        for name, source in modules.items():
            (self.folder / f"{name}.py").write_text(dedent(source), encoding="utf-8")
        importlib.invalidate_caches()
        kernel, loaded = f"{PACKAGE}.kernel", [f"{PACKAGE}.{name}" for name in scenes]
        return link(kernel, kernel, loaded, fixed=["seen", *fixed])

    def original(self, scene="scene"):
        """A scene's main(), as written."""
        try:
            return importlib.import_module(f"{PACKAGE}.{scene}").main
        finally:
            for name in [name for name in sys.modules if name.partition(".")[0] == PACKAGE]:
                del sys.modules[name]


def new_app(roomy=True, large=False):
    """What a scene is handed. A large one asks it for the layout."""
    return SimpleNamespace(layout=SimpleNamespace(roomy=roomy, large=large), seen=[])


def seen_by(main, roomy=True):
    """What main() puts in `app.seen`. A function among that is called after main() has returned."""
    main(app := new_app(roomy))
    return [it() if callable(it) else it for it in app.seen]


def linked(program, scene="scene"):
    """A scene's main(), as linked."""
    return Importer(program).load(scene).main


def text_of(program):
    return "".join(file.source for file in program.files.values())
