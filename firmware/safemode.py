"""Runs after a crash of CircuitPython itself."""

from rollcall_firmware.boards.pico.starting.restarts import main

main()
