"""What several players store: it survives a cut at every step, it fits, and it opens later."""

import gzip
import io
import json
import random
from pathlib import Path

import pytest

from rollcall.play import BY_KEY, cards, mode_of, sheet, sheet_starting, together
from rollcall.play.names import NAME_BYTES
from rollcall.play.players import Roster
from rollcall.play.players_logged import unsign
from rollcall.play.session import Session
from rollcall.sheet.game import SCORE_MOVES
from rollcall.store import MAX_RECORD, MAX_VALUES
from rollcall.together import PAD, PARTY
from tests.cards.thrower import Thrower
from tests.player import TODAY, FakeClock, Flash
from tests.store import flash as fake
from tests.together.family import begun, greedy_move, session_on

FIXTURES = Path(__file__).parents[1] / "fixtures"


def turn(session, record):
    move = greedy_move(record)
    line = SCORE_MOVES.index(move[-1])
    if record.mode == PAD:
        together.enter(session, record, move[:2], line)
    else:
        (together if record.mode == PARTY else sheet).score(session, record, line)


def evening(session):
    """Every new kind of change. It yields after each thing that a player does."""
    roster = Roster(session)
    for name in ("Bob", "Zoë"):
        yield roster.add(name)
    yield roster.rename(roster.players[0], "Ann")
    yield roster.sit_out(roster.players[1], True)
    for mode in (PARTY, PAD):
        yield (record := together.start(session, mode, "rollcall", roster.chosen()))
        yield turn(session, record)
        yield together.undo(session, record)
        while not record.ended:
            yield turn(session, record)
    yield together.log(session, record)
    yield roster.play_as(2)
    yield (record := sheet_starting.start_practice(session, "", "yatzy"))
    while not record.ended:
        yield turn(session, record)
    yield cards.start(session, "cards")
    yield roster.remove(roster.players[1])


def state(store):
    return {key: value for key, value in store.values.items() if value}, list(store.entries(0))


def test_a_cut_in_any_write_leaves_the_state_before_that_step_or_after_it():
    flash, chance, cuts = fake.Flash(), random.Random(14), []
    store = flash.boot()
    store.tidy(force=True)
    flash.watcher = lambda address, result: cuts.extend(flash.cuts(address, result, chance))

    def told(store):
        values, games = state(store)
        return values, [(game.serial, game.total, game.record) for game in games]

    before, tried = told(store), 0
    for _ in evening(Session(store, chance.randbytes, FakeClock(TODAY))):
        after = told(store)
        for cut in cuts:
            found = cut.boot()
            assert not found.problem and told(found) in (before, after)
        before, tried = after, tried + len(cuts)
        cuts.clear()
    assert store.last == 3 and tried > 400


@pytest.mark.parametrize("mode", [PARTY, PAD])
def test_power_on_returns_to_the_same_turn(mode):
    flash = Flash()
    session = session_on(flash)
    roster = Roster(session)
    record = together.start(session, mode, "joker", [roster.add("Bob"), roster.players[0]])
    while not record.ended:
        player = Thrower("pico-oled", flash=flash)
        assert player.record.text() == record.text()
        assert player.said.startswith(f"Player {2 - record.seat}")
        turn(session, record)


def test_six_with_the_longest_names_and_every_game_in_progress_fit_the_store_and_the_log():
    session = session_on(Flash())
    roster = Roster(session)
    roster.rename(roster.players[0], "é" * (NAME_BYTES // 2))
    for letter in "àèìòù":
        roster.add(letter * (NAME_BYTES // 2))
    moves = "".join("37" + line for line in SCORE_MOVES)
    for player in roster.players:
        roster.play_as(player.id)
        own = {"daily": "S1D20261225-" + moves[:38], "practice": "Y1P000000ar-" + moves[:44]}
        own["ledger"] = "L1 1000 254000 1480 1000 254000 1480 365 9999 9999 365 9999 9999 365"
        own |= dict.fromkeys(("joker", "yatzy"), "100 25400 374")
        own |= {"seen": " 042517" * 6, "wins": "1000 500", "out": "1", "cards": "C" * 48}
        session.commit(own | {"cards.best": "abc" * 4, "cards.won": "100 70 10"})
    for mode in (PARTY, PAD):
        head = begun(mode, 6, 0, "yatzy")[mode]
        session.commit({mode: head + moves * 6, mode + ".who": "1,2,3,4,5,6"})
    store = session.store
    used = sum(len(key) + len(value) + 2 for key, value in store.values.items())
    assert store.saving and used < MAX_VALUES - 500

    record = together.start(session, PAD, "yatzy", roster.players)
    while not record.ended:
        turn(session, record)
    together.log(session, record)
    (game,) = store.entries(0)
    assert len(game.record) + len("042517") + 6 * 3 <= MAX_RECORD  # a party's code; longer ids
    assert [each.name for each in unsign(game.record)[0]] == [each.name for each in roster.players]


def test_the_first_releases_saves_are_the_first_players():
    """Its own text play wrote them: a Daily, half a Practice game, and a win at Table."""
    flash, folder = Flash(), FIXTURES / "saves-0.1.0"
    flash.nvm = bytearray(gzip.decompress((folder / "journal.dat.gz").read_bytes()))
    flash.file = io.BytesIO(gzip.decompress((folder / "rollcall.dat.gz").read_bytes()))
    before = state(flash.store())
    player = Thrower(flash=flash)
    assert player.record.text() == before[0][b"practice"].decode()
    player.menu("Home")
    assert "1 day Daily Friday 25 December 48" in player.text()
    player.ask("name new Bob")
    player.choose("Daily")
    assert "1 Player 1 48 Bob Waiting" in player.text()
    values, games = state(flash.store())
    assert values.items() >= before[0].items() and len(games) == len(before[1]) == 2


def test_the_formats_of_players_and_their_games_still_open():
    stored = json.loads((FIXTURES / "players-v1.json").read_text(encoding="utf-8"))
    player = Thrower(settings=stored["values"])
    session = player.app.session
    assert [[each.id, each.name] for each in Roster(session).players] == stored["players"]
    assert all(BY_KEY[mode].parse(session.saved(mode)) for mode in (PARTY, PAD, "practice"))
    assert not session.set_aside and session.called == "Zoe"
    for logged, names, totals in stored["games"]:
        players, text = unsign(logged)
        record = mode_of(text).parse(text)
        assert [each.name for each in players] == names and record.text() == text
        assert [game.total for game in getattr(record, "games", [record.game])] == totals
