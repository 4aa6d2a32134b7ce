"""What is always loaded: the loop, buttons, canvas, voice and data port, and their buffers."""
