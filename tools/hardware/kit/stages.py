"""Which files are made from what, and whether they are up to date.

Making them needs KiCad, OpenSCAD and more. Telling that they are stale must need none of those,
so each folder's made.json holds a digest of what went in, and of each file that came out.
"""

import hashlib
import importlib
import json
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from rollcall_host.builds import ROOT, wiring_of

from . import BUILD, FOLDER, layout
from .nets import nets_of

SCREEN = ROOT / "tests/firmware/screens" / BUILD / "play.png"
_CODE = Path(__file__).parent
_NUMBERS = ("shapes.py", "parts.py", "layout.py")
_RECORD = "made.json"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _files(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path for path in found if "__pycache__" not in path.parts)


@dataclass(frozen=True)
class Stage:
    package: str  # whose `make` fills a folder
    folder: Path
    reads: tuple[Path, ...] = ()  # besides that package and the numbers
    wired: bool = False  # it depends on the pin map

    def _inputs(self) -> str:
        paths = [*(_CODE / name for name in _NUMBERS), *_files(_CODE / self.package), *self.reads]
        nets = sorted(nets_of(wiring_of(BUILD)).items()) if self.wired else []
        digests = sorted(_digest(path.read_bytes()) for path in paths)
        return _digest(repr((digests, nets, layout.DIE_PITCH)).encode())

    def _record(self) -> tuple[str, dict[str, str]]:
        path = self.folder / _RECORD
        record = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
        return record.get("from", ""), record.get("files", {})

    def edited(self) -> list[Path]:
        """The files that someone has changed since they were made."""
        made = {self.folder / name: digest for name, digest in self._record()[1].items()}
        return [path for path in made if path.exists() and _digest(path.read_bytes()) != made[path]]

    def faults(self) -> list[str]:
        inputs, files = self._record()
        faults = [f"{path.name} has been edited" for path in self.edited()]
        faults += [f"{name} is missing" for name in files if not (self.folder / name).exists()]
        if inputs != self._inputs():
            faults.append(f"what {self.folder.name}/ is made from has changed")
        return faults

    def make(self) -> None:
        """Leaves the folder as it was if that fails."""
        maker = importlib.import_module(f"{__package__}.{self.package}")
        with tempfile.TemporaryDirectory() as scratch:
            made = Path(scratch)
            maker.make(made)
            files = {p.relative_to(made).as_posix(): _digest(p.read_bytes()) for p in _files(made)}
            for name in self._record()[1]:
                (self.folder / name).unlink(missing_ok=True)
            shutil.copytree(made, self.folder, dirs_exist_ok=True)
        record = json.dumps({"version": 1, "from": self._inputs(), "files": files}, indent=2)
        (self.folder / _RECORD).write_text(record + "\n", encoding="utf-8", newline="\n")


_PCB, _CASE = FOLDER / "pcb", FOLDER / "case"
_PHOTOGRAPHED = (
    SCREEN,
    _CODE / "solids.py",
    *(_PCB / name for name in ("front.png", "back.png")),
    *(_CASE / f"{name}.stl" for name in layout.PRINTED),
)
# In the order that they are made.
STAGES = {
    "pcb": Stage("board", _PCB, wired=True),
    "case": Stage("case", _CASE, (_CASE / "case.scad",)),
    "paper": Stage("paper", FOLDER / "paper"),
    "pictures": Stage("pictures", FOLDER / "pictures", _PHOTOGRAPHED),
}
