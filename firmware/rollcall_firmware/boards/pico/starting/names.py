"""`rollcall install` puts every name that the firmware has into this module's bytecode.

A board never frees a name. Loaded here, first, they lie together. Loaded with each screen, they
would lie all over the heap, and leave no hole large enough for a spoken word or a checkpoint.
"""

LOADED = True
