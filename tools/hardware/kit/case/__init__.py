"""The case: gives case.scad the board's numbers, and has OpenSCAD export each part."""

import json
import re
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from .. import FOLDER
from ..layout import PRINTED
from ..programs import run
from .numbers import numbers

SOURCE = FOLDER / "case" / "case.scad"


def _export(source: Path, folder: Path, name: str) -> dict[str, Any]:
    """Returns how the part was laid on the bed."""
    options = ("--hardwarnings", "--export-format", "binstl", "-D", f'part="{name}"')
    said = run("openscad", *options, "-o", folder / f"{name}.stl", source)
    z, flipped = json.loads(re.findall(r"ECHO: pose = (.*)", said)[0])
    return {"z": z, "flipped": flipped}


def make(folder: Path) -> None:
    (folder / "board.scad").write_text(numbers(), encoding="utf-8", newline="\n")
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(2) as pool:
        shutil.copy(folder / "board.scad", scratch)
        source = Path(shutil.copy(SOURCE, scratch))
        poses = dict(zip(PRINTED, pool.map(partial(_export, source, folder), PRINTED), strict=True))
    (folder / "poses.json").write_text(json.dumps(poses, indent=2) + "\n", "utf-8", newline="\n")
