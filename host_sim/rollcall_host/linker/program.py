"""Links a program: a kernel, and the modules that it loads by name, each of which has a main()."""

import ast
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from ..errors import UserError
from .definitions import Definition, Module, Modules, Symbol
from .naming import Names
from .placing import KERNEL, File, place
from .reach import drop_unnamed_methods, reached
from .sources import MAIN
from .stripping import starts


@dataclass(frozen=True)
class Line:
    path: Path
    number: int


@dataclass(frozen=True)
class Linked:
    source: str
    origins: dict[int, Line]  # by the line of each statement in `source`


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
        return next(
            f.name for f in self._placed if symbol.definition in f.definitions
        ), symbol.short


def file_name(module: str) -> str:
    return module.rpartition(".")[2]


def link(
    kernel: str,
    table: str,
    loaded: Collection[str],
    data_folder: str = "",
    fixed: Collection[str] = (),
) -> Program:
    """All that the module `kernel` defines is kept. `fixed` are names that other code goes by.

    A constant that names a `loaded` module comes to name its file, and `table` gets a list of
    the files that can be unloaded, as LINKED.
    """
    modules = Modules(data_folder, {name: file_name(name) for name in loaded})
    scenes = {file_name(name): [_main(modules.load(name))] for name in loaded}
    if len(scenes) < len(loaded):
        raise UserError(f"two of these modules have the same name: {', '.join(loaded)}")
    files = _place(modules.load(kernel), scenes, fixed)
    listing = modules.load(table).scope["LINKED"]
    assert isinstance(listing, Symbol) and isinstance(listing.definition.statements[0], ast.Assign)
    names: list[ast.expr] = [ast.Constant(file.name) for file in files if file.name != KERNEL]
    listing.definition.statements[0].value = ast.Tuple(names)
    return _finish(modules, files, fixed)


def link_script(path: Path, data_folder: str = "") -> Linked:
    """A program that uses the engine, as one file."""
    modules = Modules(data_folder, {})
    return _finish(modules, _place(modules.load("__main__", path), {}, ()), ()).files[KERNEL]


def _place(
    kernel: Module, scenes: dict[str, list[Definition]], fixed: Collection[str]
) -> list[File]:
    drop_unnamed_methods(kernel.definitions + [main for (main,) in scenes.values()], fixed)
    return place(kernel.definitions, scenes)


def _finish(modules: Modules, files: list[File], fixed: Collection[str]) -> Program:
    scopes = {file: _scope(file) for file in files}
    live = reached(definition for file in files for definition in file.definitions)
    names = Names(list(modules.by_name.values()), live, {MAIN, *fixed})
    names.choose_for_attributes()
    names.choose_for_globals(list(scopes.values()))
    names.rename()
    linked = {file.name: _write(file, scopes[file]) for file in files}
    return Program(linked, names.attributes, modules, files)


def _main(module: Module) -> Definition:
    main = module.scope.get(MAIN)
    if not isinstance(main, Symbol):
        raise UserError(f"{module.source.path} has no {MAIN}()")
    return main.definition


def _in_order(definitions: Collection[Definition]) -> list[Definition]:
    return sorted(
        definitions,
        key=lambda definition: (definition.rank, [it.name for it in definition.symbols]),
    )


def _scope(file: File) -> list[Symbol]:
    """What the file defines, and what that names."""
    symbols = []
    for definition in _in_order(file.definitions):
        symbols += definition.symbols
        symbols += [symbol for uses in definition.all_uses() for _, symbol in uses.globals]
    return list(dict.fromkeys(symbols))


def _write(file: File, scope: list[Symbol]) -> Linked:
    body: list[ast.stmt] = []
    origins: list[Line | None] = []
    for other in file.beside:
        wanted = [ast.alias(it.short) for it in scope if it.definition in other.definitions]
        if wanted:
            body.append(ast.ImportFrom(other.name, wanted, 0))
            origins.append(None)
    imports = {symbol.definition for symbol in scope if symbol.definition.is_import}
    for definition in _in_order(imports | file.definitions):
        body += definition.statements
        numbers = starts(ast.Module(definition.statements, []))
        origins += [Line(definition.source.path, number) for number in numbers]
    source = ast.unparse(ast.Module(body, [])) + "\n"
    lines = zip(starts(ast.parse(source)), origins, strict=True)
    return Linked(source, {number: line for number, line in lines if line})
