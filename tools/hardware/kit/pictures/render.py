"""Photographs a scene with Mitsuba, and labels it."""

from pathlib import Path
from typing import Any

import mitsuba as mi
import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFont

from .. import FOLDER, layout, parts
from .scenes import Item, Scene

mi.set_variant("scalar_rgb")

Points = NDArray[np.float64]
_PAINTS = {
    "shell": "#4a80a8",
    "cream": "#ddd5c2",
    "amber": "#ffab1a",
    "black": "#303034",
    "glass": "#101014",
    "metal": "#b9bcc2",
    "white": "#f0f0f0",
    "green": "#2f9150",
    "blue": "#2363b8",
    "red": "#c8322b",
    "tan": "#d6b788",
    "yellow": "#e5b52e",
    "copper": "#c4803f",
    "board": "#8c8a55",
}
_FIELD = 22  # of view, in degrees across the picture
_SAMPLES = 36
_MATT = 0.55  # darkens every surface, since the sky must be bright enough to come out white


def _linear(levels: Any) -> Any:
    return (np.asarray(levels, np.float32) / 255) ** 2.2


def _texture(path: Path, strength: float = _MATT) -> dict[str, Any]:
    levels = _linear(Image.open(path).convert("RGB"))
    return {"type": "bitmap", "bitmap": mi.Bitmap(strength * levels)}


def _mesh(points: Points, faces: Any, paint: dict[str, Any], map_to: Points | None = None) -> Any:
    properties = mi.Properties()
    properties["bsdf"] = mi.load_dict({"type": "diffuse", "reflectance": paint})
    mesh = mi.Mesh("", len(points), len(faces), properties, False, map_to is not None)
    values = mi.traverse(mesh)
    values["vertex_positions"] = points.astype(np.float32).ravel()
    values["faces"] = faces.astype(np.uint32).ravel()
    if map_to is not None:
        values["vertex_texcoords"] = map_to.astype(np.float32).ravel()
    values.update()
    return mesh


def _shown(points: Points, item: Item, scene: Scene) -> Points:
    """Where points are in the picture's world, in which the side that is seen is up."""
    turn = (-1, 1, -1) if scene.behind else (1, 1, 1)
    return points * turn + (0, item.slide, item.lift)


def _points(solid: Manifold) -> Points:
    return np.array(solid.to_mesh().vert_properties[:, :3], np.float64)


def _shapes(item: Item, scene: Scene) -> list[Any]:
    shapes = []
    for colour, solid in item.solids:
        points, faces = _points(solid), np.array(solid.to_mesh().tri_verts)
        shown = _shown(points, item, scene)
        if colour == "board":
            for name, z, way in (("front", 0, 1), ("back", -layout.THICKNESS, -1)):
                flat = np.isclose(points[faces, 2], z).all(axis=1)
                map_to = points[:, :2] / (way * layout.WIDTH, -layout.HEIGHT) + 0.5
                shapes.append(
                    _mesh(shown, faces[flat], _texture(FOLDER / f"pcb/{name}.png"), map_to)
                )
                faces = faces[~flat]
        paint = (_MATT * _linear(ImageColor.getrgb(_PAINTS[colour]))).tolist()
        shapes.append(_mesh(shown, faces, {"type": "rgb", "value": paint}))
    return shapes


def _display(screen: Path) -> dict[str, Any]:
    z = parts.DISPLAY.block("glass").top + 0.01
    width, height = parts.PICTURE
    place = mi.ScalarTransform4f().translate([*layout.PICTURE, z]).scale([width / 2, height / 2, 1])
    glow = _texture(screen, 1) | {"to_uv": mi.ScalarTransform3f().scale([1, -1])}
    return {"type": "rectangle", "to_world": place, "emitter": {"type": "area", "radiance": glow}}


class _Camera:
    """Placed so that all the points just fit."""

    def __init__(self, scene: Scene, points: Points) -> None:
        bearing, elevation = np.radians([scene.bearing, scene.elevation])
        self.right = np.array([np.cos(bearing), np.sin(bearing), 0])
        level = np.array([np.sin(bearing), -np.cos(bearing), 0])
        self.back = level * np.cos(elevation) + (0, 0, np.sin(elevation))
        self.up = np.cross(self.back, self.right)
        self.size = np.array(scene.size)
        self.focus = scene.size[0] / 2 / np.tan(np.radians(_FIELD / 2))  # in pixels
        target, distance = points.mean(axis=0), 400.0
        for _ in range(8):  # centre and fit, until perspective has settled
            self.eye = target + distance * self.back
            seen = self.pixels(points)
            right, down = ((seen.min(0) + seen.max(0) - self.size) / 2) * distance / self.focus
            target = target + right * self.right - down * self.up
            distance *= (np.ptp(seen, axis=0) / self.size).max() / 0.9

    def pixels(self, points: Points) -> Points:
        away = (points - self.eye) @ np.array([self.right, -self.up, -self.back]).T
        return np.asarray(away[:, :2] / away[:, 2:] * self.focus + self.size / 2)

    def sensor(self) -> dict[str, Any]:
        place = mi.ScalarTransform4f().look_at(self.eye, self.eye - self.back, self.up)
        width, height = map(int, self.size)
        film = {"type": "hdrfilm", "width": width, "height": height}
        return {
            "type": "perspective",
            "fov": _FIELD,
            "to_world": place,
            "film": film | {"rfilter": {"type": "box"}},
            "sampler": {"type": "multijitter", "sample_count": _SAMPLES},
        }


def _label(picture: Image.Image, words: str, outline: Points) -> None:
    """Writes above the thing whose pixels these are. A short name goes beside it, inwards."""
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(19)
    (x, y), (width, height) = (outline.min(0) + outline.max(0)) / 2, np.ptp(outline, axis=0)
    reach = (width + font.getlength(words)) / 2 + 14
    beside = x + np.copysign(reach, picture.width / 2 - x), y
    at = beside if len(words) <= 3 else (x, max(y - height / 2 - 16, 16))
    left, top, right, bottom = draw.textbbox(at, words, font, "mm")
    draw.rounded_rectangle((left - 7, top - 5, right + 7, bottom + 5), 6, "#ffe27a", "black")
    draw.text(at, words, "black", font, "mm")


def photograph(scene: Scene, screen: Path) -> Image.Image:
    clouds = [
        _shown(np.vstack([_points(solid) for _, solid in item.solids]), item, scene)
        for item in scene.items
    ]
    camera = _Camera(scene, np.vstack(clouds))
    shapes = [shape for item in scene.items for shape in _shapes(item, scene)]
    shapes += [_display(screen)] if scene.lit else []
    world = {
        "type": "scene",
        "integrator": {"type": "path", "max_depth": 3},
        "sensor": camera.sensor(),
        "sky": {"type": "constant", "radiance": 1.0},
        "sun": {"type": "directional", "direction": [0.55, 0.25, -1], "irradiance": 3.9},
        **{f"shape {index}": shape for index, shape in enumerate(shapes)},
    }
    light = np.array(mi.render(mi.load_dict(world)))
    picture = Image.fromarray((light.clip(0, 1) ** (1 / 2.2) * 255).round().astype(np.uint8))
    for item, cloud in zip(scene.items, clouds, strict=True):
        if item.label:
            _label(picture, item.label, camera.pixels(cloud))
    return picture
