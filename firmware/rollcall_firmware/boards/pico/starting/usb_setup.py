"""What must be settled before USB starts: the serial ports, and who may write to the drive."""

import digitalio
import microcontroller
import storage
import usb_cdc
import usb_hid
import usb_midi

from rollcall_firmware.boards.pico import handover

from .wiring import from_drive


def _pc_is_wanted() -> bool:
    wiring = from_drive()
    if not wiring.playable:
        return True  # a wrong setting can only be put right from the PC
    pins = microcontroller.pin  # type: ignore[attr-defined]
    setting = wiring.keymap.setting(wiring.keymap.drive_key)
    button = digitalio.DigitalInOut(getattr(pins, "GPIO%d" % wiring.pins[setting]))
    button.switch_to_input(digitalio.Pull.UP)
    microcontroller.delay_us(1000)  # for the pull-up to charge the wire
    held = not button.value
    button.deinit()
    return held


def main() -> None:
    """Prints nothing: that would rewrite boot_out.txt, and with it the directory."""
    usb_hid.disable()
    usb_midi.disable()
    usb_cdc.enable(console=True, data=True)
    asked = microcontroller.nvm and handover.take(microcontroller.nvm)
    if not (asked or _pc_is_wanted()):
        storage.remount("/", readonly=False)
