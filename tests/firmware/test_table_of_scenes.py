"""Only the table of scenes names code, and only the kernel knows about memory."""

import ast
import re
from pathlib import Path

import rollcall
import rollcall_firmware
from rollcall.store.layout import FILE_NAME
from rollcall_firmware.kernel import scenes

PACKAGES = [Path(package.__file__).parent for package in (rollcall, rollcall_firmware)]
SOURCES = {
    ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for package in PACKAGES
    for path in package.rglob("*.py")
}
OURS = re.compile(r"rollcall(_firmware)?(\.\w+)+")
TABLE = [name for name in vars(scenes).values() if isinstance(name, str) and OURS.fullmatch(name)]
TABLE = [name for name in TABLE if name not in (scenes.__name__, scenes.__package__)]


def nodes(module, kinds):
    tree = ast.parse(SOURCES[module].read_bytes())
    return [node for node in ast.walk(tree) if isinstance(node, kinds)]


def test_every_name_in_the_table_has_a_main():
    """Read, not imported: some need a board."""
    assert len(TABLE) > 30 and {*scenes.PLAYED_IN.values(), *scenes.STATE_OF.values()} < set(TABLE)
    for module in TABLE:
        body = ast.parse(SOURCES[module].read_bytes()).body
        assert "main" in [node.name for node in body if isinstance(node, ast.FunctionDef)], module


def test_only_the_table_names_our_code_in_a_string():
    """The linker follows imports, so it would leave out code that is only named."""
    tails = {module.partition(".")[2] for module in SOURCES if module.count(".") > 1}
    named = {
        (module, text)
        for module in SOURCES.keys() - {scenes.__name__}
        for text in [str(node.value) for node in nodes(module, ast.Constant)]
        if text in tails or OURS.fullmatch(text.replace("%s", "game")) and text != FILE_NAME
    }
    # That is for Mode.module(), which only the PC and the browser call.
    assert named == {("rollcall.play", "rollcall.%s.parsing")}
    callers = {m for m in SOURCES for node in nodes(m, ast.Attribute) if node.attr == "module"}
    assert callers == {"rollcall.play"}


def test_no_function_imports_our_code():
    def ours(node):
        if isinstance(node, ast.ImportFrom):
            return node.level or node.module.startswith("rollcall")
        return isinstance(node, ast.Import) and node.names[0].name.startswith("rollcall")

    found = {
        module
        for module in SOURCES
        for function in nodes(module, ast.FunctionDef)
        if any(map(ours, ast.walk(function)))
    }
    assert not found


def test_only_the_kernel_and_the_boards_handle_a_lack_of_memory():
    def swallows(handler):
        caught = ast.unparse(handler.type) if handler.type else "Exception"
        passed_on = any(isinstance(node, ast.Raise) and not node.exc for node in ast.walk(handler))
        return "MemoryError" in caught or "Exception" in caught and not passed_on

    found = {module for module in SOURCES if any(map(swallows, nodes(module, ast.ExceptHandler)))}
    assert {module.split(".")[1] for module in found} == {"kernel", "boards"}
