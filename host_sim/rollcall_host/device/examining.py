"""What is right and wrong with a drive and a handheld. Nothing on either is changed."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rollcall import __version__, protocol
from rollcall.store import FILE_NAME, FILE_SIZE
from rollcall_firmware.boards.pico.starting.settings import PREFIX, parse
from rollcall_firmware.boards.pico.starting.wiring import Wiring

from ..errors import UserError
from . import boards, drive, handheld, parts, settings
from .handheld import POWER_CYCLE
from .survey import OUR_FOLDERS, Survey, listed, name_on, survey

FINE, NOTE, WRONG = "ok", "note", "PROBLEM"
_INSTALL = "Run rollcall install."


class Finding(NamedTuple):
    level: str
    text: str


def examine_drive(folder: Path) -> Iterator[Finding]:
    try:
        board = drive.check(folder)
        found = survey(folder)
    except UserError as error:
        yield Finding(WRONG, str(error))
        return
    if board:
        yield Finding(FINE, f"{board}, {shutil.disk_usage(folder).free // 1000} kB free")
        if board.boot_error:
            yield Finding(WRONG, f"boot.py failed at the last start: {board.boot_error}")
    log = folder / FILE_NAME
    if not (log.exists() or any((folder / ours).is_dir() for ours in OUR_FOLDERS)):
        yield Finding(WRONG, f"Roll Call is not installed. {_first_install(folder, board)}")
        return
    yield from _examine_files(folder, found)
    if not log.is_file() or log.stat().st_size < FILE_SIZE:
        yield Finding(WRONG, f"The score log, {FILE_NAME}, is missing or cut short. {_INSTALL}")
    yield from _examine_settings(folder, board)
    if board and drive.is_writable(folder):
        yield Finding(
            NOTE,
            f"The PC has the drive, so the game can't save for long. Eject it, {POWER_CYCLE}. "
            f"If that changes nothing, {settings.drive_key(folder)} may be stuck or shorted.",
        )


def _first_install(folder: Path, board: boards.Board | None) -> str:
    if board and board.is_unknown:
        return boards.how_to_choose(folder, board)
    return _INSTALL if board and board.build else "Run rollcall install, which lists the builds."


def _examine_files(folder: Path, found: Survey) -> Iterator[Finding]:
    wiring = Wiring(settings.on_drive(folder))
    absent = {name for name in found.differing if not (folder / name).exists()}
    lacking = [part for part in parts.parts(wiring) if part.files & absent]
    explained = absent & {name for part in lacking for name in part.files}
    if wrong := [folder / name for name in found.differing if name not in explained] + found.stale:
        names = listed(folder, wrong)
        yield Finding(WRONG, f"Missing, or not as in Roll Call {__version__}: {names}. {_INSTALL}")
    elif needed := [part for part in lacking if part.needed_by]:
        for title, files, setting in needed:
            names = listed(folder, [folder / name for name in sorted(files & absent)])
            yield Finding(
                WRONG,
                f'{PREFIX}{setting} is "{wiring.values[setting]}", which needs {title}. '
                f"Not on the drive: {names}. Run rollcall install again.",
            )
    else:
        yield Finding(FINE, f"Roll Call {__version__} is installed, and every file is intact")
        if lacking:
            yield Finding(
                NOTE, f"Left out, as this wiring can't use them: {parts.titles(lacking)}."
            )
    if strays := [path for path in found.unknown if name_on(folder, path) not in found.differing]:
        yield Finding(
            WRONG,
            f"In Roll Call's folders, but not part of it: {listed(folder, strays)}. "
            "Run rollcall install, which moves such files to this PC.",
        )
    for path in found.shadowing:
        name = name_on(folder, path)
        yield Finding(WRONG, f"{name} can run in place of Roll Call's own. {_INSTALL}")
    for note in found.notes:
        yield Finding(NOTE, note)


def _examine_settings(folder: Path, board: boards.Board | None) -> Iterator[Finding]:
    toml, data = folder / settings.FILE_NAME, settings.on_drive(folder)
    if not parse(data):
        yield Finding(WRONG, f"{toml.name} has no pin map. {_first_install(folder, board)}")
        return
    faults = settings.faults_in(data)
    for fault in faults:
        yield Finding(WRONG, f"In {toml.name}, {fault}")
    if not faults:
        try:
            build = settings.prepare(folder, board, None).build  # as `install` would
        except UserError as error:
            yield Finding(WRONG, str(error))
        else:
            yield Finding(FINE, f"{toml.name} is sound, for {build}")
            if site := Wiring(data).values["SITE"]:
                yield Finding(FINE, f"Shared results open {site}")
            if caution := boards.caution(board, Wiring(data)):
                yield Finding(NOTE, caution)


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
