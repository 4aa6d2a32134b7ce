"""Cut the power in every flash operation. Only the step in flight may be lost."""

import random
from collections.abc import Callable

import pytest

from rollcall.store import DAMAGED, MAX_RECORD, MISSING, Store
from rollcall.store.layout import COPY_A, COPY_B, RING, slot
from rollcall_firmware.boards.pico import handover

from .flash import ALIGNMENTS, SECTOR, Flash, Nvm
from .model import Model, expected, game, log_games, logged, sheet_texts, values

Step = Callable[[Store], object]


def cuts_during(flash: Flash, action: Callable[[], object], rng, each: int = 5) -> list[Flash]:
    """Run the action, and return `each` of the ways to cut every operation of it."""
    cuts: list[Flash] = []
    flash.watcher = lambda *operation: cuts.extend(
        rng.sample(list(flash.cuts(*operation, rng)), each)
    )
    action()
    flash.watcher = None
    return cuts


def check(flash: Flash, *allowed: Model, **drive) -> Store:
    store = flash.boot(**drive)
    assert Model.of(store) in allowed
    assert store.problem == (MISSING if drive.get("missing") else "")
    assert store.saving
    return store


def cut_each(flash: Flash, steps: list[Step], rng, each: int = 5, **drive) -> list[Flash]:
    """Check every cut of the boot and of each step, and return them."""
    before = Model.of(flash.copy().boot(**drive))
    booted: list[Store] = []
    found = cuts_during(flash, lambda: booted.append(flash.boot(**drive)), rng, each)
    for cut in found:
        check(cut.copy(), before, **drive)
    for step in steps:
        cuts = cuts_during(flash, lambda step=step: step(booted[0]), rng, each)
        after = Model.of(booted[0])
        for cut in cuts:
            check(cut.copy(), before, after, **drive)
        check(flash.copy(), after, **drive)
        found += cuts
        before = after
    return found


def one_game(length: int = 53) -> Step:
    return lambda store: log_games(store, 1, length)


def near_the_wrap(alignment: int, laps: int = 1) -> Flash:
    """Each game fills a block. The last is half full, and two more reach the ring's start."""
    flash = Flash(alignment)
    store = flash.boot()
    log_games(store, laps * RING - 2, MAX_RECORD)
    log_games(store, 1)
    store.commit({"large": "x" * 1500})
    store.tidy()
    return flash


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_first_boot_first_moves_and_first_checkpoints(alignment):
    rng = random.Random(alignment)
    steps: list[Step] = [
        lambda store, text=text: store.commit({"practice": text, "mode": "practice"})
        for text in sheet_texts(rng)[:8]
    ]
    steps += [one_game(), Store.tidy, one_game(MAX_RECORD), one_game(), Store.tidy]
    for cut in cut_each(Flash(alignment), steps, rng):
        store = cut.boot()
        store.commit({"after": "the cut"})
        check(cut, Model.of(store))


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_a_checkpoint_across_the_end_of_the_ring(alignment):
    steps = [one_game(), one_game(MAX_RECORD), one_game(MAX_RECORD), Store.tidy]
    cut_each(near_the_wrap(alignment, laps=2), steps, random.Random(alignment))


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_a_second_cut_in_every_step_of_recovering_from_the_first(alignment):
    rng = random.Random(alignment)
    flash = near_the_wrap(alignment)
    store = flash.boot()
    log_games(store, 2, MAX_RECORD)
    for cut in cuts_during(flash, store.tidy, rng, each=1):
        cut_each(cut, [lambda store: store.commit({"a": "b"}), Store.tidy], rng, each=1)


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_a_commit_that_finds_the_journal_full_keeps_the_last_thousand_games(alignment):
    flash = Flash(alignment)
    store = flash.boot()
    log_games(store, 1016)
    store.tidy()
    log_games(store, 8)
    store.commit({"large": "x" * (SECTOR - 100 - store.journal.end)})
    cuts = cuts_during(flash, lambda: log_games(store, 1), random.Random(alignment), each=2)
    assert store.journal.end < 100
    for cut in cuts:
        store = cut.boot()
        assert store.last == int(store.get("count")) in (1024, 1025)
        assert logged(store, store.last - 1000) == expected(store.last - 999, store.last)
        assert not store.problem


