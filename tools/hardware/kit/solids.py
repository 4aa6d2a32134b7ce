"""The whole handheld as solids, in layout.py's frame. The pictures and the checks both use it."""

import json
from functools import cache

import numpy as np
import trimesh
from manifold3d import CrossSection, Manifold, Mesh, OpType

from . import FOLDER, layout, parts
from .layout import BY_NAME, Placed
from .shapes import Block

SIDES = 24  # of a circle
Coloured = list[tuple[str, Manifold]]


def union(solids: list[Manifold]) -> Manifold:
    return Manifold.batch_boolean(solids, OpType.Add)


def whole(coloured: Coloured) -> Manifold:
    return union([solid for _, solid in coloured])


def solid_of(block: Block) -> Manifold:
    x, y = block.width / 2 - block.radius, block.depth / 2 - block.radius
    if block.radius:
        corner = CrossSection.circle(block.radius, SIDES)
        shape = CrossSection.batch_hull(
            [corner.translate((i, j)) for i in (-x, x) for j in (-y, y)]
        )
    else:
        shape = CrossSection.square((block.width, block.depth), True)
    return shape.extrude(block.top - block.bottom).translate((block.x, block.y, block.bottom))


def rod(x: float, y: float, across: float, bottom: float, top: float) -> Manifold:
    return solid_of(Block("", "", x, y, across, across, bottom, top, across / 2))


def board() -> Manifold:
    size = layout.WIDTH, layout.HEIGHT, -layout.THICKNESS, 0, layout.CORNER
    holes = [(x, y, layout.SCREW_HOLE) for x, y in layout.SCREWS]
    holes += [(pad.x, pad.y, pad.drill) for part in layout.PLACED for pad in part.pads]
    return solid_of(Block("", "", 0, 0, *size)) - union([rod(*hole, -5, 5) for hole in holes])


def body(part: Placed) -> Coloured:
    """A part with its leads, trimmed."""
    coloured = [(block.colour, solid_of(part.put(block))) for block in part.kind.blocks]
    if part.kind is parts.DISPLAY:
        holes = union([rod(x, y, parts.DISPLAY_HOLE, 0, 9) for x, y in layout.SPACERS])
        coloured[0] = coloured[0][0], coloured[0][1] - holes
    tip = -layout.THICKNESS - parts.LEAD
    leads = (Block("", "", pad.x, pad.y, 0.6, 0.6, tip, 0, 0.3) for pad in part.kind.pads)
    return coloured + [("metal", solid_of(part.put(lead))) for lead in leads]


def solder(part: Placed) -> Coloured:
    """Its joints, on the other side of the board."""
    face, way = (0, 1) if part.behind else (-layout.THICKNESS, -1)
    cones = ((pad, Manifold.cylinder(1.2, pad.size / 2, 0.35, 12)) for pad in part.pads)
    return [
        ("metal", cone.scale((1, 1, way)).translate((pad.x, pad.y, face))) for pad, cone in cones
    ]


def cells() -> Coloured:
    holder, (length, across) = BY_NAME["Battery"], parts.CELL
    cell = rod(0, 0, across, -length / 2, length / 2).rotate((0, 90, 0))
    z = -layout.THICKNESS - parts.CELL_AXIS
    return [("copper", cell.translate((*holder.point(0, y), z))) for y in parts.CELL_ROWS]


def speaker() -> Coloured:
    x, y = layout.SPEAKER
    low = layout.ROOM_IN_FRONT - parts.SPEAKER.height
    block = parts.SPEAKER.outline._replace(x=x, y=y, bottom=low, top=layout.ROOM_IN_FRONT)
    return [(block.colour, solid_of(block))]


def screws() -> Coloured:
    """Each with its head just under the back's face."""
    head = Manifold.cylinder(parts.SCREW_HEAD / 2 - 1.5, parts.SCREW_HEAD / 2, 1.5, SIDES)
    socket = Manifold.cylinder(1, 1.2, 1.2, 6)
    screw = head + rod(0, 0, 3, 0, parts.SCREW_LENGTH) - socket
    z = printed("back")[0].bounding_box()[2] + 0.3
    return [("metal", screw.translate((x, y, z))) for x, y in layout.SCREWS]


@cache
def on_the_bed(name: str) -> Manifold:
    mesh = trimesh.load_mesh(FOLDER / "case" / f"{name}.stl")
    return Manifold(Mesh(np.array(mesh.vertices, np.float32), np.array(mesh.faces, np.uint32)))


def printed(name: str) -> list[Manifold]:
    """Each copy of a printed part, from its STL file, in its place. A cap is fully out."""
    pose = json.loads((FOLDER / "case" / "poses.json").read_text(encoding="utf-8"))[name]
    upright = on_the_bed(name).rotate((0, 180 if pose["flipped"] else 0, 0))
    return [upright.translate((x, y, pose["z"])) for x, y in layout.PRINTED[name]]
