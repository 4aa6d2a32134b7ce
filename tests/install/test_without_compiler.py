"""Windows on ARM has no mpy-cross."""

import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

PROGRAM = """
import importlib, sys
sys.modules["mpy_cross"] = None
from rollcall_host import cli
for name in cli.COMMANDS:
    importlib.import_module(f"rollcall_host.commands.{name}_command")
import rollcall_host.simulator.window
sys.exit(cli.main(sys.argv[1:]))
"""


def without_it(*arguments):
    command = [sys.executable, "-c", PROGRAM, *arguments]
    return subprocess.run(command, input="score chance\n", capture_output=True, text=True)


def test_it_is_not_asked_for_there_and_install_names_it(tmp_path):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    wanted = next(it for it in map(Requirement, project["dependencies"]) if it.name == "mpy-cross")
    systems = ("win32", "ARM64"), ("win32", "AMD64"), ("darwin", "arm64"), ("linux", "aarch64")
    asked = [wanted.marker.evaluate({"sys_platform": a, "platform_machine": b}) for a, b in systems]
    assert asked == [False, True, True, True]
    refused = without_it("install", tmp_path, "--board", "pico-tft")
    assert refused.returncode == 1 and f"pip install mpy-cross{wanted.specifier}" in refused.stderr
    assert not list(tmp_path.iterdir())


def test_playing_does_not_need_it(tmp_path):
    played = without_it("play", "--text", "--mode", "practice", "--data-dir", tmp_path)
    assert "in Chance" in played.stdout, played.stderr
