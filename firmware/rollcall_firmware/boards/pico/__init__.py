"""The Raspberry Pi Pico and the Pico 2."""
