"""A built wheel works with no checkout in sight."""

import os
import subprocess
import sys
import sysconfig
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from rollcall_host.builds import ROOT, build_names
from rollcall_host.device.survey import release_files
from tests.install.drives import contents


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def run(site, *arguments, typed=""):
    # -S skips the .pth file through which the checkout is installed. Libraries stay importable.
    libraries = [sysconfig.get_path(name) for name in ("purelib", "platlib")]
    result = subprocess.run(
        [sys.executable, "-S", "-m", "rollcall_host", *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(site), *libraries])},
        cwd=site.parent,
        input=typed,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_of_hardware_it_holds_every_pin_map_and_nothing_else(site):
    bundled = contents(site / "rollcall_host" / "bundled" / "hardware")
    assert sorted(bundled) == [f"{name}.toml" for name in build_names()]


def test_it_installs_what_the_checkout_does(site, tmp_path):
    run(site, "install", tmp_path, "--board", "pico-oled")
    assert set(contents(tmp_path)) == {*release_files(), "settings.toml", "rollcall.dat"}


def test_it_plays(site, tmp_path):
    arguments = ("play", "--text", "--mode", "practice", "--data-dir", tmp_path)
    assert "Chance" in run(site, *arguments, typed="roll\nscore chance\nquit\n")
