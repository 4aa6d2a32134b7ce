# Goes ahead of code.py for measurements that can't be made from outside. Whenever the firmware
# is idle, it evaluates any line that has come on the console.
import time

started = time.monotonic_ns()


def _attach():
    import gc
    import sys

    import supervisor

    from rollcall_firmware.kernel.loop import Loop

    def free():
        gc.collect()
        return gc.mem_free()

    known = {"free": free, "gc": gc, "sys": sys, "playable_ms": 0}
    step = Loop.step

    def probed_step(app):
        idle = step(app)
        if not known["playable_ms"]:
            known["playable_ms"] = (time.monotonic_ns() - started) // 1_000_000
            known["app"] = app
        if idle > 0 and supervisor.runtime.serial_bytes_available:
            print("probe:", repr(eval(input(), known)))
        return min(idle, 500)

    Loop.step = probed_step


_attach()
