"""Drives that can't be written, and data that can't be read."""

import errno
import random
import struct
from binascii import crc32

import pytest

from rollcall.store import DAMAGED, FILE_SIZE, FOREIGN, MISSING, NEWER, UNWRITABLE
from rollcall.store.layout import COPY_A, COPY_B, slot
from rollcall.store.upkeep.blank import blank_image
from rollcall_firmware.boards.pico import handover

from .flash import FULL, READ_ONLY, SECTOR, File, Flash, Nvm
from .model import Model, expected, game, log_games, logged, values

NO_DRIVE = [
    ({"fails": READ_ONLY}, UNWRITABLE),
    ({"fails": FULL}, UNWRITABLE),
    ({"missing": True}, MISSING),
    ({"size": 0}, MISSING),
    ({"size": 70_000}, MISSING),
]


@pytest.fixture
def flash() -> Flash:
    """30 games and a setting in the file, and 3 more games in the journal."""
    flash = Flash()
    store = flash.boot()
    store.commit({"sound": "1"})
    log_games(store, 30)
    store.tidy()
    log_games(store, 3)
    return flash


def make_newer(flash: Flash, address: int) -> None:
    (length,) = struct.unpack_from("<H", flash.data, address + 4)
    flash.data[address + 3] = 3 if flash.data[address : address + 3] == b"RCG" else 2
    end = address + length - 4
    struct.pack_into("<I", flash.data, end, crc32(flash.data[address:end]))


def assert_kept_until_wiped(flash: Flash, problem: str, kept: slice) -> None:
    before = flash.data[kept]
    for _ in range(2):
        store = flash.boot()
        last = store.last
        log_games(store, 60)
        store.tidy(force=True)
        assert (store.problem, store.needs_wipe, store.untidy) == (problem, True, False)
        assert not store.saving
        assert logged(store, last) == expected(last + 1, last + 60)
    assert flash.data[kept] == before
    assert store.wipe()
    log_games(store, 60)
    for found in (store, flash.boot()):
        assert (found.problem, found.needs_wipe, found.saving) == ("", False, True)
        assert logged(found) == expected(1, 60)


EVERYTHING, DRIVE = slice(None), slice(SECTOR, None)


@pytest.mark.parametrize(("drive", "problem"), NO_DRIVE)
def test_without_the_drive_the_journal_saves_what_it_can_for_later(flash, drive, problem):
    image = flash.image
    store = flash.boot(**drive)
    log_games(store, 1)
    store.tidy()
    assert (store.problem, store.saving, store.needs_wipe) == (problem, True, False)
    assert not store.untidy
    while store.saving:
        log_games(store, 1)
    saved = store.last_saved
    assert saved == store.last - 1 > 70
    log_games(store, 5)
    assert (store.get("count"), store.problem, store.saving) == (str(saved + 6), problem, False)
    assert logged(store, 30) == expected(31, saved + 6)
    assert flash.image == image

    store = flash.boot()
    store.tidy()
    assert Model.of(flash.boot()) == Model(
        {"sound": "1", "count": str(saved)}, expected(1, saved), 1
    )
    assert not store.problem


def test_unsaved_games_take_bounded_ram():
    store = Flash().boot(missing=True)
    log_games(store, 3000)
    assert sum(len(body) for _, body in store.log.waiting.values()) < 10_000
    assert logged(store)[-1] == expected(3000, 3000)[0]
    assert logged(store)[: store.last_saved] == expected(1, store.last_saved)


def test_unsaved_games_are_saved_when_the_drive_works_again(flash):
    store = flash.boot(fails=FULL)
    log_games(store, 70)
    store.log.file.fails = 0
    log_games(store, 1)
    assert (store.problem, store.saving, store.last_saved) == ("", True, 104)
    assert logged(flash.boot()) == expected(1, 104)


@pytest.mark.parametrize("lands", (False, True))
@pytest.mark.parametrize("failing", range(8))
def test_an_error_in_any_write_of_a_checkpoint_loses_nothing_called_saved(
    flash, monkeypatch, failing, lands
):
    store = flash.boot()
    writes = iter(range(1000))

    def sometimes(real):
        def write(*arguments):
            fails = next(writes) == failing
            if lands or not fails:
                real(*arguments)
            if fails:
                raise OSError(errno.EIO, "input/output error")

        return write

    monkeypatch.setattr(File, "write", sometimes(File.write))
    monkeypatch.setattr(Nvm, "__setitem__", sometimes(Nvm.__setitem__))
    store.tidy()
    store.commit({"sound": "2"})
    if store.saving:
        assert Model.of(flash.copy().boot()) == Model.of(store)
    log_games(store, 1)
    store.tidy()
    assert (store.problem, store.saving) == ("", True)
    assert Model.of(flash.boot()) == Model({"sound": "2", "count": "34"}, expected(1, 34), 1)


