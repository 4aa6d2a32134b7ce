"""Past releases, from the checkout's own history."""

import io
import subprocess
import zipfile

from rollcall_host.builds import ROOT

SOURCES = ("shared", "firmware", "host_sim")


def unpacked(commit, folder):
    command = ["git", "archive", "--format=zip", commit, *SOURCES, "hardware/pico-tft.toml"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    assert not archive.returncode, f"this needs a clone with its history: {archive.stderr}"
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    return folder
