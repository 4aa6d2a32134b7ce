"""Just enough of CircuitPython's own modules for the linked firmware to run on CPython."""

import io
import traceback
from collections import deque
from contextlib import nullcontext
from types import SimpleNamespace as Fake

import displayio

from rollcall.store import FILE_NAME
from rollcall_firmware.boards.pico.starting.wiring import Wiring
from rollcall_firmware.kernel.sound.tones import PER_MS
from rollcall_firmware.kernel.ticks import PERIOD
from rollcall_host.builds import pin_map_path
from rollcall_host.device.payload import data_files
from rollcall_host.simulator import fast_pixels, panels
from tests.player import TODAY, FakeClock, FakePort, Flash

FREE_MEMORY = 50_000
_FLAT_BATTERY = 18_500  # as the ADC reads it
_DATA_FILES = data_files()


class Reset(BaseException):
    """The chip restarts."""


class Audio:
    """The modules that make sound. `played` is what reached the pin."""

    def __init__(self, ticks):
        self.played = []
        self._ticks, self._began, self._ms = ticks, 0, 0
        self.voice = [Fake(level=1)]
        out = Fake(play=self._beep, paused=False, pause=lambda: None)
        self.modules = {
            "audiocore": Fake(RawSample=lambda data, **_: Fake(data=bytes(data), deinit=bool)),
            "audiomixer": Fake(Mixer=lambda **_: self),
            "audiopwmio": Fake(PWMAudioOut=lambda pin, **_: out),
            "supervisor": Fake(ticks_ms=ticks, runtime=Fake()),
        }

    def _beep(self, sample):
        if sample is not self:
            self.played.append((None, sample.data))

    # As a Mixer

    def play(self, sample):
        self.played.append((self.voice[0].level, sample.data))
        self._began, self._ms = self._ticks(), len(sample.data) // PER_MS

    def stop_voice(self):
        self._ms = 0

    @property
    def playing(self):
        return (self._ticks() - self._began) % PERIOD < self._ms


class _Events(deque):
    def get_into(self, event):
        if not self:
            return False
        event.key_number, event.pressed, event.timestamp = self.popleft()
        return True


class _Pins:
    def __getattr__(self, name):
        return name


def _no_answer(*_):
    raise OSError(19)


def settings_of(build):
    """Without the backlight, which Blinka would want a real pin for."""
    lines = pin_map_path(build).read_bytes().splitlines(keepends=True)
    return b"".join(line for line in lines if not line.startswith(b"ROLLCALL_BACKLIGHT"))


class Chip:
    """A board on USB power, with the parts of a build but no DS3231. Time passes in `sleep`."""

    def __init__(self, build, flash=None):
        self.settings = settings_of(build)
        self.wiring = Wiring(self.settings)
        self.flash = flash or Flash()
        self.clock = FakeClock(TODAY)
        self.port = FakePort()
        self.ms = 0
        self.console = []  # what was printed, and tracebacks
        self.entropy = bytes
        self.after_sleep = lambda: None
        self.reset_reason = "power"
        self.on_usb = True
        self.scratch = bytearray(4)
        self.watchdog = Fake(feed=lambda: None, mode=None)
        self.calls = []  # of what boot.py settles
        self.audio = Audio(self.ticks)
        self.controller = panels._CONTROLLERS[self.wiring.values["DISPLAY"]](self.wiring.values)
        self._events, self._knob = _Events(), Fake(position=0)

    def ticks(self):
        return self.ms % PERIOD

    def set_key(self, key, down):
        knob = self.wiring.keymap.knob
        if knob is None or key < knob:
            self._events.append((self.wiring.fitted.index(key), down, self.ticks()))
        elif down:
            self._knob.position += 1 if key > knob else -1

    def open(self, path, mode):
        if path == "/settings.toml":
            return io.BytesIO(self.settings)
        if path == "/" + FILE_NAME and self.flash.file:
            return self.flash.file
        if path in _DATA_FILES:
            return io.BytesIO(_DATA_FILES[path].read_bytes())
        raise OSError(2, path)

    def modules(self):
        i2c = Fake(try_lock=lambda: True, unlock=bool)
        i2c.writeto = i2c.writeto_then_readfrom = _no_answer
        return self.audio.modules | {
            "analogio": Fake(AnalogIn=lambda pin: nullcontext(Fake(value=_FLAT_BATTERY))),
            "board": _Pins(),
            "busio": Fake(I2C=lambda *_, **__: i2c, SPI=lambda *_: None),
            "digitalio": Fake(DigitalInOut=lambda pin: _Digital(self.on_usb), Pull=Fake(UP=1)),
            "displayio": Fake(**vars(displayio) | {"release_displays": _make_room_for_a_display}),
            "fourwire": Fake(FourWire=lambda *_, **__: self.controller._bus()),
            "gc": Fake(collect=lambda: None, mem_free=lambda: FREE_MEMORY),
            "i2cdisplaybus": Fake(I2CDisplayBus=lambda *_, **__: self.controller._bus()),
            "keypad": Fake(Keys=lambda *_, **__: Fake(events=self._events, reset=bool), Event=Fake),
            "memorymap": Fake(AddressRange=lambda start, length: self.scratch),
            "microcontroller": Fake(
                pin=_Pins(),
                nvm=self.flash.nvm,
                watchdog=self.watchdog,
                cpu=self,
                ResetReason=Fake(WATCHDOG="watchdog"),
                reset=self._reset,
                delay_us=bool,
            ),
            "os": Fake(
                urandom=lambda size: self.entropy(size),
                listdir=lambda: list(_DATA_FILES),
                uname=lambda: Fake(sysname="rp2040"),
                chdir=bool,
            ),
            "rotaryio": Fake(IncrementalEncoder=lambda *_: self._knob),
            "rtc": Fake(RTC=lambda: _Rtc(self.clock)),
            "storage": Fake(remount=self._noting("remount")),
            "time": Fake(
                sleep=self._sleep,
                monotonic_ns=lambda: self.ms * 1_000_000,
                localtime=lambda: sum(self.clock.now() or [(2000, 1, 1)], ()),
                struct_time=tuple,
            ),
            "traceback": Fake(print_exception=self._print_exception),
            "usb_cdc": Fake(
                data=self.port, console=Fake(connected=True), enable=self._noting("serial")
            ),
            "usb_hid": Fake(disable=self._noting("no hid")),
            "usb_midi": Fake(disable=self._noting("no midi")),
            "watchdog": Fake(WatchDogMode=Fake(RESET="reset")),
        }

    def _noting(self, call):
        return lambda *_, **__: self.calls.append(call)

    def _sleep(self, seconds):
        self.ms += round(seconds * 1000)
        self.after_sleep()

    def _reset(self):
        raise Reset

    def _print_exception(self, error):
        """As text, since the error itself would keep the code that raised it."""
        self.console.append("".join(traceback.format_exception(error)))


class _Digital(nullcontext):
    def __init__(self, value):
        super().__init__(self)
        self.value = value
        self.switch_to_input = self.switch_to_output = self.deinit = bool


class _Rtc:
    def __init__(self, clock):
        self._clock = clock

    datetime = property(None, lambda self, now: self._clock.set(now[:3], now[3:6]))


def _make_room_for_a_display():
    """Blinka allows one, but a simulator beside this chip has to keep its own."""
    displayio._stop_background()
    displayio.displays.clear()
    displayio.display_buses.clear()
    fast_pixels.install()
