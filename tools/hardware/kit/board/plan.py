"""Everything on the board as plain data, for draw_in_kicad.py."""

from typing import Any

from .. import layout
from ..nets import GROUND, Pin
from . import router, silkscreen
from .project import HOLE, LIBRARY, identity
from .schematic import value_of


def _footprint(part: layout.Placed, nets: dict[Pin, str]) -> dict[str, Any]:
    def net(number: str, name: str) -> str:
        alone = f"unconnected-({part.reference}-{name}-Pad{number})"  # as KiCad names it
        return nets.get((part.reference, number), alone)

    return {
        "kind": part.kind.name,
        "at": (part.x, part.y),
        "turn": part.turn,
        "behind": part.behind,
        "symbol": identity(part.reference),
        "fields": {
            "Reference": part.reference,
            "Value": value_of(part),
            "Maker": part.kind.maker,
            "MPN": part.kind.number,
        },
        "nets": {pad.number: net(pad.number, pad.name) for pad in part.kind.pads if pad.number},
    }


def plan_for(nets: dict[Pin, str]) -> dict[str, Any]:
    routes = router.route(nets)
    holes = [
        {"kind": HOLE.name, "at": at, "fields": {"Reference": f"H{number}"}, "nets": {}}
        for number, at in enumerate(layout.SCREWS, 1)
    ]
    return {
        "library": LIBRARY,
        "revision": silkscreen.REVISION,
        "outline": (layout.WIDTH, layout.HEIGHT, layout.CORNER),
        "thickness": layout.THICKNESS,
        "footprints": [_footprint(part, nets) for part in layout.PLACED] + holes,
        "tracks": [track._asdict() for track in routes.tracks],
        "vias": [via._asdict() for via in routes.vias],
        "via": (router.VIA, router.VIA_DRILL),
        "pour": GROUND,
        "texts": [text._asdict() | {"behind": behind} for text, behind in silkscreen.texts()],
    }
