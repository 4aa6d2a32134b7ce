"""The kit's committed files, checked with none of the tools that make them."""

import csv
import re
import shutil
import sys
import zipfile
from dataclasses import replace
from itertools import groupby
from math import cos, radians, sin

import pytest
from PIL import Image

from rollcall_host.builds import wiring_of
from tests.hardware.kicad_files import children, first, read
from tools.hardware import __main__ as command
from tools.hardware.kit import FOLDER, layout, parts, stages
from tools.hardware.kit.nets import nets_of
from tools.hardware.kit.stages import SCREEN, STAGES

BOARD = read(FOLDER / "pcb/pico-tft.kicad_pcb")
FOOTPRINTS = {first(each, "property")[2]: each for each in children(BOARD, "footprint")}

# Written out again here, so that a slip in the generator's tables shows.
GP_AT = [1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 19, 20, 21, 22, 24, 25, 26, 27, 29]
GP_AT = dict(enumerate(GP_AT)) | {26: 31, 27: 32, 28: 34}
GOES_TO = {
    **{f"HOLD_{die}": f"SW{die}.1" for die in range(1, 6)},
    "SCORE": "SW6.1",
    "ROLL": "SW7.1",
    "SOUND_PIN": "R1.1 R2.1",
    "SCL": "U4.3",
    "SDA": "U4.4",
    "BACKLIGHT": "U2.1",
    "DC": "U2.3",
    "RESET": "U2.4",
    "CS": "U2.5",
    "MOSI": "U2.6",
    "SCK": "U2.8",
}
FIXED = {
    "3V3": "U1.36 U2.11 U4.1",
    "VSYS": "U1.39 D1.1 U3.2",
    "CELLS": "BT1.1 SW8.2",
    "SWITCHED": "SW8.1 D1.2",
    "AUDIO": "R2.2 C1.1 U3.5",
    "PIEZO": "R1.2 BZ1.1",
    "GND": "U1.3 U1.8 U1.13 U1.18 U1.23 U1.28 U1.33 U1.38 U2.9 U3.1 U3.4 U4.2 BT1.2 C1.2 BZ1.2 "
    "SW1.2 SW2.2 SW3.2 SW4.2 SW5.2 SW6.2 SW7.2",
}
LINES = children(BOARD, "gr_line")
XS, YS = zip(*(first(line, end)[1:] for line in LINES for end in ("start", "end")), strict=True)


def pads(reference):
    """Each pad in the board's file, with its place from the board's bottom left corner."""
    _, x, y, *turn = first(FOOTPRINTS[reference], "at")
    along, across = cos(radians(sum(turn))), sin(radians(sum(turn)))
    for pad in children(FOOTPRINTS[reference], "pad"):
        right, down = first(pad, "at")[1:3]
        place = x + right * along + down * across, y - right * across + down * along
        yield pad, (round(place[0] - min(XS), 3), round(max(YS) - place[1], 3))


def nets_on_the_board():
    nets = {}
    for reference in FOOTPRINTS:
        for pad, _ in pads(reference):
            for _, _, name in children(pad, "net"):
                nets.setdefault(name, set()).add(f"{reference}.{pad[1]}")
    return {name: joined for name, joined in nets.items() if len(joined) > 1}


def nets_of_the_pin_map(pins):
    signals = {name: f"U1.{GP_AT[number]} {GOES_TO[name]}" for name, number in pins.items()}
    return {name: set(joined.split()) for name, joined in (signals | FIXED).items()}


@pytest.mark.parametrize("step", STAGES)
def test_the_files_are_up_to_date(step):
    assert STAGES[step].faults() == [], f"run make hardware ARGS={step}"


def test_the_boards_nets_are_the_pin_maps():
    assert nets_on_the_board() == nets_of_the_pin_map(wiring_of("pico-tft").pins)


@pytest.mark.parametrize(
    "reference, behind, order",
    [
        # As on the real module, lying as the assembly page says, and seen from its own side.
        ("U2", False, "3V3 - GND SCK - MOSI CS RESET DC - BACKLIGHT"),  # top to bottom
        ("U3", False, "GND VSYS - GND AUDIO"),  # left to right, with its pins at the top
        ("U4", True, "- - - - SDA SCL GND 3V3"),  # left to right, with its pins at the bottom
    ],
)
def test_no_module_is_mirrored(reference, behind, order):
    assert first(FOOTPRINTS[reference], "layer")[1] == ("B.Cu" if behind else "F.Cu")
    places = {(-x if behind else x, -y): first(pad, "net")[2] for pad, (x, y) in pads(reference)}
    found = [re.sub("unconnected.*", "-", places[place]) for place in sorted(places)]
    assert found == order.split()


def test_a_moved_pin_makes_the_board_stale(monkeypatch):
    wiring = wiring_of("pico-tft")
    wiring.pins["DC"] = 22
    monkeypatch.setattr(stages, "wiring_of", lambda build: wiring)
    assert STAGES["pcb"].faults() == ["what pcb/ is made from has changed"]


def test_a_changed_source_makes_the_case_stale(tmp_path):
    (source,) = STAGES["case"].reads
    changed = tmp_path / source.name
    changed.write_bytes(source.read_bytes().replace(b"wall = 2;", b"wall = 3;"))
    stale = replace(STAGES["case"], reads=(changed,))
    assert stale.faults() == ["what case/ is made from has changed"]


