"""`rollcall install` puts the names of the screens and their helpers into this module's bytecode.

A board never frees a name. Loaded here, first, they lie together. Loaded with each screen, they
would lie all over the heap, and leave no hole large enough for a spoken word or a checkpoint.
"""

LOADED = True
