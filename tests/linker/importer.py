"""Runs linked files on CPython, with a `sys` and builtins of their own, so the real ones stay."""

import builtins
import weakref
from functools import cache
from types import ModuleType, SimpleNamespace
from typing import NamedTuple

_CPYTHONS = ("__module__", "__doc__", "__own__")


@cache
def _compiled(source, name):
    """As for a board: under the name that its tracebacks give, and with no assertions."""
    return compile(source, f"{name}.mpy", "exec", optimize=1)


class _Tag:
    """Lies among a file's builtins, which each of its functions keeps once the file is emptied."""


def _build_class(*parts):
    """On a board, a class's `locals()` is its own dictionary. CPython copies that."""
    made = builtins.__build_class__(*parts)

    def clear():
        for name in [*made.__own__.names, "__own__"]:
            delattr(made, name)

    if "__own__" in vars(made):
        names = [name for name in made.__own__ if name in vars(made) and name not in _CPYTHONS]
        made.__own__ = SimpleNamespace(names=names, clear=clear)
    return made


class Load(NamedTuple):
    asked: str  # the file that was asked for, which may have brought this one with it
    file: str
    tag: weakref.ref


class Importer:
    def __init__(self, program, fakes=None, **own_builtins):
        """`fakes` are modules, by name."""
        self.sys = SimpleNamespace(modules={}, path=[])
        self.builtins = (
            vars(builtins)
            | own_builtins
            | {"__import__": self._import, "__build_class__": _build_class}
        )
        self.asked = set()
        self.before_load = lambda name: None
        self._files = program.files
        self._fakes = {"sys": self.sys} | (fakes or {})
        self._loads = []
        self._loading = []

    def load(self, name):
        """A file's module, however the file ends."""
        try:
            return self._import(name)
        except StopIteration as loaded:
            return loaded.args[0]

    def alive(self):
        """The loads of which any code is still in memory."""
        self._loads = [load for load in self._loads if load.tag()]
        return self._loads

    def _import(self, name, *rest):
        if name in self._fakes:
            return self._fakes[name]
        if name not in self._files:
            assert not name.startswith("rollcall"), f"{name} is not on a board"
            return __import__(name, *rest)
        if name not in self.sys.modules:
            self._run(name)
        return self.sys.modules[name]

    def _run(self, name):
        if not self._loading:
            self.before_load(name)
            self.asked.add(name)
        module = self.sys.modules[name] = ModuleType(name)
        tag = _Tag()
        module.__builtins__ = self.builtins | {"__tag__": tag}
        self._loading.append(name)
        self._loads.append(Load(self._loading[0], name, weakref.ref(tag)))
        try:
            exec(_compiled(self._files[name].source, name), vars(module))
        except BaseException:
            del self.sys.modules[name]
            raise
        finally:
            self._loading.pop()
