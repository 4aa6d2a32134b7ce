"""What is always loaded: the loop, the stack of screens and the loader."""
