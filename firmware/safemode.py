"""Runs after a crash of CircuitPython itself."""

from rollcall_firmware.boards.pico.starting import restarts

restarts.leave_safe_mode()
