"""The KiCad project's files, but for the board itself: schematic, libraries and rules."""

import json
import uuid
from itertools import pairwise

from ...templating import templates_beside
from .. import BUILD, layout
from ..nets import Pin
from ..shapes import Kind, Point, frame
from . import router, silkscreen
from .schematic import arrange
from .symbols import GRID, SYMBOLS

LIBRARY = "rollcall"
HOLE = Kind("Hole", "Screw hole", "", "", (), ())
# In millimetres, and looser than the cheapest two-layer services ask.
RULES = {
    "min_clearance": 0.2,
    "min_track_width": 0.25,
    "min_via_diameter": 0.8,
    "min_via_annular_width": 0.2,
    "min_through_hole_diameter": 0.4,
    "min_hole_clearance": 0.3,
    "min_hole_to_hole": 0.5,
    "min_copper_edge_clearance": 0.5,
    "min_silk_clearance": 0.1,
    "min_text_height": 1.0,
    "min_text_thickness": 0.15,
}


def identity(name: str) -> str:
    """The same each time, so that a remade file differs only where the design does."""
    return str(uuid.uuid5(uuid.NAMESPACE_OID, f"rollcall {name}"))


def _number(value: float) -> str:
    return f"{round(value, 4) + 0:g}"


_TEMPLATES = templates_beside(__file__)
_TEMPLATES.globals |= {"identity": identity, "pairwise": pairwise, "symbols": SYMBOLS}
_TEMPLATES.globals |= {"library": LIBRARY, "project": BUILD, "revision": silkscreen.REVISION}
_TEMPLATES.filters |= {
    "grid": lambda at: f"{_number(at[0] * GRID)} {_number(at[1] * GRID)}",
    "y_down": lambda at: f"{_number(at[0])} {_number(-at[1])}",
}


def _courtyard(kind: Kind) -> list[Point]:
    """A box round the part and its pads, which KiCad keeps other parts out of."""
    points = [*kind.outline.corners]
    for pad in kind.pads:
        points += [(pad.x + way * pad.size / 2, pad.y + way * pad.size / 2) for way in (-1, 1)]
    xs, ys = zip(*points, strict=True)
    return frame(min(xs) - 0.1, min(ys) - 0.1, max(xs) + 0.1, max(ys) + 0.1)


def _library_table(table: str, path: str) -> str:
    entry = f'(lib (name "{LIBRARY}") (type "KiCad") (uri "${{KIPRJMOD}}/{path}"))'
    return f"({table}\n  (version 7)\n  {entry}\n)\n"


def _settings() -> str:
    default = {"name": "Default", "clearance": RULES["min_clearance"], "track_width": router.SIGNAL}
    default |= {"via_diameter": router.VIA, "via_drill": router.VIA_DRILL}
    default |= {"wire_width": 6, "bus_width": 12}  # in the schematic, in thousandths of an inch
    stricter = ("missing_courtyard", "pth_inside_courtyard", "npth_inside_courtyard")
    design = {"rules": RULES, "rule_severities": dict.fromkeys(stricter, "error")}
    settings = {
        "meta": {"filename": f"{BUILD}.kicad_pro", "version": 3},
        "board": {"design_settings": design | {"meta": {"version": 2}}},
        "net_settings": {"classes": [default], "meta": {"version": 4}},
    }
    return json.dumps(settings, indent=2) + "\n"


def files_for(nets: dict[Pin, str]) -> dict[str, str]:
    files = {
        f"{BUILD}.kicad_pro": _settings(),
        f"{BUILD}.kicad_sch": _TEMPLATES.get_template("schematic.jinja").render(
            sheet=arrange(nets)
        ),
        f"{LIBRARY}.kicad_sym": _TEMPLATES.get_template("library.jinja").render(),
        "sym-lib-table": _library_table("sym_lib_table", f"{LIBRARY}.kicad_sym"),
        "fp-lib-table": _library_table("fp_lib_table", f"{LIBRARY}.pretty"),
    }
    footprint = _TEMPLATES.get_template("footprint.jinja")
    for kind in (part.kind for part in layout.PLACED):
        text = footprint.render(kind=kind, courtyard=_courtyard(kind), hole=None)
        files[f"{LIBRARY}.pretty/{kind.name}.kicad_mod"] = text
    reach = layout.POST / 2
    files[f"{LIBRARY}.pretty/{HOLE.name}.kicad_mod"] = footprint.render(
        kind=HOLE, courtyard=frame(-reach, -reach, reach, reach), hole=layout.SCREW_HOLE
    )
    return files
