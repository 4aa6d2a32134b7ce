"""The builds in hardware/, and the files that are made from them."""

import pytest

from rollcall_firmware.boards.pico.starting.wiring import CHOICES, PINS, TEXTS
from rollcall_host.builds import ROOT, build_names, wiring_of
from tools.hardware import diagram
from tools.hardware.circuit import sheets
from tools.hardware.face import face_of
from tools.hardware.kit.stages import STAGES
from tools.hardware.pages import files_for, wired_builds

each_build = pytest.mark.parametrize("build", build_names())
each_wired_build = pytest.mark.parametrize("build", wired_builds())
STALE = "is out of date: run make hardware ARGS=pages"


@each_build
def test_a_pico_can_be_wired_so(build):
    wiring = wiring_of(build)
    assert wiring.faults == []
    assert wiring.playable and wiring.values["BOARD"] == build


def test_only_the_builds_that_need_wiring_have_pages():
    folders = [path.name for path in (ROOT / "hardware").iterdir() if path.is_dir()]
    assert sorted(folders) == wired_builds() == ["pico-oled", "pico-tft"]


@each_wired_build
def test_the_generated_files_are_up_to_date(build):
    folder, files = ROOT / "hardware" / build, files_for(build)
    pictures = {name.replace(".yml", ".svg"): files[name] for name in files if ".yml" in name}
    kit = {*STAGES, "design.md"} if build == "pico-tft" else set()
    assert {path.name for path in folder.iterdir()} == {*files, *pictures, *kit}
    for name, text in files.items():
        assert (folder / name).read_text(encoding="utf-8") == text, f"{name} {STALE}"
    for name, description in pictures.items():
        assert diagram.is_drawn(description, folder / name), f"{name} {STALE}"


def test_a_moved_pin_makes_its_diagram_stale():
    wiring = wiring_of("pico-tft")
    wiring.pins["DC"] = 22
    description = diagram.describe(sheets(wiring)["display"])
    assert not diagram.is_drawn(description, ROOT / "hardware/pico-tft/display.svg")


@each_wired_build
def test_every_pin_of_the_map_is_drawn(build):
    wiring = wiring_of(build)
    wires = [wire for sheet in sheets(wiring).values() for wire in sheet.wires if wire.setting]
    assert {(wire.setting, wire.start.label) for wire in wires} == {
        (name, f"GP{number}") for name, number in wiring.pins.items()
    }


def test_header_numbers_and_breadboard_holes():
    page = files_for("pico-tft")["breadboard.md"]
    for row in ("GP0 | 1 | a1", "GP14 | 19 | a19", "GP21 | 27 | j14", "3V3 | 36 | j5"):
        assert f"| Pico {row} |" in page
    assert "| D1 cathode (band) | 39 | j2 | Pico VSYS |" in page


@each_wired_build
def test_each_pocket_button_is_under_its_die(build):
    face = face_of(wiring_of(build).values["DISPLAY"])
    assert face.worst_offset < face.die_pitch / 3


def test_every_setting_and_choice_is_documented():
    page = (ROOT / "docs/building/settings.md").read_text(encoding="utf-8").lower()
    words = [*PINS, *TEXTS, *CHOICES, *(choice for each in CHOICES.values() for choice in each)]
    assert [word for word in words if f"`{word.lower()}`" not in page] == []
