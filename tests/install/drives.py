"""Making a pretend CIRCUITPY drive, and looking at one."""

from rollcall_host.builds import wiring_of
from rollcall_host.device import manifest, parts
from rollcall_host.device.payload import payload

BOOT_OUT = (
    "Adafruit CircuitPython {version} on 2025-10-01; {name} with {chip}\r\n"
    "Board ID:{id}\r\nUID:{uid}\r\n"
)
FIRMWARE = "lib/rollcall_firmware"


def a_module():
    """The path of one of this release's modules, which every build has."""
    optional = {name for part in parts.parts(wiring_of("pico-tft")) for name in part.files}
    modules = [name for name in payload() if name.endswith(".mpy") and name not in optional]
    return max(modules, key=lambda name: len(payload()[name]))


def path_of(file_name):
    (path,) = (name for name in payload() if name.endswith("/" + file_name))
    return path


def make_drive(folder, version="10.0.0", id="raspberry_pi_pico", uid="E66038B7", **more):
    name = more.get("name", "Raspberry Pi Pico")
    (folder / "lib").mkdir(parents=True)
    (folder / "boot_out.txt").write_text(
        BOOT_OUT.format(version=version, name=name, chip=more.get("chip", "rp2040"), id=id, uid=uid)
    )
    (folder / "settings.toml").touch()
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def as_an_earlier_release(drive, files):
    """Make an installed drive look as if a release with these other files had installed it."""
    for name, data in files.items():
        put(drive, name, data)
    (drive / manifest.FILE_NAME).write_bytes(manifest.listing(payload() | files))


def put(drive, name, data=b"mine"):
    (drive / name).parent.mkdir(parents=True, exist_ok=True)
    (drive / name).write_bytes(data)
