"""A drive with room for only what its wiring can use."""

import ast
import shutil
from pathlib import PurePosixPath
from types import SimpleNamespace

import pytest

from rollcall_firmware.ui.metrics import BY_SIZE
from rollcall_host.builds import ROOT, build_names, wiring_of
from rollcall_host.device import parts, planning
from rollcall_host.device.survey import release_files
from rollcall_host.linker.stripping import strip
from tests.install.drives import a_module, contents, edit, path_of, put

SILENT = "waveshare-lcd-1.3"


@pytest.fixture
def capacity(drive, monkeypatch):
    """Gives the drive a size, and clusters, like a Pico's."""

    def usage(path):
        used = sum(-(-len(data) // 512) * 512 for data in contents(drive).values())
        return SimpleNamespace(total=1_025_024, free=1_025_024 - used)

    monkeypatch.setattr(shutil, "disk_usage", usage)
    monkeypatch.setattr(planning, "_cluster", lambda drive: 512)


@pytest.fixture
def crowded(drive, capacity, rollcall):
    put(drive, "song.wav", bytes(200_000))
    said = rollcall("install", drive, "--board", SILENT)
    assert "Left out" in said and "the voice; other panels' drivers; the other layout's" in said
    return drive


def missing(drive):
    return set(release_files()) - set(contents(drive))


def test_with_room_even_a_silent_build_gets_everything(rollcall, drive, capacity):
    assert "Left out" not in rollcall("install", drive, "--board", SILENT)
    assert not missing(drive)


def test_only_what_the_build_cannot_use_is_left_out(crowded):
    names = {PurePosixPath(name).name for name in missing(crowded)}
    assert {"voice.bin", "adafruit_displayio_ssd1306.mpy", "compact.art"} <= names
    assert not {"adafruit_st7789.mpy", "roomy.art", "table.bin"} & names


def test_it_is_not_taken_for_damage(rollcall, crowded):
    said = rollcall("doctor", crowded)
    assert "every file is intact" in said and "Left out, as this wiring can't use them" in said
    before = contents(crowded)
    assert "up to date" in rollcall("install", crowded)
    assert contents(crowded) == before


def test_damage_is_still_found(rollcall, crowded):
    (crowded / a_module()).unlink()
    assert f"{a_module()}. Run rollcall install" in rollcall("doctor", crowded, status=1)


def test_a_new_panel_is_named_and_then_installed(rollcall, crowded):
    edit(crowded / "settings.toml", '"st7789"', '"ili9341"')
    edit(crowded / "settings.toml", '"240x240"', '"320x240"')
    edit(crowded / "settings.toml", '"270"', '"0"')
    edit(crowded / "settings.toml", 'OFFSET = "80"', 'OFFSET = "0"')
    said = rollcall("doctor", crowded, status=1)
    assert 'ROLLCALL_DISPLAY is "ili9341", which needs its driver' in said
    assert "Run rollcall install again" in said and "found 1 problem" in said
    rollcall("install", crowded)
    assert list(crowded.rglob("*ili9341*")) and not list(crowded.rglob("*st7789*"))
    rollcall("doctor", crowded)


def test_a_new_speaker_needs_the_voice_and_room_for_it(rollcall, refused, crowded):
    edit(crowded / "settings.toml", 'SOUND = "none"', 'SOUND = "speaker"')
    edit(crowded / "settings.toml", 'SOUND_PIN = ""', 'SOUND_PIN = "GP14"')
    said = rollcall("doctor", crowded, status=1)
    assert 'ROLLCALL_SOUND is "speaker", which needs the voice' in said
    assert "too little room" in refused(crowded)
    (crowded / "song.wav").unlink()
    assert "Left out" not in rollcall("install", crowded)
    assert not missing(crowded)


def test_what_is_on_the_drive_makes_way_but_the_owners_is_kept(rollcall, drive, capacity, data_dir):
    rollcall("install", drive, "--board", SILENT)
    (drive / path_of("table.bin")).unlink()
    put(drive, path_of("compact.art"), b"my font")
    put(drive, "song.wav", bytes(150_000))
    assert "Left out" in rollcall("install", drive)
    assert path_of("voice.bin") in missing(drive) and path_of("table.bin") not in missing(drive)
    assert contents(data_dir / "from-drive-1") == {path_of("compact.art"): b"my font"}
    rollcall("doctor", drive)


@pytest.mark.parametrize("build", build_names())
def test_nothing_that_stays_names_art_that_is_left_out(build):
    gone = {name for part in parts.unusable(wiring_of(build)) for name in part.files}
    stems = {PurePosixPath(name).stem for name in gone} & {m.layout for m in BY_SIZE.values()}
    assert stems
    for path in (ROOT / "firmware").rglob("*.py"):
        if path.name != "metrics.py":
            for node in ast.walk(strip(ast.parse(path.read_bytes()))):
                assert not (isinstance(node, ast.Constant) and node.value in stems), path
