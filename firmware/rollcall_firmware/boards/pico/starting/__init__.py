"""What a Pico needs only at power-on."""
