"""Makes each build's folder in hardware/ from its pin map: `make hardware`."""
