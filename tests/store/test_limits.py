"""Records longer than a block, and more values than a state has room for."""

import gzip
import random
from pathlib import Path

import pytest

from rollcall.store import FULL, MAX_RECORD, MAX_VALUES, Store
from rollcall.store.layout import COPY_A, PACKED, PLAIN_RECORD, VERSION, slot
from rollcall.store.reading import safe_games

from .flash import SECTOR, Flash
from .model import Model, expected, log_games, logged, values
from .test_power_cuts import cut_each, cuts_during, one_game

FIXTURES = Path(__file__).parents[1] / "fixtures" / "store-v2"
LONG_GAMES = {f"table@{id}": "C1T368pw4-" + "0" * (440 + id) for id in range(2, 12)}


def test_a_record_of_any_length_and_any_characters_comes_back_whole():
    rng, flash = random.Random(0), Flash()
    store, games = flash.boot(), []
    letters = [chr(code) for code in range(128) if code not in (30, 31)]
    for length in range(PLAIN_RECORD - 2, MAX_RECORD + 1):
        games.append((len(games) + 1, 9000, length, "".join(rng.choices(letters, k=length))))
        store.commit({}, games[-1][1:])
        assert logged(flash.copy().boot(), len(games) - 1) == games[-1:]
    store.tidy()
    store = flash.boot()
    assert logged(store) == games
    assert all(store.has_record(game[3][:20]) for game in games[::9])


def test_only_a_block_that_an_earlier_release_would_misread_has_the_later_version():
    flash = Flash()
    store = flash.boot()
    log_games(store, 1, PLAIN_RECORD)
    log_games(store, 1, PLAIN_RECORD + 1)
    store.tidy()
    assert [flash.image[slot(COPY_A, number) + 3] for number in (0, 1)] == [VERSION, PACKED]


def test_saves_with_a_packed_block_open_for_ever():
    flash = Flash()
    nvm, image = [(FIXTURES / f"{name}.gz").read_bytes() for name in ("nvm", "rollcall.dat")]
    flash.data[:SECTOR], flash.image = gzip.decompress(nvm), gzip.decompress(image)
    store = flash.boot()
    assert logged(store) == expected(1, 1) + expected(2, 2, 548) + expected(3, 3, 481)
    assert (store.problem, values(store)) == ("", {"count": "3"})


def test_a_cut_while_the_longest_record_is_logged_loses_only_that_commit():
    steps = [one_game(), one_game(MAX_RECORD), Store.tidy, one_game(), Store.tidy]
    assert cut_each(Flash(), steps, random.Random(0), each=2)


@pytest.mark.parametrize("length", [53, 110, 290, MAX_RECORD])
def test_as_many_games_fit_as_are_promised_and_no_more(length):
    store = Flash().boot()
    log_games(store, 30)
    log_games(store, safe_games(store.log, 0, length), length)
    assert store.first == 1
    log_games(store, 1, length)
    assert store.first > 1


def overfull():
    flash = Flash()
    store = flash.boot()
    store.commit({"ledger": "L1" + " 7" * 260})
    for key, text in LONG_GAMES.items():
        store.commit({key: text})
    assert store.size() > MAX_VALUES + 900
    return flash, store


def test_more_values_than_a_state_holds_are_all_saved_and_games_are_still_logged():
    flash, store = overfull()
    for _ in range(5):
        log_games(store, 50)
        assert (store.problem, store.saving) == (FULL, True)
        assert Model.of(flash.copy().boot()) == Model.of(store)
    store.tidy(force=True)
    assert not store.untidy
    store.commit(dict.fromkeys(list(LONG_GAMES)[:3], ""))
    assert store.problem == ""
    assert Model.of(flash.boot()) == Model.of(store)


def test_a_cut_then_can_take_only_the_longest_unfinished_games():
    flash, store = overfull()
    log_games(store, 3)
    cuts = cuts_during(flash, store.tidy, random.Random(0))
    assert cuts
    for cut in cuts:
        found = cut.boot()
        assert logged(found) == expected(1, 3)
        assert values(found).items() <= values(store).items()
        assert values(store).keys() - values(found).keys() <= set(list(LONG_GAMES)[-3:])


def test_a_wipe_keeps_as_much():
    flash, store = overfull()
    keep = values(store)
    assert store.wipe(keep) and values(flash.boot()) == keep


def test_what_not_even_the_journal_can_take_stays_in_ram_until_it_fits():
    flash = Flash()
    store = flash.boot()
    most = "x" * (MAX_VALUES - len("key") - 2)
    store.commit({"key": most})
    assert (flash.boot().get("key"), store.problem) == (most, "")
    store.commit({"more": most})
    assert (store.get("more"), store.saving, store.problem) == (most, False, FULL)
    assert not store.untidy and values(flash.copy().boot()) == {"key": most}
    store.commit({"key": "", "more": "b"})
    assert (values(flash.boot()), store.saving, store.problem) == ({"more": "b"}, True, "")
