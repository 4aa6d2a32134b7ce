"""The renderings, made from the STL files and the board's own artwork."""

from pathlib import Path

from ..stages import SCREEN
from .render import photograph
from .scenes import scenes


def make(folder: Path) -> None:
    for name, scene in scenes().items():
        photograph(scene, SCREEN).save(folder / f"{name}.jpg", quality=88, subsampling=0)
