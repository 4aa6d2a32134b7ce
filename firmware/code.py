"""Runs the game."""

from rollcall_firmware.boards import pico

pico.main()
