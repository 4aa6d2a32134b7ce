"""The store when nothing goes wrong."""

import random

import pytest

from rollcall.store import CAPACITY, FILE_SIZE, MAX_RECORD
from rollcall.store.reading import safe_games
from rollcall.store.upkeep.blank import blank_image
from rollcall.store.upkeep.opening import is_empty
from rollcall_firmware.boards.pico import handover

from .flash import Flash, Nvm
from .model import Model, expected, game, log_games, logged, sheet_texts, values


def test_a_new_store_is_empty_and_keeps_its_id():
    flash = Flash()
    store = flash.boot()
    assert (store.get("daily"), store.first, store.last, logged(store)) == ("", 0, 0, [])
    assert (store.problem, store.saving, store.needs_wipe, store.untidy) == ("", True, False, False)
    assert flash.boot().device == store.device != Flash().boot().device
    assert len(blank_image()) == FILE_SIZE <= 150_000


def test_opening_reading_and_changing_nothing_write_nothing():
    flash = Flash()
    store = flash.boot()
    log_games(store, 3)
    store.tidy()
    before = flash.operations
    store = flash.boot()
    logged(store)
    store.commit({"count": "3", "unset": ""})
    store.tidy()
    assert flash.operations == before


@pytest.mark.parametrize("seed", range(4))
def test_every_commit_is_there_at_the_next_boot(seed):
    rng = random.Random(seed)
    flash = Flash(seed)
    store = flash.boot()
    wanted: dict[str, str] = {}
    games = []
    for _ in range(300):
        changes = {
            key: wanted.get(key, "")[: rng.randrange(90)] + rng.choice(("", "0", " \n\0", "ab" * 9))
            for key in rng.sample(("a", "b", "from-a-later-release"), rng.randint(0, 3))
        }
        entry = game(len(games), rng.randrange(MAX_RECORD + 1)) if rng.random() < 0.2 else None
        store.commit(changes, entry)
        wanted = {key: value for key, value in (wanted | changes).items() if value}
        games += [(len(games) + 1, *entry)] if entry else []
        rebooted = flash.boot()
        assert (values(rebooted), logged(rebooted)) == (wanted, games)
        assert Model.of(store) == Model.of(rebooted)
        store = rng.choice((store, rebooted))


def test_a_move_takes_a_few_bytes_and_no_erase():
    flash = Flash()
    store = flash.boot()
    for text in sheet_texts(random.Random(0)):
        store.commit({"practice": text})
    assert store.journal.end < 79 * 14
    assert not flash.erases


def test_the_journal_is_untidy_from_half_full_until_it_is_tidied():
    flash = Flash()
    store = flash.boot()
    while not store.untidy:
        log_games(store, 1)
    assert 2000 < store.journal.end < 2200
    assert not flash.erases
    store.tidy()
    assert not store.untidy


def test_the_last_thousand_games_are_always_there():
    flash = Flash()
    store = flash.boot()
    for count in range(1, 2200):
        log_games(store, 1)
        assert store.last - store.first + 1 >= min(count, CAPACITY)
    assert logged(flash.boot()) == expected(store.first, 2199)
    for after in (0, store.first - 1, store.first, 1500, 1504, 2198, 2199, 5000):
        assert logged(store, after) == expected(max(after + 1, store.first), 2199)


@pytest.mark.parametrize("after", (0, 5, 8, 29, 30))
def test_safe_games_counts_down_to_the_first_loss(after):
    store = Flash().boot()
    log_games(store, 30)
    safe = safe_games(store.log, after)
    assert safe >= CAPACITY - (30 - after)
    log_games(store, safe)
    assert store.first <= after + 1
    assert safe_games(store.log, after) == 0
    log_games(store, 1)
    assert store.first > after + 1


def test_entries_follow_commits_and_checkpoints_between_steps():
    rng = random.Random(0)
    store = Flash().boot()
    log_games(store, 1010)
    seen = []
    for entry in store.entries(900):
        seen.append((entry.serial, entry.day, entry.total, entry.record))
        log_games(store, rng.random() < 0.8)
        if rng.random() < 0.1:
            store.tidy()
    assert seen == expected(901, store.last)


def test_entries_skip_what_is_overwritten_meanwhile_and_stop_at_a_wipe():
    store = Flash().boot()
    log_games(store, 1000)
    entries = store.entries(0)
    next(entries)
    log_games(store, 100)
    assert [next(entries).serial for _ in range(8)] == [*range(2, 9), store.first]
    store.wipe()
    log_games(store, 200)
    assert not list(entries)


def test_has_record_matches_only_the_start_of_a_record():
    store = Flash().boot()
    log_games(store, 1100)
    assert store.has_record("S1D00000500")
    assert store.has_record("S1D00001100")
    assert not store.has_record("S1D00000001")
    assert not store.has_record("1D00000500")


@pytest.mark.parametrize(
    ("changes", "entry"),
    [
        ({"": "x"}, None),
        ({"key": "é"}, None),
        ({"key": "a\x1fb"}, None),
        ({"\x1e": "x"}, None),
        ({}, (0, 0, "x" * (MAX_RECORD + 1))),
        ({}, (-1, 0, "x")),
        ({}, (0, 1 << 31, "x")),
    ],
)
def test_what_the_formats_cannot_hold_is_refused_whole(changes, entry):
    store = Flash().boot()
    with pytest.raises(ValueError):
        store.commit({"fine": "1", **changes}, entry)
    assert Model.of(store) == Model()


def test_a_wipe_makes_a_new_device_with_only_the_values_to_keep():
    flash = Flash()
    store = flash.boot()
    log_games(store, 100)
    device = store.device
    assert store.wipe({"sound": "1"})
    assert Model.of(flash.boot()) == Model.of(store) == Model({"sound": "1"})
    assert device != store.device == flash.boot().device
    log_games(store, 9)
    store.tidy()
    assert logged(flash.boot()) == expected(1, 9)


def test_each_handover_is_taken_once_without_an_erase():
    flash = Flash()
    nvm = Nvm(flash)
    for _ in range(40):
        assert not handover.take(nvm)
        store = flash.boot()
        log_games(store, 1)
        assert handover.request(store, nvm)
        assert is_empty(store.journal)
        erases = flash.erases.total()
        assert handover.take(nvm)
        assert flash.erases.total() == erases
    assert logged(flash.boot()) == expected(1, 40)
