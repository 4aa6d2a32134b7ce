"""The host's end of the serial protocol, and a pull from start to finish, with no I/O.

Whatever talks to a handheld is a generator, which link.py describes. `rollcall pull` drives
flow.pull() over a blocking port, and the browser edition over Web Serial.

- A first pull asks for the players before the games as well as after, in case it is cut off.
- A later one checks the last game that it has, and reads the whole log if that differs.
- Damaged or missing lines are asked for again, up to four times. `hello` and `players` have no
  checksum, so each is asked until two answers agree.
- Games that the handheld has overwritten, or can't read, are reported once.

It is tested against the firmware on an emulated Pico, the simulator and a scripted device. Finding
the port, and the messages for a busy or wrong one, are tested only against fakes.
"""
