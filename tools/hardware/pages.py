"""The text files at the top of a build's folder."""

from rollcall_host.builds import build_names, wiring_of

from . import diagram, kit
from .circuit import PICO, sheets
from .face import HOLE, face_of
from .kit import layout, parts, shopping
from .templating import templates_beside

_TEMPLATES = templates_beside(__file__)


def wired_builds() -> list[str]:
    """Those that a maker wires up, with five buttons. The others are bought ready-made."""
    return [name for name in build_names() if wiring_of(name).values["BUTTONS"] == "five"]


def files_for(build: str) -> dict[str, str]:
    """Contents by name. Raises ValueError for a pin map that a Pico can't have."""
    wiring = wiring_of(build)
    if wiring.faults:
        raise ValueError(" ".join(wiring.faults))
    circuit = sheets(wiring)
    facts = {
        "build": build,
        "tft": wiring.values["DISPLAY"] == "st7789",
        "sheets": circuit,
        "face": face_of(wiring.values["DISPLAY"]),
        "shortcuts": [name.title() for name in ("SCORE", "ROLL") if name in wiring.pins],
        "PICO": PICO,
        "HOLE": HOLE,
    }
    files = {f"{name}.yml": diagram.describe(sheet) for name, sheet in circuit.items()}
    for name in ("breadboard.md", "pocket.md", "face.svg"):
        files[name] = _TEMPLATES.get_template(f"{name}.jinja").render(facts)
    if build == kit.BUILD:
        page = _TEMPLATES.get_template("assembly.md.jinja")
        files["assembly.md"] = page.render(
            build=build, shopping=shopping.lines(), layout=layout, parts=parts
        )
        files["parts.csv"] = shopping.as_csv()
    return files
