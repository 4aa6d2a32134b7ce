"""A table that can't be trusted is refused with the cause, and never yields a wrong value."""

import io
import random
import struct
from binascii import crc32

import pytest

from rollcall.coach import value_table
from rollcall.coach.coach import Coach
from rollcall.coach.value_table import BadValueTable
from rollcall_host import coaching
from rollcall_host.errors import UserError
from tests.coach.games import advice_for, careless_game, position

GAME = position((4, 5, 5, 3, 2), 2, twos=6, small_run=0)


class WatchedFile(io.BytesIO):
    def __init__(self, data):
        super().__init__(data)
        self.reads = []

    def readinto(self, room):
        self.reads.append(range(self.tell(), self.tell() + len(room)))
        return super().readinto(room)


def values_from(file):
    return [option.expected for option in advice_for(Coach(file), GAME).options()]


def test_the_table_fits_its_share_of_the_drive(shipped):
    assert len(shipped) <= 150_000


def test_a_round_reads_a_small_part_in_small_pieces(shipped):
    file = WatchedFile(shipped)
    values_from(file)
    assert max(map(len, file.reads)) <= value_table.LARGEST_BLOCK
    assert sum(map(len, file.reads)) < len(shipped) / 10


def test_damage_to_anything_that_a_round_reads_is_noticed(shipped):
    file = WatchedFile(shipped)
    values_from(file)
    chance = random.Random(1)
    last_byte = range(len(shipped) - 1, len(shipped))  # read only to see that it is there
    for read in set(file.reads) - {last_byte}:
        for at in read if len(read) <= value_table.HEADER_SIZE else (read[0], chance.choice(read)):
            damaged = bytearray(shipped)
            damaged[at] ^= 1 << chance.randrange(8)
            with pytest.raises(BadValueTable):
                values_from(io.BytesIO(damaged))


def test_a_sound_block_in_the_wrong_place_is_noticed(shipped):
    damaged = bytearray(shipped)
    entry = value_table.HEADER_SIZE + 4 * value_table.FIRST_SET
    damaged[entry + 4 : entry + 12] = shipped[entry + 8 : entry + 16]
    with pytest.raises(BadValueTable, match="damaged"):
        value_table.ValueTable(io.BytesIO(damaged)).value(0, 0, 0)


@pytest.mark.parametrize("size", [0, 3, 10, 18, 5000, -1])
def test_a_short_file_is_refused_at_opening(shipped, size):
    with pytest.raises(BadValueTable, match="cut short"):
        Coach(io.BytesIO(shipped[:size]))


def test_missing_foreign_and_newer_files_are_told_apart(shipped):
    newer = shipped[:4] + struct.pack("<H", value_table.VERSION + 1) + shipped[6:]
    for file, cause in [
        (None, "missing"),
        (io.BytesIO(b"\xff" * len(shipped)), "some other file"),
        (io.BytesIO(newer), "newer Roll Call"),
    ]:
        with pytest.raises(BadValueTable, match=cause):
            Coach(file)


def test_a_sound_file_of_an_older_version_is_refused(shipped):
    header = shipped[:4] + struct.pack("<H", value_table.VERSION - 1) + shipped[6:14]
    older = header + struct.pack("<I", crc32(header)) + shipped[value_table.HEADER_SIZE :]
    with pytest.raises(BadValueTable, match="header"):
        Coach(io.BytesIO(older))


def test_a_look_up_that_fails_halfway_spoils_no_later_one(shipped):
    whole = value_table.ValueTable(io.BytesIO(shipped))
    last = value_table.FIRST_SET + 2 * value_table.BLOCKS_A_SET - 1  # lowers 160 to 191 of set 1
    damaged = bytearray(shipped)
    damaged[shipped.index(whole.block(last))] ^= 1
    table = value_table.ValueTable(io.BytesIO(damaged))
    table.value(0, 0, 0)
    for _ in range(2):
        with pytest.raises(BadValueTable, match=f"block {last}"):
            table.value(160, 1, 3)
    assert table.value(1, 0, 0) == whole.value(1, 0, 0)


def test_a_read_that_fails_leaves_the_round_unsolved(shipped):
    def fail(size):
        raise OSError(5, "Input/output error")

    file = WatchedFile(shipped)
    coach = Coach(file)
    file.readinto = fail
    with pytest.raises(BadValueTable, match="Input/output error"):
        list(coach.solve(GAME))
    assert not coach.ready(GAME)


@pytest.mark.parametrize("cause", ["missing", "damaged"])
def test_a_pc_is_told_the_cause_and_the_remedy(shipped, tmp_path, monkeypatch, cause):
    monkeypatch.setattr(coaching, "TABLE_PATH", tmp_path / "table.bin")
    if cause == "damaged":
        coaching.TABLE_PATH.write_bytes(shipped[:6000].ljust(len(shipped)))
    record = careless_game(1)
    for use, argument in [
        (coaching.advise, GAME),
        (coaching.review, record),
        (coaching.points_lost, [record]),
    ]:
        with pytest.raises(UserError, match=f"{cause}.*reinstall"):
            use(argument)
