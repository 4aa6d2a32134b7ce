"""Checks a pin map against what a Pico can do. The board and the PC both go by this module."""

from rollcall_firmware.kernel.keypads import BY_KIND

from .settings import PREFIX, parse

_BUTTONS = tuple(sorted({key[0] for keymap in BY_KIND.values() for key in keymap.keys}))
_SPI = ("SCK", "MOSI", "DC")
_TFT = _SPI + ("CS", "RESET", "BACKLIGHT")
_I2C = ("SDA", "SCL")
_KNOB = ("KNOB_A", "KNOB_B")
_EXTRAS = ("SOUND_PIN", "SOUND_ENABLE", "BATTERY_PIN")
_OFFSETS = ("COLUMN_OFFSET", "ROW_OFFSET")
PINS = _TFT + _BUTTONS + _I2C + _EXTRAS
TEXTS = ("BOARD", "INSTALLED", "SITE") + _OFFSETS
# Each setting's choices. The first is its default, except for DISPLAY, and for what _PANELS says.
CHOICES = {
    "DISPLAY": ("st7789", "ssd1306", "sh1106", "ili9341"),
    "SIZE": ("320x240", "240x240", "128x64"),
    "BUTTONS": ("five", "four", "pad", "twelve"),
    "GPIO": ("pico", "all"),
    "ROTATION": ("90", "270", "0", "180"),
    "INVERT": ("yes", "no"),
    "COLOUR_ORDER": ("rgb", "bgr"),
    "SPI_MHZ": ("32", "16", "8", "4"),
    "I2C_ADDRESS": ("auto", "0x3c", "0x3d"),
    "SOUND": ("speaker", "piezo", "none"),
    "BATTERY": ("none", "alkaline", "nimh", "lipo"),
}
# By controller and size: the rotations that keep the picture inside the controller's memory, the
# default of INVERT, and the default and the most of each of _OFFSETS. Defaults come first.
_PANELS = (
    ("st7789", "320x240", ("90", "270"), "yes", (0, 0), (0, 0)),
    ("st7789", "240x240", ("0", "90", "180", "270"), "yes", (0, 0), (80, 80)),
    ("ili9341", "320x240", ("0", "180"), "no", (0, 0), (0, 0)),
    ("ssd1306", "128x64", ("0", "180"), "no", (0, 0), (0, 0)),
    ("sh1106", "128x64", ("0", "180"), "no", (2, 4), (0, 0)),
)
_UNSET = ("", "none")
LONGEST_SITE = 150  # which leaves the largest QR code room for the longest game
# Modules are often printed with the address shifted left by a bit.
_SPELLINGS = {"true": "yes", "on": "yes", "1": "yes", "false": "no", "off": "no", "0": "no"}
_SPELLINGS.update({"3c": "0x3c", "60": "0x3c", "0x78": "0x3c"})
_SPELLINGS.update({"3d": "0x3d", "61": "0x3d", "0x7a": "0x3d"})


def site_problem(site: str) -> str:
    """What keeps this from being the start of a link, or ""."""
    scheme, _, rest = site.partition("://")
    if len(site) > LONGEST_SITE:
        return "has %d characters, and a QR code has room for %d." % (len(site), LONGEST_SITE)
    if scheme.lower() not in ("http", "https") or rest[:1] in ("", "/"):
        return "must be an address that begins with https://."
    if any(not " " < letter <= "~" or letter in "?#\"'\\<>" for letter in site):
        return "must be plain ASCII, with no space, quote, ? or #."
    return ""


