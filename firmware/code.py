"""Runs the game."""

from rollcall_firmware.boards.pico.main import main

main()
