"""What is right and wrong with a drive and a handheld. Nothing on either is changed."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rollcall import __version__, protocol
from rollcall.store import FILE_NAME, FILE_SIZE
from rollcall_firmware.boards.pico.starting.settings import parse

from ..errors import UserError
from . import drive, handheld, settings
from .handheld import POWER_CYCLE
from .payload import OUR_FOLDERS
from .survey import Survey, listed, name_on, survey

FINE, NOTE, WRONG = "ok", "note", "PROBLEM"
_INSTALL = "Run rollcall install."


class Finding(NamedTuple):
    level: str
    text: str


def examine_drive(folder: Path) -> Iterator[Finding]:
    try:
        board = drive.check(folder)
        found = survey(folder, not board or board.takes_bytecode)
    except UserError as error:
        yield Finding(WRONG, str(error))
        return
    if board:
        yield Finding(FINE, f"{board}, {shutil.disk_usage(folder).free // 1000} kB free")
        if board.id and board.id not in drive.PICOS:
            yield Finding(NOTE, "Roll Call is made for the Raspberry Pi Pico, which this is not.")
        if board.boot_error:
            yield Finding(WRONG, f"boot.py failed at the last start: {board.boot_error}")
    log = folder / FILE_NAME
    if not (log.exists() or any((folder / ours).is_dir() for ours in OUR_FOLDERS)):
        yield Finding(WRONG, "Roll Call is not installed. Run rollcall install --board BUILD.")
        return
    yield from _examine_files(folder, found)
    if not log.is_file() or log.stat().st_size < FILE_SIZE:
        yield Finding(WRONG, f"The score log, {FILE_NAME}, is missing or cut short. {_INSTALL}")
    yield from _examine_settings(folder / settings.FILE_NAME)
    if board and drive.is_writable(folder):
        yield Finding(
            NOTE,
            f"The PC has the drive, so the game can't save for long. Eject it, {POWER_CYCLE}. "
            "If that changes nothing, button 3 may be stuck or shorted.",
        )


def _examine_files(folder: Path, found: Survey) -> Iterator[Finding]:
    if wrong := [folder / name for name in found.differing] + found.stale:
        names = listed(folder, wrong)
        yield Finding(WRONG, f"Missing, or not as in Roll Call {__version__}: {names}. {_INSTALL}")
    else:
        yield Finding(FINE, f"Roll Call {__version__} is installed, and every file is intact")
    for rival in found.rivals:
        name = name_on(folder, rival)
        yield Finding(WRONG, f"{name} can run in place of Roll Call's own. {_INSTALL}")
    for note in found.notes:
        yield Finding(NOTE, note)


def _examine_settings(toml: Path) -> Iterator[Finding]:
    data = toml.read_bytes() if toml.is_file() else b""
    if not parse(data):
        yield Finding(WRONG, f"{toml.name} has no pin map. Run rollcall install --board BUILD.")
        return
    faults = settings.faults_in(data)
    for fault in faults:
        yield Finding(WRONG, f"In {toml.name}, {fault}")
    if not faults:
        try:
            build = settings.prepare(toml, None).build  # as `install` would
        except UserError as error:
            yield Finding(WRONG, str(error))
        else:
            yield Finding(FINE, f"{toml.name} is sound, for {build}")


def _free_memory(link: handheld.Handheld) -> str:
    """Or "", from a release that can't be asked."""
    if not any(line.startswith("help memory") for line in link.request("help")):
        return ""
    return protocol.read_fields("memory", "".join(link.request("memory"))).get("free", "")


def examine_handheld(port: str | None) -> Iterator[Finding]:
    try:
        with handheld.connect(port) as link:
            hello, date = link.hello, "".join(link.request("date")).removeprefix("date ")
            free = _free_memory(link)
    except UserError as error:
        yield Finding(WRONG, str(error))
        return
    firmware, build = (hello.fields.get(name, "?") for name in ("firmware", "board"))
    yield Finding(FINE, f"Roll Call {firmware} for {build} answers on {link.name}")
    if firmware != __version__:
        yield Finding(NOTE, f"This PC has Roll Call {__version__}; rollcall install puts it on.")
    if free:
        yield Finding(FINE, f"Free memory: {free} bytes")
    waiting = hello.last - max(hello.pulled, hello.first - 1) if hello.last else 0
    if waiting > 0:
        yield Finding(NOTE, f"Games not yet pulled: {waiting}. Run rollcall pull.")
    if date == "unknown":
        yield Finding(
            NOTE, "Its clock is not set, so a Daily asks the date. rollcall pull sets it."
        )
    else:
        yield Finding(FINE, f"Its clock says {date}")
