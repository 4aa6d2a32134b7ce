"""The wiring to simulate: a build's, or what `install` would make of a maker's own file."""

from pathlib import Path
from tempfile import TemporaryDirectory

from rollcall_firmware.boards.pico.starting.wiring import Wiring

from ..builds import build_names, wiring_of
from ..errors import UserError


def read_wiring(board: str | Path) -> Wiring:
    """Of a build's name or a pin map's path. A file that `install` refuses is refused here too."""
    if board in build_names():
        return wiring_of(str(board))
    from ..device import settings  # slow to load, so only for a maker's own file

    pin_map = settings.find_pin_map(str(board))
    try:
        with TemporaryDirectory() as empty_drive:
            return settings.prepare(Path(empty_drive), None, pin_map).wiring
    except UserError as error:
        raise UserError(str(error).replace("nothing was installed", "nothing was run")) from None
