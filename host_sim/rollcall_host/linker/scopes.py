"""Sorts the names in a definition into globals, attributes and each function's own variables."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

Global = TypeVar("Global")
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_BY_TEXT = ("getattr", "setattr", "hasattr", "delattr")


@dataclass(eq=False)
class Variable:
    """One of a function's own, and the nodes that spell it."""

    name: str
    place: int  # unlike that of any other that is in scope with it
    is_argument: bool
    nodes: list[ast.AST] = field(default_factory=list)


@dataclass
class Uses(Generic[Global]):
    globals: list[tuple[ast.AST, Global]] = field(default_factory=list)
    attributes: list[ast.AST] = field(default_factory=list)  # and the names in a class's body
    variables: list[Variable] = field(default_factory=list)
    read: set[str] = field(default_factory=set)  # the attributes that it looks up
    defined: set[str] = field(default_factory=set)  # and those that it gives a value
    keywords: set[str] = field(default_factory=set)  # the arguments that its calls name
    spelt: set[str] = field(default_factory=set)  # attributes whose names must not change


def spelling(node: ast.AST) -> str:
    """The field in which a node has its name."""
    fields = {ast.Name: "id", ast.Attribute: "attr", ast.arg: "arg", ast.alias: "asname"}
    return fields.get(type(node), "name")


def _bindings(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store() | ast.Del()):
            yield name
        case ast.alias(name, asname):
            yield asname or name
        case ast.Lambda():
            pass
        case _ if isinstance(node, _Comprehension):
            yield from (it.target.id for it in ast.walk(node) if isinstance(it, ast.NamedExpr))
        case _:
            if isinstance(node, ast.ExceptHandler) and node.name:
                yield node.name
            for child in ast.iter_child_nodes(node):
                yield from _bindings(child)


def bound_by(*nodes: ast.AST) -> list[str]:
    """The names that these bind in the scope that they stand in, each once."""
    return list(dict.fromkeys(name for node in nodes for name in _bindings(node)))


def _literal(value: object, place: ast.AST) -> ast.expr:
    """Written as a constant, -2 would bind less tightly than its name, as in `-2 ** 2`."""
    return ast.copy_location(ast.parse(repr(value), mode="eval").body, place)


class Resolver(ast.NodeTransformer, Generic[Global]):
    """Notes every name in `uses`, or in `methods`. `module.name` becomes a plain name."""

    def __init__(
        self,
        uses: Uses[Global],
        look_up: Callable[[ast.expr], Global | ast.Constant | None],
        check_import: Callable[[ast.Import | ast.ImportFrom], None],
    ) -> None:
        self.methods: dict[ast.FunctionDef, Uses[Global]] = {}
        self._uses, self._look_up, self._check_import = uses, look_up, check_import
        self._scopes: list[dict[str, Variable]] = []
        self._members: list[str] | None = None  # while directly in a class's body

    def _variable(self, name: str) -> Variable | None:
        return next((scope[name] for scope in reversed(self._scopes) if name in scope), None)

    def _note(self, node: ast.AST, name: str, stores: bool) -> ast.expr | None:
        """Returns the value to put in its place, if it names a constant."""
        if self._members is not None and (stores or name in self._members):
            self._uses.attributes.append(node)
            (self._uses.defined if stores else self._uses.read).add(name)
        elif variable := self._variable(name):
            variable.nodes.append(node)
        else:
            found = self._look_up(ast.copy_location(ast.Name(name), node))
            if isinstance(found, ast.Constant):
                return _literal(found.value, node)
            if found:
                self._uses.globals.append((node, found))
        return None

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._note(node, node.id, not isinstance(node.ctx, ast.Load)) or node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        owner = node.value
        if isinstance(owner, ast.Name) and not self._variable(owner.id):
            found = self._look_up(node)
            if isinstance(found, ast.Constant):
                return _literal(found.value, node)
            if found:
                name = ast.copy_location(ast.Name(node.attr, node.ctx), node)
                self._uses.globals.append((name, found))
                return name
        self._uses.attributes.append(node)
        self._uses.read.add(node.attr)  # also if it is stored, since that may call a property
        if isinstance(node.ctx, ast.Store):
            self._uses.defined.add(node.attr)
        self.generic_visit(node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self._uses.keywords |= {keyword.arg for keyword in node.keywords if keyword.arg}
        match node:
            case ast.Call(ast.Name(name), [_, ast.Constant(str(text)), *_]) if name in _BY_TEXT:
                self._uses.spelt.add(text)
                self._uses.read.add(text)
        return self.generic_visit(node)

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        if node.name:
            self._note(node, node.name, True)
        return self.generic_visit(node)

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> ast.AST:
        self._check_import(node)
        for alias in node.names:
            alias.asname = alias.asname or alias.name
            self._note(alias, alias.asname, True)
        return node

    visit_ImportFrom = visit_Import

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self._note(node, node.name, True)
        node.bases = [self.visit(base) for base in node.bases]
        uses, bound = self._uses, [bound_by(statement) for statement in node.body]
        for place, statement in enumerate(node.body):
            # In `size = size`, the second is still the global.
            self._members = sum(bound[: place + (not isinstance(statement, ast.Assign))], [])
            if isinstance(statement, ast.FunctionDef):
                self._uses = self.methods[statement] = Uses()
            node.body[place] = self.visit(statement)
            self._uses = uses
        self._members = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self._note(node, node.name, True)
        node.decorator_list = [self.visit(decorator) for decorator in node.decorator_list]
        members = self._enter_function(node.args, bound_by(*node.body))
        node.body = [self.visit(statement) for statement in node.body]
        self._leave(members)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        members = self._enter_function(node.args, [])
        node.body = self.visit(node.body)
        self._leave(members)
        return node

    def _visit_comprehension(self, node: _Comprehension) -> ast.AST:
        first = node.generators[0]
        outer, first.iter = self.visit(first.iter), ast.Constant(None)
        members = self._enter([], bound_by(*(loop.target for loop in node.generators)))
        self.generic_visit(node)
        self._leave(members)
        first.iter = outer
        return node

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _visit_comprehension

    def _enter_function(self, signature: ast.arguments, others: list[str]) -> list[str] | None:
        signature.defaults = [self.visit(value) for value in signature.defaults]
        signature.kw_defaults = [value and self.visit(value) for value in signature.kw_defaults]
        every = (*signature.args, signature.vararg, *signature.kwonlyargs, signature.kwarg)
        arguments = [argument for argument in every if argument]
        members = self._enter([argument.arg for argument in arguments], others)
        for argument in arguments:
            self._note(argument, argument.arg, True)
        return members

    def _enter(self, arguments: list[str], others: list[str]) -> list[str] | None:
        names, taken = dict.fromkeys(arguments + others), sum(map(len, self._scopes))
        scope = {name: Variable(name, n, name in arguments) for n, name in enumerate(names, taken)}
        self._scopes.append(scope)
        self._uses.variables += scope.values()
        members, self._members = self._members, None
        return members

    def _leave(self, members: list[str] | None) -> None:
        self._scopes.pop()
        self._members = members