def test_a_worn_sector_that_drops_a_write_is_noticed(flash, monkeypatch):
    store = flash.boot()
    program = flash.program
    monkeypatch.setattr(flash, "program", lambda at, data: at < SECTOR and program(at, data))
    store.tidy()
    assert (store.problem, store.saving) == (UNWRITABLE, True)
    assert Model.of(flash.boot()) == Model.of(store)


def test_a_file_that_raises_for_everything_is_reported(flash, monkeypatch):
    def broken(*_):
        raise OSError(errno.EIO, "input/output error")

    monkeypatch.setattr(File, "readinto", broken)
    assert (flash.boot().problem, flash.boot().last) == (DAMAGED, 33)
    monkeypatch.setattr(File, "seek", broken)
    assert (flash.boot().problem, flash.boot().last) == (MISSING, 33)


def test_a_device_first_played_without_a_file_keeps_its_id_and_games():
    flash = Flash()
    store = flash.boot(missing=True)
    log_games(store, 3)
    flash.boot().tidy()
    found = flash.boot()
    assert (found.device, found.problem, logged(found)) == (store.device, "", expected(1, 3))


@pytest.mark.parametrize("older", (False, True))
def test_a_replaced_file_is_reported_and_serials_are_not_used_twice(flash, older):
    image = flash.image if older else blank_image()
    store = flash.boot()
    log_games(store, 7)
    store.tidy()
    log_games(store, 2)
    flash.image = image
    store = flash.boot()
    assert (store.problem, store.needs_wipe, store.get("count")) == (DAMAGED, False, "42")
    log_games(store, 1)
    store.tidy()
    store = flash.boot()
    assert logged(store) == expected(1, 30) * older + expected(41, 43)
    assert not store.problem


def test_a_tidied_file_can_move_to_a_new_pico(flash):
    old = flash.boot()
    old.tidy()
    new = Flash(alignment=5)
    new.boot()
    new.image = flash.image
    store = new.boot()
    assert (store.device, store.problem, Model.of(store)) == (old.device, "", Model.of(old))


@pytest.mark.parametrize("copy", (COPY_A, COPY_B))
def test_damage_to_one_copy_loses_nothing_and_is_mended(flash, copy):
    wanted = Model.of(flash.boot())
    for damaged in (copy, COPY_A + COPY_B - copy):
        start = flash.start + damaged
        flash.data[start : start + 9000] = random.Random(0).randbytes(9000)
        store = flash.boot()
        assert (Model.of(store), store.problem) == (wanted, "")
        assert store.has_record("S1D00000002")
        store.tidy(force=True)


def test_a_block_lost_in_both_copies_is_skipped_reported_and_kept(flash):
    for copy in (COPY_A, COPY_B):
        flash.data[flash.start + slot(copy, 1) + 100] ^= 1
    store = flash.boot()
    for after in range(34):
        assert logged(store, after) == [
            entry for entry in expected(after + 1, 33) if not 9 <= entry[0] <= 16
        ]
    assert (store.problem, store.get("sound")) == (DAMAGED, "1")
    assert_kept_until_wiped(flash, DAMAGED, DRIVE)


@pytest.mark.parametrize("journal", (True, False))
def test_games_are_salvaged_when_both_states_are_lost(flash, journal):
    device = flash.boot().device
    for copy in (COPY_A, COPY_B):
        flash.data[flash.start + copy + 25] ^= 1
    if not journal:
        flash.data[:SECTOR] = b"\xff" * SECTOR
    store = flash.boot()
    assert (store.device, logged(store)) == (device, expected(1, 33 if journal else 30))
    assert_kept_until_wiped(flash, DAMAGED, DRIVE)


def test_a_lost_journal_entry_stops_the_values_there_and_spares_later_games(flash):
    flash.data[flash.data.index(game(32)[2].encode())] ^= 1
    store = flash.boot()
    assert (store.get("count"), logged(store)) == ("31", expected(1, 31) + expected(33, 33))
    assert_kept_until_wiped(flash, DAMAGED, EVERYTHING)


