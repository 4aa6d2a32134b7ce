"""The builds in hardware/, and the firmware's top-level files, in a checkout or a wheel."""

from pathlib import Path

from rollcall_firmware.boards.pico.starting.wiring import Wiring

_BUNDLED = Path(__file__).parent / "bundled"
ROOT = _BUNDLED if _BUNDLED.is_dir() else Path(__file__).parents[2]
DEFAULT_BUILD = "pico-tft"


def build_names() -> list[str]:
    return sorted(path.stem for path in (ROOT / "hardware").glob("*.toml"))


def pin_map_path(name: str) -> Path:
    return ROOT / "hardware" / f"{name}.toml"


def wiring_of(name: str) -> Wiring:
    return Wiring(pin_map_path(name).read_bytes())
