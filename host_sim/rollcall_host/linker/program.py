"""Links a program: a kernel, and the modules that it loads by name, each of which has a main()."""

import ast
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..errors import UserError
from . import methods
from .definitions import Definition, Module, Modules, Symbol
from .naming import Names, circuitpython_names
from .placing import KERNEL, File, place, size
from .reach import reached
from .sources import MAIN
from .spent import Spent
from .writing import Linked, open_classes, scope_of, write

_HEAVY = 0.5  # a scene is heavy if it loads more than this share of what the largest does


@dataclass(frozen=True)
class Program:
    files: dict[str, Linked]  # by the name that each is imported by
    attributes: dict[str, str]  # the short name of each that has one
    _modules: Modules
    _placed: list[File]

    def find(self, module: str, name: str) -> tuple[str, str]:
        """The first file that has one of the checkout's top-level names, and its name there."""
        symbol = self._modules.by_name[module].scope[name]
        assert isinstance(symbol, Symbol), f"{name} is a constant or a module"
        file = next(it for it in self._placed if symbol.definition in it.definitions)
        return file.name, symbol.short


def file_name(module: str) -> str:
    return module.rpartition(".")[2]


def link(
    kernel: str,
    table: str,
    loaded: Collection[str],
    beside: Mapping[str, int] | None = None,
    others: Collection[str] = (),
    data_folder: str = "",
    fixed: Collection[str] = (),
    not_scenes: Collection[str] = (),
) -> Program:
    """All that the module `kernel` defines is kept. `fixed` are names that other code goes by.

    A constant that names a `loaded` module comes to name its file, and `table` gets a list of
    the files that can be unloaded, as LINKED. `beside` has the bytes that each must leave for
    something else. `others` are imported by code that is not linked.
    `not_scenes` are loaded too, but their main() opens no screen.
    """
    modules = Modules(data_folder, {name: file_name(name) for name in loaded})
    mains = {file_name(name): _main(modules.load(name)) for name in (*loaded, *others)}
    if len(mains) < len(loaded) + len(others):
        raise UserError(f"two of these modules have the same name: {', '.join(loaded)}")
    roots = modules.load(kernel).definitions
    methods.drop_unused([*roots, *mains.values()], fixed)
    kept = circuitpython_names(modules.foreign).union(fixed)
    methods.unbind(roots, list(mains.values()), kept)
    files = place(roots, mains, {file_name(name): it for name, it in (beside or {}).items()})
    for file in files:
        if file.name in mains and mains[file.name] not in file.definitions:
            raise UserError(f"{mains[file.name].source.path}: no other module may use its {MAIN}()")
    listing = modules.load(table).scope["LINKED"]
    assert isinstance(listing, Symbol) and isinstance(listing.definition.statements[0], ast.Assign)
    names: list[ast.expr] = [ast.Constant(file.name) for file in files if file.name != KERNEL]
    listing.definition.statements[0].value = ast.Tuple(names)
    scenes = {file_name(name) for name in loaded if name not in not_scenes}
    heavy = {it.name: mains[it.name] for it in _heaviest([it for it in files if it.name in scenes])}
    return _finish(modules, files, fixed, heavy, {*map(file_name, loaded)})


def link_script(path: Path, data_folder: str = "") -> Linked:
    """A program that uses the engine, as one file."""
    modules = Modules(data_folder, {})
    roots = modules.load("__main__", path).definitions
    methods.drop_unused(roots, ())
    return _finish(modules, place(roots, {}, {}), (), {}, set()).files[KERNEL]


def _heaviest(scenes: list[File]) -> list[File]:
    """Those that load so much, needed or not, that they should let go of some."""
    loads = {it: [it, *(file for file in it.beside if file.is_shared)] for it in scenes}
    sizes = {it: sum(size(each) for file in loads[it] for each in file.definitions) for it in loads}
    return [it for it in scenes if sizes[it] > _HEAVY * max(sizes.values())]


def _finish(
    modules: Modules,
    files: list[File],
    fixed: Collection[str],
    large: dict[str, Definition],
    by_kernel: set[str],
) -> Program:
    scopes = {file: scope_of(file) for file in files}
    live = reached(definition for file in files for definition in file.definitions)
    kept = {MAIN, *fixed, *circuitpython_names(modules.foreign)}
    spent = {file: Spent(file, large[file.name], kept) for file in files if file.name in large}
    names = Names(list(modules.by_name.values()), live, kept)
    names.choose_for_attributes()
    names.choose_for_globals(list(scopes.values()))
    names.rename()
    endings = {file: spent[file].letting_go(scopes, names.attributes) for file in spent}
    open_classes(set().union(*(file.definitions for file in files if file.name != KERNEL)))
    linked = {file.name: write(file, scopes, endings.get(file, ""), by_kernel) for file in files}
    return Program(linked, names.attributes, modules, files)


def _main(module: Module) -> Definition:
    main = module.scope.get(MAIN)
    if not isinstance(main, Symbol):
        raise UserError(f"{module.source.path} has no {MAIN}()")
    return main.definition
