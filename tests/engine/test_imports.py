"""A board has all that its code imports."""

import ast
from pathlib import Path

import pytest

from rollcall_host.linker.stripping import strip

ROOT = Path(__file__).parents[2]
# What CircuitPython on a Pico and MicroPython both have built in, without I/O.
ENGINE_MAY_IMPORT = {"array", "binascii", "json", "struct", "rollcall"}
# Devices that the simulator lacks. Only boards/pico may reach for them.
DEVICES = {"busio", "digitalio", "keypad", "microcontroller", "storage", "supervisor", "usb_cdc"}


def imported(source):
    """The top-level names that are imported as the code runs, rather than for a type checker."""
    names = set()
    for node in ast.walk(strip(ast.parse(source))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names.add(node.module)
    return {name.split(".")[0] for name in names}


def sources(folder):
    paths = sorted((ROOT / folder).rglob("*.py"))
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(ROOT)))


def test_the_check_sees_an_import_wherever_it_is():
    source = "import os.path\ndef f():\n from typing import Any\nif TYPE_CHECKING:\n import abc\n"
    assert imported(source) == {"os", "typing"}


@sources("shared")
def test_the_engine_imports_only_what_a_board_has_built_in(path):
    assert imported(path.read_text(encoding="utf-8")) <= ENGINE_MAY_IMPORT


@sources("firmware/rollcall_firmware")
def test_the_firmware_knows_no_host_and_only_pico_knows_devices(path):
    forbidden = {"rollcall_host"} | (set() if "pico" in path.relative_to(ROOT).parts else DEVICES)
    assert not imported(path.read_text(encoding="utf-8")) & forbidden