@pytest.mark.parametrize("alignment", ALIGNMENTS)
@pytest.mark.parametrize("wrecked", (COPY_A, COPY_B))
def test_the_oldest_block_outlives_a_cut_in_the_commit_that_would_drop_it(alignment, wrecked):
    flash = Flash(alignment)
    store = flash.boot()
    log_games(store, RING + 3, MAX_RECORD)
    store.tidy()
    store.commit({"large": "x" * (SECTOR - 200)})  # so that the next game needs a checkpoint
    flash.data[flash.start + slot(wrecked, store.log.oldest)] ^= 1  # as an earlier cut leaves it
    cut_each(flash, [one_game(MAX_RECORD)], random.Random(alignment), each=2)


@pytest.mark.parametrize("seed", range(16))
def test_a_life_in_which_nearly_every_boot_ends_in_a_cut(seed):
    rng = random.Random(seed)
    flash = near_the_wrap(seed % 8) if seed < 8 else Flash(seed % 8)

    def random_commit(store: Store) -> None:
        keys = rng.sample(("daily", "practice", "ledger", "large"), rng.randint(1, 3))
        changes = {
            key: store.get(key)[: rng.randrange(400)] + rng.choice("xyz") * rng.randrange(200)
            for key in keys
        }
        store.commit(changes, rng.choice((None, game(store.last + 1, rng.randint(1, MAX_RECORD)))))

    allowed = [Model.of(flash.boot())]
    for _ in range(40):
        booted: list[Store] = []
        cuts = cuts_during(flash, lambda f=flash, b=booted: b.append(check(f, *allowed)), rng, 1)
        store = booted[0]
        if not cuts or rng.random() < 0.5:
            for _ in range(rng.randrange(4)):
                random_commit(store)
            before = Model.of(store)
            step = rng.choice((random_commit, Store.tidy))
            cuts = cuts_during(flash, lambda step=step, store=store: step(store), rng, 1)
            allowed[:] = before, Model.of(store)
        flash = rng.choice(cuts or [flash])


def test_without_a_file_and_then_taking_the_journal_into_one():
    rng = random.Random(0)
    steps = [one_game(), lambda store: store.commit({"sound": "1"}), one_game(MAX_RECORD)]
    for cut in cut_each(Flash(), steps, rng, missing=True):
        cut_each(cut, [one_game(), Store.tidy], rng, each=1)


def test_a_torn_entry_is_not_completed_by_the_next():
    flash = Flash()
    store = flash.boot()
    store.commit({"key": "torn"})
    end = store.journal.end
    missing_byte, flash.data[end - 1] = flash.data[end - 1], 0xFF
    # An entry begins with its length, so this one begins with the byte that the torn one lacks.
    text = "x" * (256 + missing_byte - len("key") - 2 - 7)
    flash.boot().commit({"key": text})
    assert missing_byte == flash.data[end:SECTOR].lstrip(b"\xff")[0]
    check(flash, Model({"key": text}))


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_a_wipe_happens_wholly_or_not_at_all(alignment):
    rng = random.Random(alignment)
    flash = Flash(alignment)
    store = flash.boot()
    log_games(store, 20)
    store.tidy()
    log_games(store, 2)
    flash = rng.choice(cuts_during(flash, store.tidy, rng))
    store = flash.boot()
    before, device = Model.of(store), store.device
    for cut in cuts_during(flash, lambda: store.wipe({"sound": "1"}), rng):
        found = check(cut.copy(), before, Model({"sound": "1"}))
        assert found.device == (device if found.last else store.device)
        if rng.random() < 0.2:
            cut_each(cut, [one_game(), Store.tidy], rng, each=1)


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_a_wipe_of_unreadable_data_is_either_done_or_still_needed(alignment):
    rng = random.Random(alignment)
    flash = Flash(alignment)
    flash.data[:SECTOR] = rng.randbytes(SECTOR)
    for copy in (COPY_A, COPY_B):
        flash.data[flash.start + copy + 9] ^= 1
    store = flash.boot()
    assert store.log.fault == DAMAGED
    for cut in cuts_during(flash, store.wipe, rng):
        found = cut.boot()
        assert found.needs_wipe == bool(found.problem) == (found.device != store.device)
        assert (values(found), found.last) == ({}, 0)


def test_a_handover_is_taken_at_most_once_and_costs_no_data():
    rng = random.Random(0)
    flash = Flash()
    log_games(flash.boot(), 2)
    steps = [lambda store: handover.request(store, Nvm(flash)), lambda _: handover.take(Nvm(flash))]
    for cut in cut_each(flash, steps, rng):
        handover.take(Nvm(cut))
        assert not handover.take(Nvm(cut))
        assert handover.request(cut.boot(), Nvm(cut))
        assert handover.take(Nvm(cut))
