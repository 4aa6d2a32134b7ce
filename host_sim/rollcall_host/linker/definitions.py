"""Cuts modules into their top-level definitions, and follows each import to what it names."""

import ast
import builtins
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.util import resolve_name
from pathlib import Path

from ..errors import UserError
from . import sources
from .pruning import pruned
from .scopes import Resolver, Uses, bound_by
from .sources import Source
from .stripping import strip

_ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Constant, ast.Name, ast.Load)
_SMALL = 1 << 30  # a board allocates any larger number, at each place where it is written


@dataclass(eq=False)
class Symbol:
    """A top-level name, by whatever name each module imports it."""

    name: str
    definition: "Definition"
    short: str = ""


@dataclass(eq=False)
class Definition:
    """The statements that make a top-level name, or several that are assigned together."""

    source: Source
    statements: list[ast.stmt] = field(default_factory=list)
    symbols: list[Symbol] = field(default_factory=list)
    uses: Uses[Symbol] = field(default_factory=Uses)
    # Of a class. Each is kept only if some code names it.
    methods: dict[ast.FunctionDef, Uses[Symbol]] = field(default_factory=dict)
    is_import: bool = False  # of a module that is not linked. Each file does its own
    rank: tuple[int, int] = (0, 0)  # all that it needs as it is made has a lower one

    def all_uses(self) -> Iterator[Uses[Symbol]]:
        yield self.uses
        yield from self.methods.values()


@dataclass(eq=False)
class Module:
    source: Source
    scope: dict[str, "Symbol | Module | ast.Constant"] = field(default_factory=dict)
    definitions: list[Definition] = field(default_factory=list)
    declared: set[str] = field(default_factory=set)  # attributes that a class only annotates

    def fault(self, node: ast.AST, problem: str) -> UserError:
        line = getattr(node, "lineno", 1)
        return UserError(f"{self.source.path}, line {line}: {problem}")


class Modules:
    """Reads each module as it is first imported. A constant is replaced by its value."""

    def __init__(self, data_folder: str, texts: Mapping[str, str]) -> None:
        """`__file__` puts every module in `data_folder`. A constant that is one of `texts` is
        changed to what that gives."""
        self._texts = texts
        self.by_name: dict[str, Module] = {}  # each after those that it imports
        self._data_folder = data_folder
        self._reading: list[str] = []
        self._foreign: dict[tuple[str, str], Symbol] = {}

    @property
    def foreign(self) -> frozenset[str]:
        """The modules that any of them imports, and that are not linked."""
        nodes = [node for it in self.by_name.values() for node in ast.walk(it.source.tree)]
        names = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
        names += [a.name for node in nodes if isinstance(node, ast.Import) for a in node.names]
        return frozenset(names)

    def load(self, name: str, script: Path | None = None) -> Module:
        """A `script` may do anything at its top level, so it is kept as one definition."""
        if name not in self.by_name:
            path = script or sources.path_of(name)
            if not path:
                raise UserError(f"there is no module {name}")
            self._reading.append(name)
            module = self._read(sources.read(name, path), bool(script))
            self._reading.pop()
            self.by_name[name] = module
            for place, definition in enumerate(module.definitions):
                definition.rank = len(self.by_name), place
        return self.by_name[name]

    def _read(self, source: Source, whole: bool) -> Module:
        module = Module(source)
        for node in ast.walk(source.tree):
            if isinstance(node, ast.ClassDef):
                notes = [part for part in node.body if isinstance(part, ast.AnnAssign)]
                module.declared |= {ast.unparse(note.target) for note in notes}
            elif isinstance(node, ast.Global | ast.Nonlocal):
                raise module.fault(node, "global and nonlocal can't be linked; use an attribute")
        body = strip(source.tree).body
        times_bound = [name for statement in body for name in bound_by(statement)]
        module.scope["__file__"] = ast.Constant(self._data_folder + source.path.name)
        for statement in body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                self._import(module, statement)
                continue
            for left in pruned(statement, lambda name: _is_empty(module, name, times_bound)):
                if not _fold(module, left, times_bound, self._texts):
                    _define(module, left, whole)
        for definition in module.definitions:
            _resolve(module, definition)
        return module

    def _import(self, module: Module, statement: ast.Import | ast.ImportFrom) -> None:
        home = ""
        if isinstance(statement, ast.ImportFrom):
            relative = "." * statement.level + (statement.module or "")
            home = resolve_name(relative, module.source.package)
        for alias in statement.names:
            name, whole = alias.asname or alias.name, f"{home}.{alias.name}".lstrip(".")
            if sources.path_of(whole):
                module.scope[name] = self._imported(module, statement, whole)
            elif not sources.path_of(whole.partition(".")[0]):
                module.scope[name] = self._foreign_symbol(module, home, alias)
            elif found := self._imported(module, statement, home or whole).scope.get(alias.name):
                module.scope[name] = found
            else:
                raise module.fault(statement, f"{home} has no {alias.name}")

    def _imported(self, module: Module, statement: ast.stmt, name: str) -> Module:
        if name in self._reading:
            circle = self._reading[self._reading.index(name) :]
            raise module.fault(statement, f"these import each other: {', '.join(circle)}")
        if not sources.path_of(name):
            raise module.fault(statement, f"there is no module {name}")
        return self.load(name)

    def _foreign_symbol(self, module: Module, home: str, alias: ast.alias) -> Symbol:
        if (home, alias.name) not in self._foreign:
            own = ast.alias(alias.name)
            statement = ast.ImportFrom(home, [own], 0) if home else ast.Import([own])
            definition = Definition(module.source, [ast.copy_location(statement, alias)])
            symbol = self._foreign[home, alias.name] = Symbol(alias.name, definition)
            definition.symbols, definition.is_import = [symbol], True
            definition.uses.globals.append((own, symbol))
        return self._foreign[home, alias.name]