def test_no_flipped_bit_in_the_journal_is_misread(flash):
    store = flash.boot()
    last_entry = store.journal.end
    store.commit({"sound": "2"})
    for at in range(store.journal.end):
        damaged = flash.copy()
        damaged.data[at] ^= 1 << at % 8
        found = damaged.boot()
        assert set(logged(found)) <= set(expected(1, 33))
        assert found.get("sound") == "1"
        # Damage to the very last entry can't be told from a cut while it was written.
        assert found.needs_wipe == (at < last_entry)


@pytest.mark.parametrize("content", (b"\0", b"another program's settings ", b"\xff" * 99 + b"\1"))
def test_foreign_nvm(flash, content):
    flash.data[:SECTOR] = (content * SECTOR)[:SECTOR]
    assert logged(flash.boot()) == expected(1, 30)
    assert_kept_until_wiped(flash, FOREIGN, EVERYTHING)


def test_another_devices_journal(flash):
    other = Flash()
    log_games(other.boot(), 50)
    log_games(other.boot(), 1)
    flash.data[:SECTOR] = other.data[:SECTOR]
    assert logged(flash.boot()) == expected(1, 30)
    assert_kept_until_wiped(flash, FOREIGN, EVERYTHING)


@pytest.mark.parametrize("content", (b"\0", b"\xff", b"a shopping list\n"))
def test_foreign_file(content):
    flash = Flash()
    flash.image = (content * FILE_SIZE)[:FILE_SIZE]
    assert_kept_until_wiped(flash, FOREIGN, DRIVE)


@pytest.mark.parametrize("copies", ([COPY_A], [COPY_B], [COPY_A, COPY_B]))
def test_newer_state(flash, copies):
    for copy in copies:
        make_newer(flash, flash.start + copy)
    assert_kept_until_wiped(flash, NEWER, EVERYTHING)


def test_newer_block(flash):
    make_newer(flash, flash.start + slot(COPY_A, 0))
    assert_kept_until_wiped(flash, NEWER, DRIVE)


@pytest.mark.parametrize("tidied", (False, True))
def test_newer_journal(flash, tidied):
    if tidied:
        flash.boot().tidy()
    make_newer(flash, 0)
    assert_kept_until_wiped(flash, NEWER, EVERYTHING)


def test_a_newer_journal_is_kept_even_after_an_unfinished_checkpoint(flash):
    state_b = slice(flash.start + COPY_B, flash.start + COPY_B + SECTOR)
    old = flash.data[state_b]
    flash.boot().tidy()
    flash.data[state_b] = old
    make_newer(flash, 0)
    assert_kept_until_wiped(flash, NEWER, EVERYTHING)


def test_a_wipe_that_cannot_write_the_file_changes_nothing(flash):
    store = flash.boot(fails=READ_ONLY)
    before = Model.of(store)
    assert not store.wipe()
    assert (Model.of(store), store.problem, store.saving) == (before, UNWRITABLE, True)
    assert Model.of(flash.boot()) == before


def test_foreign_nvm_can_be_wiped_with_no_file():
    flash = Flash()
    flash.data[:SECTOR] = bytes(SECTOR)
    store = flash.boot(missing=True)
    assert not handover.request(store, Nvm(flash))
    assert store.wipe({"sound": "1"})
    assert (store.problem, store.saving, values(flash.boot())) == (MISSING, True, {"sound": "1"})


@pytest.mark.parametrize("seed", range(100))
def test_random_damage_never_raises_or_invents_and_loss_is_reported(flash, seed):
    rng = random.Random(seed)
    wanted = Model.of(flash.boot())
    for _ in range(rng.randint(1, 8)):
        place = rng.choice((0, *(slot(0, number) for number in range(4))))
        at = flash.start + rng.choice((COPY_A, COPY_B)) + place + rng.randrange(40)
        at = rng.choice((at, at, at, at, rng.randrange(100)))
        flash.data[at : at + 20] = rng.randbytes(20)
    store = flash.boot()
    found = Model.of(store)
    assert set(found.games) <= set(wanted.games)
    assert found == wanted or store.needs_wipe
    log_games(store, 50)
    assert store.wipe() and not flash.boot().problem
