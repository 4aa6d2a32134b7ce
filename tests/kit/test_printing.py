"""Each committed STL file is a closed solid that prints as it lies, with no supports."""

import numpy as np
import pytest
import trimesh
from manifold3d import JoinType

from tools.hardware.kit import FOLDER, layout
from tools.hardware.kit.programs import run
from tools.hardware.kit.solids import on_the_bed

LAYER = 0.2
BRIDGE = 1.6  # the widest gap that a layer may span, as over an engraved letter
each_part = pytest.mark.parametrize("name", layout.PRINTED)


def unsupported(solid):
    """The greatest area in one layer that leans out by over 45°, and is no short bridge."""
    heights = np.arange(LAYER / 2 + 0.003, solid.bounding_box()[5], LAYER)
    layers = [solid.slice(z) for z in heights]
    areas = []
    for below, layer in zip(layers, layers[1:], strict=False):
        bridged = below.offset(BRIDGE / 2, JoinType.Round).offset(-BRIDGE / 2, JoinType.Round)
        areas.append((layer - (below + bridged).offset(LAYER + 0.02, JoinType.Round)).area())
    return max(areas)


def sliced(stl, tmp_path):
    """The G-code, with the slicer free to add supports wherever it thinks them needed."""
    gcode = tmp_path / "part.gcode"
    options = ["--layer-height", str(LAYER), "--first-layer-height", str(LAYER), "--skirts", "0"]
    options += ["--support-material", "--support-material-threshold", "40"]
    run("prusa-slicer", "--export-gcode", *options, "--datadir", tmp_path, "-o", gcode, stl)
    return gcode.read_text()


@each_part
def test_it_is_one_closed_solid_lying_on_the_bed(name):
    mesh = trimesh.load_mesh(FOLDER / "case" / f"{name}.stl")
    assert mesh.is_watertight and mesh.is_winding_consistent and mesh.volume > 0
    assert len(on_the_bed(name).decompose()) == 1
    assert mesh.bounds[0][2] == pytest.approx(0, abs=1e-4)
    assert on_the_bed(name).slice(LAYER / 2).area() > 0.6 * on_the_bed(name).project().area()


@each_part
def test_no_layer_hangs_in_the_air(name):
    assert unsupported(on_the_bed(name)) < 0.05


@each_part
def test_a_slicer_takes_it_and_adds_no_support(name, tmp_path):
    gcode = sliced(FOLDER / "case" / f"{name}.stl", tmp_path)
    height = on_the_bed(name).bounding_box()[5]
    assert gcode.count(";LAYER_CHANGE") == pytest.approx(height / LAYER, abs=1.5)
    assert ";TYPE:Support material" not in gcode


def test_both_checks_see_that_a_cap_upside_down_needs_support(tmp_path):
    cap = on_the_bed("cap-roll").rotate((180, 0, 0))
    cap = cap.translate((0, 0, -cap.bounding_box()[2]))
    assert unsupported(cap) > 10
    mesh = cap.to_mesh()
    trimesh.Trimesh(mesh.vert_properties, mesh.tri_verts).export(tmp_path / "cap.stl")
    assert ";TYPE:Support material" in sliced(tmp_path / "cap.stl", tmp_path)
