"""Pictures of the bare board's two sides, as a board house would send it."""

import io
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from .. import BUILD, layout
from ..programs import run

_SIZE = round(layout.WIDTH * 12), round(layout.HEIGHT * 12)
_BARE = "#0c4a26"
_INKS = {"Cu": "#17713a", "SilkS": "#ffffff", "Mask": "#d8d2b8"}  # the mask's openings are pads


def _inked(board: Path, layer: str, mirrored: bool) -> Image.Image:
    """White where the layer has something."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "layer.svg")
        options = ["--mode-single", "--black-and-white", "--exclude-drawing-sheet"]
        options += ["--page-size-mode", "2", "-l", layer, *(["--mirror"] if mirrored else [])]
        run("kicad-cli", "pcb", "export", "svg", board, *options, "-o", path)
        drawn = pygame.image.load_sized_svg(io.BytesIO(path.read_bytes()), _SIZE)
    paper = pygame.Surface(drawn.get_size())
    paper.fill("white")
    paper.blit(drawn)
    picture = Image.frombytes("RGB", paper.get_size(), pygame.image.tobytes(paper, "RGB"))
    return picture.convert("L").point(lambda level: 255 - level).resize(_SIZE)


def draw(folder: Path) -> None:
    for name, side in (("front", "F"), ("back", "B")):
        face = Image.new("RGB", _SIZE, _BARE)
        for layer, ink in _INKS.items():
            mask = _inked(folder / f"{BUILD}.kicad_pcb", f"{side}.{layer}", name == "back")
            face.paste(ink, mask=mask)
        face.quantize(32).save(folder / f"{name}.png", optimize=True)
