"""The circuit board: a KiCad project, and its Gerbers."""

from pathlib import Path

from rollcall_host.builds import wiring_of

from .. import BUILD
from ..nets import nets_of
from . import faces, kicad, project
from .plan import plan_for


def make(folder: Path) -> None:
    nets = nets_of(wiring_of(BUILD))
    for name, text in project.files_for(nets).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
    kicad.draw(folder, plan_for(nets))
    if faults := kicad.faults(folder):
        raise ValueError("\n  ".join(["KiCad's checks fail:", *faults]))
    faces.draw(folder)
    kicad.export(folder)
