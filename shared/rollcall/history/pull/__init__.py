"""The host's end of the serial protocol, and a pull from start to finish, with no I/O.

Whatever talks to a handheld is a generator, which link.py describes. `rollcall pull` drives
flow.pull() over a blocking port, and the browser edition over Web Serial.
"""
