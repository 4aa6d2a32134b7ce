"""Runs the game."""

from rollcall_firmware.boards.pico.kernel import main

main()
