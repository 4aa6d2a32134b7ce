"""nvm that another firmware has used is taken over. Nothing that may be a journal ever is."""

import os
import random
import struct

import pytest

from rollcall.store import DAMAGED, FOREIGN, NEWER, Store
from rollcall.store.layout import COPY_A, COPY_B, EMPTY_FRAME, JOURNAL_END
from rollcall.store.upkeep.blank import blank_image
from rollcall_firmware.boards.pico import handover
from rollcall_host.saves import NVM_NAME, open_saves, read_saves, remedy

from .flash import READ_ONLY, SECTOR, Flash, Nvm
from .model import Model, expected, log_games, logged
from .test_faults import EVERYTHING, assert_kept_until_wiped, make_newer
from .test_power_cuts import check, cuts_during

NOISE = random.Random(0).randbytes(SECTOR)
LEFT_OVER = {
    "noise": NOISE,
    "zeros": bytes(SECTOR),
    "one byte": b"\1",
    "text": b"another program's settings\n" * 150,
    "small numbers": struct.pack("<2048H", *(number % 64 for number in range(2048))),
    "littlefs": b"\x01\0\0\0\xf0\x0f\xff\xf7littlefs/\xe0\0\x10\x01\0\x02\0\0\x10\0\0",
    "only the marks": b"\xff" * JOURNAL_END + NOISE[:32],
    "like a request": NOISE[: JOURNAL_END + 3] + b"\x5a",
    "like a request, with no room": NOISE[:-1] + b"\x5a",
}


def used_board(content: bytes) -> Flash:
    flash = Flash()
    flash.data[: len(content)] = content
    return flash


@pytest.fixture(params=LEFT_OVER)
def used(request) -> Flash:
    return used_board(LEFT_OVER[request.param])


@pytest.fixture
def played() -> Flash:
    """Two games that only the journal holds, beside a file that is still blank."""
    flash = Flash()
    log_games(flash.boot(), 2)
    assert flash.image == blank_image()
    return flash


@pytest.mark.parametrize("fails", (0, READ_ONLY))
def test_it_saves_from_the_first_start_for_one_erase(used, fails):
    store = used.boot(fails=fails)
    log_games(store, 2)
    assert (store.problem, store.saving, used.erases) == ("", True, {0: 1})
    assert check(used, Model({"count": "2"}, expected(1, 2), 1)).device == store.device


def test_the_drive_is_handed_over_only_on_request_after_the_first_start(used):
    nvm = Nvm(used)
    handover.take(nvm)  # as boot.py does, before the store opens
    store = used.boot()
    assert not handover.take(nvm)
    assert handover.request(store, nvm)
    assert [handover.take(nvm), handover.take(nvm)] == [True, False]


def test_a_cut_in_the_takeover_and_another_in_the_next_do_no_harm(used):
    rng = random.Random(1)
    boards = [used.copy() for _ in range(4)]
    first = [cut for board in boards for cut in cuts_during(board, board.boot, rng)]
    assert first
    for cut in first:
        for flash in (cut.copy(), *cuts_during(cut, cut.boot, rng)):
            log_games(check(flash, Model()), 1)
            assert logged(flash.boot()) == expected(1, 1)


def test_noise_is_not_taken_for_a_journal():
    for seed in range(100):
        assert used_board(random.Random(seed).randbytes(SECTOR)).boot().saving, seed


@pytest.mark.parametrize("lost", (1, 3, 6, EMPTY_FRAME, EMPTY_FRAME + 20))
@pytest.mark.parametrize("filler", (bytes(SECTOR), b"\xff" * SECTOR, NOISE), ids=("0", "FF", "any"))
def test_a_journal_that_has_lost_its_start_is_kept(played, lost, filler):
    played.data[:lost] = filler[:lost]
    assert_kept_until_wiped(played, FOREIGN, EVERYTHING)


def test_a_journal_with_only_a_setting_and_no_header_is_kept():
    flash = Flash()
    flash.boot().commit({"volume": "2"})
    flash.data[:EMPTY_FRAME] = bytes(EMPTY_FRAME)
    assert_kept_until_wiped(flash, FOREIGN, EVERYTHING)


@pytest.mark.parametrize("at, problem", [(0, FOREIGN), (8, DAMAGED)])
def test_a_damaged_header_is_kept_whatever_follows(played, at, problem):
    played.data[at] ^= 2
    played.data[EMPTY_FRAME:SECTOR] = NOISE[EMPTY_FRAME:]
    assert_kept_until_wiped(played, problem, EVERYTHING)


def test_a_newer_journal_is_kept(played):
    make_newer(played, 0)
    assert_kept_until_wiped(played, NEWER, EVERYTHING)


@pytest.mark.parametrize("copies", ([COPY_A], [COPY_B], [COPY_A, COPY_B]))
def test_a_file_that_may_not_have_been_blank_stops_the_takeover(copies):
    flash = used_board(NOISE)
    for copy in copies:
        flash.data[flash.start + copy + 8] ^= 1
    assert (flash.boot().problem, flash.operations) == (FOREIGN, 0)


@pytest.mark.parametrize("drive", ({"missing": True}, {"size": 100_000}))
def test_the_takeover_waits_for_a_whole_file(drive):
    flash = used_board(NOISE)
    assert (flash.boot(**drive).problem, flash.operations) == (FOREIGN, 0)
    assert flash.boot().saving


def test_an_unknown_journal_on_a_pc_is_reported_and_kept(tmp_path):
    theirs = b"Dear diary, " * 400
    (tmp_path / NVM_NAME).write_bytes(theirs)
    with open_saves(tmp_path) as (nvm, file):
        store = Store(nvm, file, os.urandom)
        log_games(store, 60)
    for found in (store, read_saves(tmp_path)):
        assert found.problem == FOREIGN and "rollcall repair" in remedy(tmp_path, found)
    assert (tmp_path / NVM_NAME).read_bytes() == theirs
