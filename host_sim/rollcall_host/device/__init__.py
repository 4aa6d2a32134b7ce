"""A handheld as the PC meets it: its drive, to install on and examine, and its data port.

An installation goes through these, and changes nothing until all of it is known to be possible:

    drive.py, boards.py   find the drive by its boot_out.txt, and refuse a board that won't do
    settings.py           keeps the drive's wiring, or puts a pin map in its place
    hand_over.py          has a running handheld restart with its drive writable
    survey.py             tells our files from the owner's, by manifest.py
    planning.py           lists every change, and leaves out some of parts.py if room is short
    log_copy.py           copies the log to the PC, if it has games that were never pulled
    rescuing.py           copies to the PC what must go from our folders, and may be the owner's
    copying.py            writes each file, reads it back, and flushes the drive
    restart.py            restarts the board through its console

If a copy can't be made on the PC, nothing is installed. code.py and boot.py are written last, so a
half-installed game never starts, and the drive stays writable. The log is never replaced.

All of this has been tested only on Linux: on folders, with a fake mount table and fake ports, and
with imitations of macOS and Windows.
"""
