"""The Raspberry Pi Pico."""
