"""KiCad's own checks of the committed project, and of one made for another pin map."""

import os
import shutil
from pathlib import Path

import pytest

from rollcall_host.builds import wiring_of
from tests.hardware.kicad_files import children, first, read
from tools.hardware.kit import FOLDER, board, parts
from tools.hardware.kit.board import kicad

LIBRARY = Path(os.environ.get("KICAD9_FOOTPRINT_DIR", "/usr/share/kicad/footprints"))


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(FOLDER / "pcb", tmp_path / "pcb")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_the_rule_checks_find_no_error_warning_or_unconnected_pad(project):
    assert kicad.faults(project) == []


def test_they_would_find_a_thin_track_and_a_loose_label(project):
    edit(project / "pico-tft.kicad_pcb", "(width 0.8)", "(width 0.2)")
    edit(project / "pico-tft.kicad_sch", '(global_label "MOSI"', '(global_label "MOS1"')
    found = "\n".join(kicad.faults(project))
    assert "Track width" in found  # the design rules
    assert "Input pin not driven" in found  # the electrical rules
    assert "doesn't match net given by schematic" in found


def test_the_board_follows_a_change_of_pins(tmp_path, monkeypatch):
    wiring = wiring_of("pico-tft")
    wiring.pins |= {"DC": 22, "HOLD_1": 10, "ROLL": 26}
    monkeypatch.setattr(board, "wiring_of", lambda build: wiring)
    board.make(tmp_path)  # which fails unless KiCad's checks pass
    footprints = children(read(tmp_path / "pico-tft.kicad_pcb"), "footprint")
    pico = next(each for each in footprints if each[1] == "rollcall:Pico")
    nets = {pad[1]: first(pad, "net")[2] for pad in children(pico, "pad")}
    assert (nets["29"], nets["14"], nets["31"]) == ("DC", "HOLD_1", "ROLL")


@pytest.mark.parametrize(
    "kind, theirs",
    [
        (parts.PICO, "Module.pretty/RaspberryPi_Pico_Common_THT"),
        (parts.BUTTON, "Button_Switch_THT.pretty/SW_TH_Tactile_Omron_B3F-102x"),
        (parts.SWITCH, "Button_Switch_THT.pretty/SW_Slide_SPDT_Angled_CK_OS102011MA1Q"),
        (parts.HOLDER, "Battery.pretty/BatteryHolder_Keystone_2479_3xAAA"),
        (parts.PIEZO, "Buzzer_Beeper.pretty/Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm"),
        (parts.DIODE, "Diode_THT.pretty/D_DO-41_SOD81_P10.16mm_Horizontal"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_our_pads_are_where_kicads_own_library_has_them(kind, theirs):
    def pads(path):
        """Measured from the first: each one's number, place and drill."""
        plated = [pad for pad in children(read(path), "pad") if pad[2] == "thru_hole"]
        found = sorted((pad[1], *first(pad, "at")[1:3], first(pad, "drill")[1]) for pad in plated)
        _, left, top, _ = next(pad for pad in found if pad[0] == "1")
        return [(n, round(x - left, 2), round(y - top, 2), drill) for n, x, y, drill in found]

    ours = pads(FOLDER / f"pcb/rollcall.pretty/{kind.name}.kicad_mod")
    for mine, reference in zip(ours, pads(LIBRARY / f"{theirs}.kicad_mod"), strict=True):
        assert mine[:3] == reference[:3] and mine[3] >= reference[3]