class Wiring:
    """What settings.toml says. A wrong setting is left out, or defaulted, and named in `faults`."""

    def __init__(self, data: bytes) -> None:
        self.faults: "list[str]" = []
        self.pins: "dict[str, int]" = {}  # GP numbers
        self.values: "dict[str, str]" = {}  # all the other settings
        given = self._gather(data)
        values = self.values
        self._choose("DISPLAY", given.get("DISPLAY", ""), CHOICES["DISPLAY"], "")
        self._choose_for_panel(given)
        for name, choices in CHOICES.items():
            if name not in values:
                self._choose(name, given.get(name) or choices[0], choices, choices[0])
        for name in TEXTS:
            values.setdefault(name, given.get(name, ""))
        if problem := values["SITE"] and site_problem(values["SITE"]):
            self.fault("SITE", problem)
            values["SITE"] = ""
        self.keymap = BY_KIND[values["BUTTONS"]]()
        keys = tuple([key[0] for key in self.keymap.keys])
        needed, spare = keys[: self.keymap.needed], keys[self.keymap.needed :] + _EXTRAS
        on_i2c = values["BUS"] == "i2c"
        bus = _I2C if on_i2c else _SPI if values["DISPLAY"] else ()
        # A misspelt BUTTONS is one fault, and not one more for each button.
        known = given.get("BUTTONS", "") in ("", values["BUTTONS"])
        # Of two settings that name one pin, the earlier keeps it: the display must show the fault.
        for name in _I2C + needed + spare if on_i2c else _TFT + needed + _I2C + spare:
            self._place(name, given.get(name, ""), name in bus or known and name in needed)
        for name in _BUTTONS:
            if known and name not in keys and given.get(name, "") not in _UNSET:
                self.fault(
                    name, 'is not a button when %sBUTTONS is "%s".' % (PREFIX, self.keymap.kind)
                )
        self._check_buses(given)
        self._check_extras(given)
        self.fitted = [key for key in range(len(keys)) if keys[key] in self.pins]
        self.has_display = bool(bus) and all(name in self.pins for name in bus)
        self.playable = self.has_display and all(name in self.pins for name in needed)

    def fault(self, name: str, problem: str) -> None:
        self.faults.append(PREFIX + name + " " + problem)

    def _gather(self, data: bytes) -> "dict[str, str]":
        given: "dict[str, str]" = {}
        for name, value in parse(data):
            if value is None:
                self.fault(name[:24], "needs an = between its name and its value.")
            elif not (name in PINS or name in CHOICES or name in TEXTS):
                self.fault(name[:24], "is not a setting. Check its spelling.")
            else:
                if given.get(name, value) != value:
                    self.fault(name, "is set twice. Remove one line.")
                given[name] = value if name == "SITE" else value[:24]
        return given

    def _choose(self, name: str, text: str, choices: "tuple[str, ...]", default: str) -> None:
        value = text if text in choices else _SPELLINGS.get(text, "")
        if value not in choices:
            self.fault(name, 'is "%s", but must be %s.' % (text, " or ".join(choices)))
            value = default
        self.values[name] = value

    def _choose_for_panel(self, given: "dict[str, str]") -> None:
        """The settings whose choices depend on the display. BUS follows from the others."""
        values, chip = self.values, self.values["DISPLAY"]
        panels = [panel for panel in _PANELS if panel[0] == chip]
        if not panels:  # so there is no telling what is right for these
            panels, given = [_PANELS[0]], {}
        sizes = tuple([panel[1] for panel in panels])
        self._choose("SIZE", given.get("SIZE") or sizes[0], sizes, sizes[0])
        _, _, turns, invert, columns, rows = panels[sizes.index(values["SIZE"])]
        self._choose("ROTATION", given.get("ROTATION") or turns[0], turns, turns[0])
        self._choose("INVERT", given.get("INVERT") or invert, CHOICES["INVERT"], invert)
        for name, (usual, most) in zip(_OFFSETS, (columns, rows)):
            text = given.get(name) or str(usual)
            if not (text.isdigit() and int(text) <= most):
                allowed = "0 to %d" % most if most else "0"
                self.fault(name, 'is "%s", but must be %s on this display.' % (text, allowed))
                text = str(usual)
            values[name] = text
        on_spi = chip != "ssd1306"
        if chip == "sh1106":  # which comes with either bus, and can't take a TFT's speed
            on_spi = any(given.get(name, "") not in _UNSET for name in _SPI)
            self._choose("SPI_MHZ", given.get("SPI_MHZ") or "4", ("4", "8"), "4")
        values["BUS"] = "spi" if on_spi else "i2c"

    def _place(self, name: str, text: str, needed: bool) -> None:
        if text in _UNSET:
            if needed:
                self.fault(name, "is missing. It needs a pin, like GP2.")
            return
        digits = text.replace("board.", "").replace("gpio", "").replace("gp", "").strip()
        number = int(digits) if digits.isdigit() else -1
        pico = self.values["GPIO"] == "pico"  # which keeps four of the chip's pins for itself
        if not 0 <= number <= 29 or pico and number in (23, 24, 25, 29):
            allowed = "GP22, or GP26 to GP28" if pico else "GP29"
            self.fault(name, 'is "%s", but must be GP0 to %s.' % (text, allowed))
        elif number in self.pins.values():
            other = [other for other in self.pins if self.pins[other] == number][0]
            self.fault(name, "is GP%d, and so is %s%s." % (number, PREFIX, other))
        else:
            self.pins[name] = number

    def _check_buses(self, given: "dict[str, str]") -> None:
        """The RP2040 and RP2350 repeat each function along their pins, in the same pattern."""
        get = self.pins.get
        sck, mosi, sda, scl = get("SCK"), get("MOSI"), get("SDA"), get("SCL")
        if sck is not None and sck % 4 != 2:
            self._drop("SCK", "can't be an SPI clock. Use GP2, 6, 10, 14, 18, 22 or 26.")
        elif sck is not None and mosi is not None and (mosi % 4 != 3 or (mosi ^ sck) & 8):
            fits = 19 if sck == 22 else sck + 1
            self._drop("MOSI", "can't go with a clock on GP%d. GP%d can." % (sck, fits))
        if sda is not None and sda % 2:
            self._drop("SDA", "can't be I2C data. Use an even pin.")
        elif sda is not None and scl is not None and scl % 4 != sda % 4 + 1:
            fits = {22: 19, 28: 21}.get(sda, sda + 1)
            self._drop("SCL", "can't go with data on GP%d. GP%d can." % (sda, fits))
        if self.values["DISPLAY"] and self.values["BUS"] == "spi":  # I2C is then optional
            self._check_pair(given, _I2C, "I2C")

    def _check_extras(self, given: "dict[str, str]") -> None:
        get = self.pins.get
        if self.values["DISPLAY"] == "sh1106" and "BACKLIGHT" in self.pins:
            self._drop("BACKLIGHT", "can't be used: an OLED has no backlight.")
        sound, light = get("SOUND_PIN"), get("BACKLIGHT")
        if sound is not None and light is not None and not (sound ^ light) & 14:
            self._drop("SOUND_PIN", "shares a PWM slice with %sBACKLIGHT. Move one." % PREFIX)
        if get("BATTERY_PIN", 26) < 26:
            self._drop("BATTERY_PIN", "can't measure a voltage. Use GP26, 27 or 28.")
        self._check_pair(given, _KNOB, "A knob")
        first, second = get("KNOB_A"), get("KNOB_B")
        if first is not None and second is not None and abs(first - second) != 1:
            self._drop("KNOB_B", "must be numbered next to %sKNOB_A." % PREFIX)
        if not all(name in self.pins for name in _KNOB):
            for name in _KNOB:
                self.pins.pop(name, None)

    def _check_pair(self, given: "dict[str, str]", pair: "tuple[str, str]", part: str) -> None:
        for name, other in (pair, (pair[1], pair[0])):
            if other in self.pins and given.get(name, "") in _UNSET:
                self.fault(name, "is missing. %s needs both %s." % (part, " and ".join(pair)))

    def _drop(self, name: str, problem: str) -> None:
        self.fault(name, "is GP%d, which %s" % (self.pins.pop(name), problem))


def from_drive() -> Wiring:
    """The wiring in the board's own settings.toml."""
    try:
        with open("/settings.toml", "rb") as file:
            return Wiring(file.read())
    except OSError:
        return Wiring(b"")
