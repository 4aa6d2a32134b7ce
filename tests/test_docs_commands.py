"""The manual's `rollcall` commands run, and its make targets exist.

Each page's commands run in order, on a PC of their own that has a few games and players. The drive
is a folder, the handheld is the simulator, and no other drive or port can be seen.
"""

import doctest
import io
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import psutil
import pygame
import pytest
from adafruit_board_toolkit import circuitpython_serial

from rollcall.sharing.link import link
from rollcall.sheet.parsing import parse
from rollcall_host import cli
from rollcall_host.simulator.window import Window
from tests.archive.household import household_in
from tests.install.drives import make_drive

ROOT = Path(__file__).parent.parent
PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/**/*.md")])
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
PROGRAM = re.compile(r"(?:\$ )?(?:\.venv[/\\]\w+[/\\])?rollcall (.+)|make play(?: ARGS=(.+))?")
LINK = link(parse("S1P042517-ABCDEFGHIJKLM"))
TRACEBACK = '  File "kernel.mpy", line 100, in F\n'
# The tutorial's game exists only once its reader has copied it in.
NOT_SHIPPED = "--mode pig"


class Command(NamedTuple):
    words: tuple[str, ...]  # after `rollcall`
    typed: str = ""
    shown: str = ""  # what a transcript says that it prints, with ... for anything


def code_in(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each line of a shell block and each span of code, in order, with any transcript under it."""
    pieces = FENCED.split(text) + ["", ""]
    for prose, language, block in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        for span in re.findall(r"`([^`]+)`", prose):
            yield " ".join(span.split()), []
        if language == "console":
            for transcript in re.split(r"^ *\$ ", block, flags=re.MULTILINE)[1:]:
                line, *rest = map(str.strip, transcript.splitlines())
                yield line, rest
        elif language in ("", "sh", "bat"):
            yield from ((line.strip(), []) for line in block.splitlines())


def commands_in(text: str) -> list[Command]:
    found = []
    for line, transcript in code_in(text):
        match = PROGRAM.fullmatch(re.sub(r"\s+#\s.*", "", line))
        if match and NOT_SHIPPED not in line:
            words = match[1] or "play " + (match[2] or "").strip('"')
            typed = "".join(each[2:] + "\n" for each in transcript if each.startswith("> "))
            shown = "\n".join(each for each in transcript if not each.startswith("> "))
            found.append(Command(tuple(shlex.split(words.replace("\\", "/"))), typed, shown))
    return list(dict.fromkeys(found))


def targets_in(text: str) -> set[str]:
    lines = (line.partition("#")[0] for line, _ in code_in(text))
    return {name for line in lines for name in re.findall(r"(?:^|\s)make ([a-z][\w-]*)", line)}


def page_id(page: Path) -> str:
    return page.relative_to(ROOT).as_posix()


@pytest.fixture(scope="module")
def handheld(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    """A simulator's port."""
    folder = tmp_path_factory.mktemp("handheld")
    with household_in(folder, "", "Zoe", "Robert", seed=2) as household:
        household.daily("me")
        household.daily("Robert")
    command = [sys.executable, "-m", "rollcall_host", "play", "--headless", "--data-dir", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as simulator:
        try:
            yield next(line for line in simulator.stdout if "socket://" in line).split()[-1]
        finally:
            simulator.terminate()


class Reader:
    """Types a page's commands, with something real in place of each placeholder."""

    def __init__(
        self, folder: Path, port: str, patch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
    ) -> None:
        self._folder, self._port, self._patch, self._capsys = folder, port, patch, capsys
        self._drive = make_drive(folder / "CIRCUITPY", "10.2.1")
        self._ports: list[SimpleNamespace] = []
        mounts = [SimpleNamespace(mountpoint=str(self._drive), fstype="vfat")]
        patch.setattr(psutil, "disk_partitions", lambda all: mounts)
        patch.setattr(circuitpython_serial, "data_comports", lambda: self._ports)
        patch.setattr(circuitpython_serial, "repl_comports", list)
        patch.setattr("rollcall.history.pull.link.PATIENCE", 60)
        patch.setattr("os.fsync", lambda descriptor: None)
        patch.setattr(Window, "run", Window.frame)
        patch.setenv("SDL_VIDEODRIVER", "dummy")
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        patch.setenv("ROLLCALL_DATA_DIR", str(folder / "data"))
        patch.chdir(folder)
        shutil.copy(ROOT / "hardware/pico-tft.toml", "my-handheld.toml")
        with household_in(folder / "data", "", "Bob") as household:
            for day in range(1, 9):
                household.daily("me", f"2026-02-{day:02}")
            household.daily("Bob")
            household.store.tidy()  # which puts them in rollcall.dat

    def _filled_in(self, words: tuple[str, ...]) -> list[str]:
        real = {"COMMAND": "play", "LINK": LINK, "BUILD": "pico-tft"}
        real |= dict.fromkeys(("DRIVE", "E:/"), str(self._drive))
        after = {"--port": self._port, "--listen": 0}  # never a port that the page names
        files = {"--board": "my-handheld.toml", "--log": self._folder / "data/rollcall.dat"}
        filled = []
        for before, word in zip(("", *words), words, strict=False):
            stand_in = files.get(before, word) if word == "FILE" else real.get(word, word)
            filled.append(str(after.get(before, stand_in)))
        return filled

    def run(self, words: list[str], typed: str = "") -> tuple[object, str]:
        """The exit status, and what was printed: on standard error, if it failed."""
        # The simulator has no drive to hand over, so an install must not find it.
        self._ports = [SimpleNamespace(device=self._port)] * (words[0] != "install")
        self._patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        try:
            status: object = cli.main(words)
        except SystemExit as leaving:
            status = leaving.code
        out, err = self._capsys.readouterr()
        return status, err if status else out

    def follow(self, command: Command) -> None:
        words, typed = self._filled_in(command.words), command.typed
        if "--headless" in words:  # which runs until it is stopped
            cli._parser("play").parse_args(words)
            return
        if words[0] == "play":  # so that it meets no other example's unfinished game
            shutil.rmtree("playing", ignore_errors=True)
            words += ["--data-dir", "playing"]
        elif words[0] in ("install", "doctor") and "--board" not in words:
            if not (self._drive / "code.py").exists():  # these are about a board that is in use
                self.run(["install", "--board", "pico-tft"])
        elif words[:2] == ["players", "remove"]:
            words.append("--yes")
        elif words == ["import"]:
            typed = LINK
        elif words == ["trace"]:
            typed = TRACEBACK
        status, said = self.run(words, typed)
        refused = command.shown.startswith("rollcall: ")
        assert status == int(refused), f"rollcall {shlex.join(command.words)}\n{said}"
        if command.shown:
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            assert doctest.OutputChecker().check_output(command.shown, said, flags), said


@pytest.fixture
def reader(
    tmp_path: Path,
    handheld: str,
    monkeypatch: pytest.MonkeyPatch,
    capsys: pytest.CaptureFixture[str],
) -> Iterator[Reader]:
    yield Reader(tmp_path, handheld, monkeypatch, capsys)
    pygame.display.quit()


@pytest.mark.parametrize(
    "page", [page for page in PAGES if commands_in(page.read_text("utf-8"))], ids=page_id
)
def test_a_pages_commands_run(page: Path, reader: Reader) -> None:
    for command in commands_in(page.read_text("utf-8")):
        reader.follow(command)


@pytest.mark.parametrize(
    "text",
    [
        "Run `rollcall scores --everything`.",
        "```sh\nrollcall import missing.csv   # a comment\n```",
        "```sh\nmake play ARGS=--txet\n```",
        '```console\n$ rollcall advise --json\n{"expected": 300}\n```',
    ],
)
def test_a_wrong_command_is_caught(text: str, reader: Reader) -> None:
    (command,) = commands_in(text)
    with pytest.raises(AssertionError):
        reader.follow(command)


def test_every_make_target_named_exists() -> None:
    targets = set(re.findall(r"^([\w-]+):(?!=)", (ROOT / "Makefile").read_text(), re.MULTILINE))
    pages = [*PAGES, *ROOT.glob("hardware/**/*.md")]
    named = {name for page in pages for name in targets_in(page.read_text("utf-8"))}
    assert "test" in named and named <= targets
