"""The renderer."""

import numpy as np
from PIL import Image

from tools.hardware.kit.pictures import photograph, scenes


def test_the_display_shows_the_screen_the_right_way_round(tmp_path):
    screen = Image.new("RGB", (320, 240), (0, 255, 0))
    screen.paste((255, 0, 255), (0, 0, 160, 120))
    screen.save(tmp_path / "screen.png")
    scene = scenes()["handheld"]._replace(size=(120, 120))
    pixels = np.array(photograph(scene, tmp_path / "screen.png"), int)
    corner, rest = (
        np.argwhere(abs(pixels - colour).sum(axis=2) < 60)
        for colour in ((255, 0, 255), (0, 255, 0))
    )
    assert len(corner) > 100 and len(rest) > 300
    assert (corner.mean(axis=0) < rest.mean(axis=0)).all()  # above, and to the left
