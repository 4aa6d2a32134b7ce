"""Runs KiCad 9: draws the board, checks it, and exports what a board house needs."""

import json
import os
import re
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from .. import BUILD
from ..programs import run

LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.SilkS,B.SilkS,Edge.Cuts"
_DATE = re.compile(r"^.*(CreationDate|Created by KiCad|DRILL file|<title>SVG Image).*\n", re.M)


def draw(folder: Path, plan: dict[str, Any]) -> None:
    if not (version := run("kicad-cli", "version").strip()).startswith("9."):
        raise ValueError(f"The board is drawn with KiCad 9, and this is KiCad {version}.")
    python = os.environ.get("KICAD_PYTHON", "/usr/bin/python3")
    script = Path(__file__).with_name("draw_in_kicad.py")
    run(python, "-I", script, folder / f"{BUILD}.kicad_pcb", given=json.dumps(plan))


def faults(folder: Path) -> list[str]:
    """All that the electrical and design rule checks report, warnings too."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "report.json")

        def report(*command: str | Path) -> Any:
            run("kicad-cli", *command, "--severity-all", "--format", "json", "-o", path)
            return json.loads(path.read_text(encoding="utf-8"))

        electrical = report("sch", "erc", folder / f"{BUILD}.kicad_sch")
        design = report("pcb", "drc", folder / f"{BUILD}.kicad_pcb", "--schematic-parity")
    found = [fault for sheet in electrical["sheets"] for fault in sheet["violations"]]
    found += design["violations"] + design["unconnected_items"] + design["schematic_parity"]
    return [
        f"{fault['description']}: {'; '.join(item['description'] for item in fault['items'])}"
        for fault in found
    ]


def export(folder: Path) -> None:
    board, gerbers = folder / f"{BUILD}.kicad_pcb", folder / "gerbers"
    plain = ("--no-x2", "--subtract-soldermask", "--use-drill-file-origin")
    run("kicad-cli", "pcb", "export", "gerbers", board, "-l", LAYERS, *plain, "-o", f"{gerbers}/")
    drill = ("--drill-origin", "plot", "--excellon-separate-th")
    run("kicad-cli", "pcb", "export", "drill", board, *drill, "-o", f"{gerbers}/")
    (gerbers / f"{BUILD}-job.gbrjob").unlink()
    run("kicad-cli", "sch", "export", "svg", folder / f"{BUILD}.kicad_sch", "-o", folder)
    schematic = (folder / f"{BUILD}.svg").rename(folder / "schematic.svg")
    for path in (*gerbers.iterdir(), schematic):  # without the date, which would change each time
        path.write_text(_DATE.sub("", path.read_text(encoding="utf-8")), "utf-8", newline="\n")
    with zipfile.ZipFile(folder / f"{BUILD}-gerbers.zip", "w") as archive:
        for path in sorted(gerbers.iterdir()):
            archive.writestr(zipfile.ZipInfo(path.name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    (folder / f"{BUILD}.kicad_prl").unlink(missing_ok=True)  # KiCad's memory of its window
