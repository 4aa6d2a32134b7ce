"""Runs the programs that the kit is made and checked with."""

import shutil
import subprocess
from pathlib import Path


def run(program: str, *arguments: str | Path, given: str = "") -> str:
    """Returns all that it printed. Raises ValueError if it is missing, or fails."""
    if not shutil.which(program):
        raise ValueError(f"{program} is not installed. hardware/README.md lists what is needed.")
    done = subprocess.run([program, *arguments], input=given, capture_output=True, text=True)
    if done.returncode:
        raise ValueError(f"{program} failed:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr
