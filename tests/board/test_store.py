"""The bare store on real CircuitPython: what it writes, how long it takes, and some power cuts."""

import ast
import io
import os
import random
import shutil

import pytest

from rollcall.store import FILE_NAME, Store
from rollcall.store.upkeep.blank import blank_image
from rollcall_firmware.boards.pico import handover
from tests.board.harness import CONSOLE, Pico, PowerCut, flash_with, read_file, unavailable
from tests.board.harness.layout import NVM_START
from tests.board.scripts import compile_into
from tests.store.model import expected, game, log_games, logged, sheet_texts

pytestmark = pytest.mark.board

GAMES = 1015  # one short of the end of the ring

BOOT = """
import handover, microcontroller, storage
if not handover.take(microcontroller.nvm):
    storage.remount("/", readonly=False)
"""
# Evaluates each line that it is sent, and prints the result and the milliseconds that it took.
CODE = f"""
import gc, handover, os, time, microcontroller
nvm = microcontroller.nvm

def timed(function, *arguments):
    start = time.monotonic_ns()
    result = function(*arguments)
    return result, (time.monotonic_ns() - start) / 1e6

def steps(generator):
    return [timed(next, generator)[1] for _ in range(40)]

def commits(texts):
    return [timed(store.commit, {{"practice": text}})[1] for text in texts]

def free():
    gc.collect()
    return gc.mem_free()

def fragment():
    pieces = [None] * 200
    try:
        for index in range(200):
            pieces[index] = bytes(1500)
    except MemoryError:
        pass
    for index in range(0, 200, 2):
        pieces[index] = None
    try:
        bytes(4096)
    except MemoryError:
        return pieces

try:
    file = open("/{FILE_NAME}", "r+b")
except OSError:
    file = open("/{FILE_NAME}", "rb")
before = free()
import_ms = timed(__import__, "rollcall.store")[1]
from rollcall.store import Store
store, open_ms = timed(Store, nvm, file, os.urandom)
heap = before - free()
from rollcall.store.reading import safe_games
while True:
    print("<%r>" % (eval(input("ready")),))
"""


class Board:
    def __init__(self, pico: Pico) -> None:
        self.pico = pico

    def __call__(self, expression: str):
        self.pico.run_until("ready")
        self.pico.write(CONSOLE, expression.encode() + b"\r")
        self.pico.run_until("\n<")
        return ast.literal_eval(self.pico.run_until(">\n")[:-2])


def on_pc(flash: bytes) -> Store:
    nvm = bytearray(flash[NVM_START : NVM_START + 4096])
    return Store(nvm, io.BytesIO(read_file(flash, FILE_NAME)), os.urandom)


@pytest.fixture(scope="module")
def flash(tmp_path_factory) -> bytes:
    """After its first boot, with a full log and the journal of two games."""
    if reason := unavailable():
        pytest.skip(reason)
    nvm, file = bytearray(b"\xff" * 4096), io.BytesIO(blank_image())
    store = Store(nvm, file, random.Random(1).randbytes)
    log_games(store, GAMES - 2)
    store.tidy()
    for seed in range(2):
        for text in sheet_texts(random.Random(seed)):
            store.commit({"practice": text})
        log_games(store, 1)
    assert store.untidy

    folder = tmp_path_factory.mktemp("drive")
    compile_into(folder, "store")
    shutil.copy(handover.__file__, folder)
    (folder / FILE_NAME).write_bytes(file.getvalue())
    (folder / "boot.py").write_text(BOOT)
    (folder / "code.py").write_text(CODE)
    installed = flash_with(folder)
    with Pico(installed[:NVM_START] + nvm + installed[NVM_START + 4096 :], display=None) as pico:
        pico.run_until("ready")
        return pico.flash()


def test_play_is_quick_and_never_writes_the_fat_or_a_directory(flash):
    with Pico(flash, display=None, flash_time=True) as pico:
        board = Board(pico)
        figures = dict(
            zip(("import", "open", "heap"), board("import_ms, open_ms, heap"), strict=True)
        )
        found, figures["has_record"] = board("timed(store.has_record, 'S1D2')")
        assert not found and board("store.has_record('S1D00000500')")
        figures["safe_games"] = board("timed(safe_games, store.log, 500)")[1]
        figures["first step"], *steps = board("steps(store.entries(500))")
        figures["mean step"], figures["worst step"] = sum(steps) / len(steps), max(steps)
        texts = sheet_texts(random.Random(2))[50:66]
        commits = board(f"commits({texts})")
        figures["mean commit"], figures["worst commit"] = sum(commits) / len(commits), max(commits)
        for serial in (GAMES + 1, GAMES + 2):
            figures["game"] = board(f"timed(store.commit, {{}}, {game(serial)})")[1]
        assert {(op.kind, op.regions) for op in pico.take_flash_ops()} == {("program", ("nvm",))}

        figures["first tidy"] = board("timed(store.tidy)")[1]
        operations = pico.take_flash_ops()
        assert {op.regions for op in operations} == {("nvm",), ("data",)}
        figures["erases"] = sum(op.kind == "erase" for op in operations)
        figures["next tidy"] = board("timed(store.tidy, True)")[1]
        assert board("store.problem, store.saving, store.untidy") == ("", True, False)
        store = on_pc(pico.flash())
        assert logged(store) == expected(store.first, GAMES + 2)
        assert store.get("practice") == texts[-1]

        old = board("store.device")
        assert board("store.wipe({'sound': '1'}), store.last") == (True, 0)
        assert {op.regions for op in pico.take_flash_ops()} == {("nvm",), ("data",)}
        store = on_pc(pico.flash())
        assert old != store.device == board("store.device")
        assert (store.get("sound"), store.get("practice"), store.problem) == ("1", "", "")

    print({name: round(figure, 1) for name, figure in figures.items()})


def test_a_checkpoint_needs_no_free_sector_of_heap(flash):
    with Pico(flash, display=None) as pico:
        board = Board(pico)
        board(f"store.commit({{}}, {game(GAMES + 1)})")
        answer = board("(fragment(), store.tidy())[0] is None, store.problem, store.untidy")
        assert answer == (False, "", False)
        store = on_pc(pico.flash())
        assert logged(store) == expected(store.first, GAMES + 1)


def test_one_power_cut_after_another_loses_nothing(flash):
    """Each boot is cut in a different step of the checkpoint, or of mending after the last cut."""
    last = GAMES
    for operations in (1, 2, 22, 11, 13):
        with Pico(flash, display=None) as pico:
            board = Board(pico)
            assert board("store.last, store.problem") == (last, "")
            last += 1
            board(f"store.commit({{'count': '{last}'}}, {game(last)})")
            pico.cut_after(operations, torn=True)
            with pytest.raises(PowerCut):
                board("[store.tidy(True) for _ in range(5)]")
            assert {op.regions for op in pico.take_flash_ops()} <= {("nvm",), ("data",)}
            flash = pico.flash()
        store = on_pc(flash)
        assert logged(store, last - 1000) == expected(last - 999, last)
        assert (store.get("count"), store.problem) == (str(last), "")


def test_the_drive_is_handed_over_for_one_boot_and_moves_are_saved_meanwhile(flash):
    with Pico(flash, display=None) as pico:
        assert Board(pico)("handover.request(store, nvm)")
        flash = pico.flash()
    with Pico(flash, display=None) as pico:
        board = Board(pico)
        board(f"store.commit({{'sound': '1'}}, {game(GAMES + 1)}), store.tidy()")
        assert board("store.problem, store.saving") == ("unwritable", True)
        assert {(op.kind, op.regions) for op in pico.take_flash_ops()} == {("program", ("nvm",))}
        flash = pico.flash()
    with Pico(flash, display=None) as pico:
        answer = Board(pico)("store.tidy(), store.problem, store.get('sound'), store.last")
        assert answer == (None, "", "1", GAMES + 1)