def test_an_edited_file_is_noticed_and_not_overwritten(tmp_path, monkeypatch):
    copy = replace(STAGES["pcb"], folder=shutil.copytree(FOLDER / "pcb", tmp_path / "pcb"))
    (copy.folder / "pico-tft.kicad_pcb").write_text("an evening's work")
    (copy.folder / "front.png").unlink()
    assert copy.faults() == ["pico-tft.kicad_pcb has been edited", "front.png is missing"]
    monkeypatch.setattr(command, "STAGES", {"pcb": copy})
    monkeypatch.setattr(command, "ROOT", tmp_path)
    monkeypatch.setattr(sys, "argv", ["hardware", "pcb"])
    with pytest.raises(SystemExit, match="pico-tft.kicad_pcb has been edited"):
        command.main()
    assert (copy.folder / "pico-tft.kicad_pcb").read_text() == "an evening's work"


def test_a_missing_program_is_named_and_the_files_are_kept(tmp_path, monkeypatch):
    copy = replace(STAGES["case"], folder=shutil.copytree(FOLDER / "case", tmp_path / "case"))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(ValueError, match="openscad is not installed"):
        copy.make()
    assert copy.faults() == []


def test_a_pin_map_that_the_board_cannot_take_is_refused():
    wiring = wiring_of("pico-tft")
    del wiring.pins["ROLL"]
    with pytest.raises(ValueError, match="needs a pin for ROLLCALL_ROLL"):
        nets_of(wiring)
    with pytest.raises(ValueError, match="only a 320x240 st7789"):
        nets_of(wiring_of("pico-oled"))


def test_it_has_two_layers_and_fits_the_cheapest_size():
    assert [layer[1] for layer in first(BOARD, "layers")[1:] if layer[2] == "signal"] == [
        "F.Cu",
        "B.Cu",
    ]
    assert (max(XS) - min(XS), max(YS) - min(YS)) == (layout.WIDTH, layout.HEIGHT)
    assert max(layout.WIDTH, layout.HEIGHT) <= 100


def test_the_case_and_the_paper_have_every_hole_where_kicad_has_it():
    def from_the_corner(x, y):
        return round(x + layout.WIDTH / 2, 3), round(y + layout.HEIGHT / 2, 3)

    for part in layout.PLACED:
        ours = {(pad.number, from_the_corner(pad.x, pad.y)) for pad in part.pads}
        assert {(pad[1], place) for pad, place in pads(part.reference)} == ours
    screws = [place for number in range(1, 5) for _, place in pads(f"H{number}")]
    assert screws == [from_the_corner(*screw) for screw in layout.SCREWS]


def test_each_button_is_centred_under_its_die():
    screen = Image.open(SCREEN).convert("L")
    lit = [screen.getpixel((x, 161)) > 60 for x in range(screen.width)]  # above the dice's pips
    dice = [list(run) for on, run in groupby(range(screen.width), lit.__getitem__) if on]
    assert len(dice) == 5
    # By Adafruit's board file, the picture starts 8.75 mm from the display's pins.
    left = next(pads("U2"))[1][0] + 8.75
    for number, die in enumerate(dice, 1):
        middle = left + (die[0] + die[-1] + 1) / 2 * parts.PICTURE[0] / screen.width
        button = sum(x for _, (x, _) in pads(f"SW{number}")) / 4
        assert button == pytest.approx(middle, abs=0.05)


def test_no_part_covers_a_solder_joint():
    covered = [
        (part.name, other.name)
        for part in layout.PLACED
        for other in layout.PLACED
        for body in [part.put(part.kind.outline)]
        for pad in other.pads
        if part.behind != other.behind
        and abs(pad.x - body.x) < (body.width + pad.size) / 2
        and abs(pad.y - body.y) < (body.depth + pad.size) / 2
    ]
    assert covered == []


def test_the_zip_has_the_gerbers_and_a_drill_for_every_hole():
    with zipfile.ZipFile(FOLDER / "pcb/pico-tft-gerbers.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert files == {path.name: path.read_bytes() for path in (FOLDER / "pcb/gerbers").iterdir()}
    kinds = {name[-3:] for name in files}
    assert kinds == {"gtl", "gbl", "gts", "gbs", "gto", "gbo", "gm1", "drl"}
    drills = b"".join(data for name, data in files.items() if name.endswith(".drl"))
    drilled = {(float(x), float(y)) for x, y in re.findall(rb"X([\d.]+)Y([\d.]+)", drills)}
    holes = {place for reference in FOOTPRINTS for _, place in pads(reference)}
    assert holes <= drilled and len(drilled) == len(holes) + len(children(BOARD, "via"))


def test_the_parts_list_has_every_part_on_the_board_by_its_number():
    with open(FOLDER / "parts.csv", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    listed = {name: row["Part number"] for row in rows for name in row["References"].split()}
    fitted = {
        reference: field[2]
        for reference, footprint in FOOTPRINTS.items()
        for field in children(footprint, "property")
        if field[1] == "MPN"
    }
    assert len(fitted) == len(FOOTPRINTS) - len(layout.SCREWS)
    # The list says to buy a Pico 2, and names the Pico that the board was drawn round.
    assert listed == fitted | {"U1": "SC1632"} and fitted["U1"] in rows[0]["Description"]
