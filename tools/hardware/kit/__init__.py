"""The `pico-tft` kit: a circuit board and a printed case, made from the pin map.

The modules here hold the numbers. Each folder turns them into one kind of file.
"""

from rollcall_host.builds import ROOT

BUILD = "pico-tft"
FOLDER = ROOT / "hardware" / BUILD
