"""Programs of the tests' own, which use the engine on a board that has no firmware."""

import ast
import tempfile
from pathlib import Path

from rollcall_host.device.payload import data_files
from rollcall_host.linker import bytecode
from rollcall_host.linker.program import link_script
from rollcall_host.linker.sources import origin
from rollcall_host.linker.stripping import strip
from tests.board.harness import Pico, flash_with


def printed_by(program: Path) -> list[str]:
    """What a program prints, once it is linked as the firmware is."""
    with tempfile.TemporaryDirectory() as drive:
        linked = bytecode.compiled(link_script(program).source, "program.mpy", True)
        Path(drive, "program.mpy").write_bytes(linked)
        Path(drive, "table.bin").write_bytes(data_files()["table.bin"].read_bytes())
        Path(drive, "code.py").write_text("import program\n")
        flash = flash_with(drive)
    with Pico(flash, display=None) as pico:
        pico.run_until("code.py output:\n")
        output = pico.run_until("\nCode done running", timeout_ms=60_000)
    assert "Traceback" not in output, output
    return output.removesuffix("Code done running").strip().splitlines()


def compile_into(drive: Path, package: str) -> None:
    """A package of the engine's, a file for each module and with every name as it is."""
    engine = origin("rollcall").parent
    for source in (engine / "__init__.py", *(engine / package).rglob("*.py")):
        path = drive / "lib/rollcall" / source.relative_to(engine).with_suffix(".mpy")
        path.parent.mkdir(parents=True, exist_ok=True)
        text = ast.unparse(strip(ast.parse(source.read_bytes())))
        path.write_bytes(bytecode.compiled(text, path.name, True))
