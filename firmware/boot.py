"""Runs at each hard reset, before USB starts."""

from rollcall_firmware.boards.pico.starting.usb_setup import main

main()