def _is_empty(module: Module, name: str, times_bound: list[str]) -> bool:
    """Whether a global is an empty tuple, and is never anything else."""
    found = module.scope.get(name)
    if isinstance(found, Symbol) and times_bound.count(name) == 1:
        match found.definition.statements:
            case [ast.Assign([ast.Name()], ast.Tuple([]))]:
                return True
    return False


def _is_sequence(node: ast.expr) -> bool:
    return isinstance(node, ast.Tuple | ast.Call)


def _values(node: ast.expr, module: Module) -> list[object]:
    """Of a literal, of arithmetic on constants, or of a tuple or a range of such; or else []."""
    match node:
        case ast.Tuple(parts):
            values = [[] if _is_sequence(part) else _values(part, module) for part in parts]
            return [value[0] for value in values] if all(len(v) == 1 for v in values) else []
        case ast.Call(ast.Name("range"), arguments, []):
            bounds = [n for n in _values(ast.Tuple(arguments), module) if isinstance(n, int)]
            return list(range(*bounds)) if bounds else []
    if all(isinstance(part, _ARITHMETIC) for part in ast.walk(node)):
        known = {name: it.value for name, it in module.scope.items() if type(it) is ast.Constant}
        with suppress(NameError):
            value = eval(ast.unparse(node), {"__builtins__": {}}, known)
            if isinstance(value, str) or isinstance(value, int) and abs(value) < _SMALL:
                return [value]
    return []


def _fold(
    module: Module, statement: ast.stmt, times_bound: list[str], texts: Mapping[str, str]
) -> bool:
    """Take an assignment of numbers or text as constants, which then need no name on a board."""
    if not isinstance(statement, ast.Assign):
        return False
    names, values = bound_by(statement), _values(statement.value, module)
    target = statement.targets[0]
    targets = target.elts if isinstance(target, ast.Tuple) else [target]
    plain = all(isinstance(it, ast.Name) for it in targets)
    alike = isinstance(target, ast.Tuple) == _is_sequence(statement.value)
    once = all(times_bound.count(name) == 1 for name in names)
    if not (plain and alike and once and len(names) == len(values)):
        return False
    for name, value in zip(names, values, strict=True):
        assert isinstance(value, int | str)
        module.scope[name] = ast.Constant(texts.get(value, value) if type(value) is str else value)
    return True


def _define(module: Module, statement: ast.stmt, whole: bool) -> None:
    """A statement that makes no new name, such as `TABLE.update(more)`, goes with the first."""
    names = bound_by(statement)
    nodes = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
    named = names or [it.id for it in sorted(nodes, key=lambda it: (it.lineno, it.col_offset))]
    earlier = [it.definition for it in map(module.scope.get, named) if isinstance(it, Symbol)]
    own = [definition for definition in earlier if definition in module.definitions]
    own = module.definitions[:] if whole else own
    if not (names or own or whole):
        raise module.fault(statement, "at the top of a module, a statement must define something")
    definition = own[0] if own else Definition(module.source)
    if own:
        module.definitions.remove(definition)  # it now comes after all that this statement needs
    module.definitions.append(definition)
    definition.statements.append(statement)
    for name in names:
        if name not in [symbol.name for symbol in definition.symbols]:
            definition.symbols.append(Symbol(name, definition))
            module.scope[name] = definition.symbols[-1]


def _resolve(module: Module, definition: Definition) -> None:
    def look_up(node: ast.expr) -> Symbol | ast.Constant | None:
        found = _named(module, node)
        if isinstance(found, Module):
            raise module.fault(node, "name what is wanted of this module, as in module.name")
        return found

    def check_import(node: ast.Import | ast.ImportFrom) -> None:
        homes = [node.module or ""] if isinstance(node, ast.ImportFrom) else []
        names = homes or [alias.name for alias in node.names]
        if getattr(node, "level", 0) or any(map(sources.path_of, names)):
            raise module.fault(node, "import this at the top of the file")

    resolver = Resolver(definition.uses, look_up, check_import)
    definition.statements = [resolver.visit(statement) for statement in definition.statements]
    definition.methods = resolver.methods
    for uses in definition.all_uses():
        foreign = {node for node, symbol in uses.globals if symbol.definition.is_import}
        owned = [node for node in uses.attributes if isinstance(node, ast.Attribute)]
        uses.spelt |= {node.attr for node in owned if node.value in foreign}


def _named(module: Module, node: ast.expr) -> Symbol | Module | ast.Constant | None:
    """What a global name or `module.name` stands for. None if it is neither, or a builtin."""
    match node:
        case ast.Name(name) if name in module.scope:
            return module.scope[name]
        case ast.Name(name) if name not in vars(builtins):
            raise module.fault(node, f"{name} is not defined")
        case ast.Attribute(ast.Name(owner), name):
            home = module.scope.get(owner)
            if isinstance(home, Module):
                if name not in home.scope:
                    raise module.fault(node, f"{home.source.name} has no {name}")
                return home.scope[name]
    return None
