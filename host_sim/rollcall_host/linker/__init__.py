"""Links the firmware and the engine into the few files that a board loads.

    sources.py      finds and strips the modules
    definitions.py  cuts them into definitions, and works out what each name refers to
    pruning.py      drops the branches that an empty table rules out
    scopes.py       tells a global from an attribute, and from a function's own variable
    reach.py        finds what each scene can reach
    methods.py      slims the classes
    placing.py      puts the rest into files: the kernel, what scenes share, and each scene
    sharing.py      chooses what they share
    spent.py        has a large scene let go of what it needed only to open
    naming.py       shortens the names
    program.py      does all that, and keeps the way back to the checkout's lines
    firmware.py     says what of ours is linked
    tracebacks.py   follows that way back
    bytecode.py     compiles the files

docs/developing/architecture.md says what this asks of the source.
"""
