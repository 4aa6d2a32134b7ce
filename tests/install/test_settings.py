"""Slips in a pin map or in settings.toml, which `install` and `doctor` must judge alike."""

import pytest

from rollcall_firmware.boards.pico.starting.wiring import Wiring
from rollcall_host import clock
from rollcall_host.builds import pin_map_path
from tests.install.drives import contents, edit

OLED = pin_map_path("pico-oled").read_text()
SLIPS = [
    ('ROLL_CALL_ROTATION = "180"', "ROLLCALL_ROTATION"),
    ('ROLLCALL-SOUND-PIN = "GP14"', "ROLLCALL_SOUND_PIN"),
    ("rolcall_hold_2 = 3", "ROLLCALL_HOLD_2"),
    ("Roll Call invert: yes", "ROLLCALL_INVERT"),
]


def append(path, text):
    path.write_text(path.read_text() + text + "\n")


@pytest.mark.parametrize("line, meant", [*SLIPS, ("SCORE = 9", "ROLLCALL_SCORE")])
def test_a_misspelt_prefix_in_a_pin_map(rollcall, drive, tmp_path, line, meant):
    (tmp_path / "mine.toml").write_text(OLED + line)
    said = rollcall("install", drive, "--board", tmp_path / "mine.toml", status=1)
    assert f"Is it meant to be {meant}?" in said


@pytest.mark.parametrize("line, meant", SLIPS)
def test_a_misspelt_prefix_on_the_drive(rollcall, installed, line, meant):
    append(installed / "settings.toml", line)
    for command in ("install", "doctor"):
        assert f"Is it meant to be {meant}?" in rollcall(command, installed, status=1)


def test_the_owners_own_settings_are_no_slips(rollcall, installed):
    append(installed / "settings.toml", "CIRCUITPY_DISPLAY_ROTATION = 90\nSCORE = 1\nCALL_ID = 2")
    before = contents(installed)
    rollcall("doctor", installed)
    rollcall("install", installed)
    assert contents(installed) == before


def test_other_lines_of_a_pin_map_are_named_without_their_values(rollcall, drive, tmp_path):
    (tmp_path / "mine.toml").write_text(OLED + 'CIRCUITPY_WIFI_PASSWORD = "secret"')
    said = rollcall("install", drive, "--board", tmp_path / "mine.toml")
    assert "CIRCUITPY_WIFI_PASSWORD" in said and "secret" not in said


@pytest.mark.parametrize("size", [8190, 20_000], ids=["once the heap's line is added", "as it is"])
def test_settings_that_are_too_large(rollcall, installed, size):
    (installed / "settings.toml").write_text(OLED.ljust(size, "#"))
    for command in ("install", "doctor"):
        assert "a board can read 8,192" in rollcall(command, installed, status=1)


def test_a_remark_that_would_be_lost_is_kept_in_a_copy(rollcall, installed):
    edit(installed / "settings.toml", "ROLLCALL_CS", "# the green wire\nROLLCALL_CS")
    copy = installed.parent / "mine.toml"
    copy.write_text(pin_map_path("pico-tft").read_text())
    assert "as settings.toml.bak" in rollcall("install", installed, "--board", copy)
    assert "green wire" in (installed / "settings.toml.bak").read_text()


def test_an_unknown_users_home(rollcall, drive):
    said = rollcall("install", drive, "--board", "~nobody-at-all/map.toml", status=1)
    assert "no home folder is known for ~nobody-at-all" in said


def test_a_pc_with_an_unset_clock_writes_no_date(rollcall, installed, tmp_path, monkeypatch):
    monkeypatch.setattr(clock, "known_today", lambda: None)
    before = contents(installed)
    rollcall("install", installed)
    assert contents(installed) == before
    (tmp_path / "new").mkdir()
    rollcall("install", tmp_path / "new", "--board", "pico-tft")
    assert "INSTALLED" not in (tmp_path / "new/settings.toml").read_text()


SITE = "https://Example.org/~Ann/Roll-Call/an/address/of/more/than/24/letters/"
BAD_SITES = [
    ("example.org/rollcall", "begins with https://"),
    ("https://example.org/roll call", "no space"),
    ("https://example.org/würfel", "plain ASCII"),
    (SITE.ljust(151, "w"), "has 151 characters, and a QR code has room for 150"),
]


def site_on(drive):
    return Wiring((drive / "settings.toml").read_bytes()).values["SITE"]


def test_the_site_keeps_its_case_and_outlives_installing_and_another_build(rollcall, installed):
    append(installed / "settings.toml", f"rollcall_site = “{SITE}”  # mine")
    assert f"Shared results open {SITE}" in rollcall("doctor", installed)
    for flags in ((), ("--board", "pico-oled")):
        rollcall("install", installed, *flags)
        assert site_on(installed) == SITE


def test_install_sets_replaces_and_removes_the_site(rollcall, drive):
    for site in (SITE, "http://192.168.1.2:8000", ""):
        rollcall("install", drive, "--board", "pico-tft", "--site", site)
        assert site_on(drive) == site
    assert "settings.toml.bak" not in contents(drive)


@pytest.mark.parametrize("site, problem", BAD_SITES)
def test_a_bad_site_is_named_and_done_without(rollcall, refused, installed, site, problem):
    assert problem in refused(installed, "--site", site)
    append(installed / "settings.toml", f'ROLLCALL_SITE = "{site}"')
    wiring = Wiring((installed / "settings.toml").read_bytes())
    (fault,) = wiring.faults
    assert fault.startswith("ROLLCALL_SITE") and problem in fault
    assert wiring.playable and not wiring.values["SITE"]
    assert fault in rollcall("doctor", installed, status=1)
    rollcall("install", installed, "--site", SITE)
    assert site_on(installed) == SITE
