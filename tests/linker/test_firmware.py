"""What must hold of the linked firmware as a whole, however it is divided into files."""

import ast
import os
import subprocess
import sys
import zlib
from collections import Counter

from rollcall_host.device.payload import lasting_names, payload
from rollcall_host.linker import bytecode
from rollcall_host.linker.firmware import FOLDER, FOR_GOOD, firmware, in_table
from rollcall_host.linker.program import file_name
from rollcall_host.linker.stripping import starts
from tests.linker.circuitpython import Chip
from tests.linker.handheld import Handheld

MOST_NAMES = 1220
_CHECKSUM = """
import zlib
from rollcall_host.linker.firmware import firmware
print(zlib.crc32(repr(firmware().files).encode()))
"""


def test_another_process_links_it_alike():
    """`doctor` and `trace` link it again, and take the result for what is on the board."""
    seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = os.environ | {"PYTHONHASHSEED": seed}
    theirs = subprocess.check_output([sys.executable, "-c", _CHECKSUM], env=environment)
    assert int(theirs) == zlib.crc32(repr(firmware().files).encode())


def test_no_scene_loads_a_definition_twice():
    """Two copies of a class would be two classes, and two of a table would drift apart."""
    definitions = {file.name: file.definitions for file in firmware()._placed}
    for scene in map(file_name, in_table()):
        importer = Handheld(Chip("pico-oled")).importer
        module = importer.load(scene)
        files = [load.file for load in importer.alive()]
        counts = Counter(it for file in files for it in definitions[file])
        assert callable(module.main) and scene in files
        assert [it.symbols[0].name for it, count in counts.items() if count > 1] == [], scene


def test_the_names_that_a_board_holds_for_good_are_few():
    code = {name: payload()[f"{FOLDER}/{name}.mpy"] for name in firmware().files}
    assert len(lasting_names(code)) < MOST_NAMES


def test_the_compiler_gets_each_statement_on_the_line_that_trace_expects():
    for name, file in firmware().files.items():
        source = file.source if name in FOR_GOOD else bytecode._padded(file.source)
        compiled = ast.parse(bytecode._with_bare_tuples(source))
        assert list(starts(compiled)) == list(starts(ast.parse(file.source))), name
