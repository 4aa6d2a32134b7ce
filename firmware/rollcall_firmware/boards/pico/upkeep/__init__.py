"""What a Pico needs only now and then."""
