"""Prints the handheld's sound effects as JSON, for src/sound/tunes.ts."""

import json
import runpy
from pathlib import Path

TONES = Path(__file__).parents[3] / "firmware/rollcall_firmware/kernel/sound/tones.py"

if __name__ == "__main__":
    print(json.dumps(runpy.run_path(str(TONES))["EFFECTS"]))
