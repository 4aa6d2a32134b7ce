"""Text play gives true answers about other days, other players and its limits."""

import io
import os

import pytest

from rollcall.play.players_logged import unsign
from rollcall.store import MAX_RECORD, Store
from rollcall_host.errors import UserError
from rollcall_host.saves import open_saves
from rollcall_host.text import PipedLines
from rollcall_host.text.terminal import LONGEST_LINE

from .typist import every_line

CARDS = ("jack", "queen", "king", "ace", "ten", "nine", "eight", "seven")


def test_an_earlier_daily_with_no_move_does_not_open_in_place_of_todays(typist):
    typist("--mode daily", "quit", date="2026-12-14")
    assert typist("", "quit")[0] == "Daily, 25 December 2026."


def test_an_earlier_daily_with_moves_is_told_apart_from_todays(typist):
    typist("--mode daily", "score ones", date="2026-12-24")
    said = typist("", "today", "streak")
    assert said[1].startswith("This is not today's Daily.")
    unfinished = "waiting. The Daily of 24 December 2026 is unfinished, at round 2."
    assert "You: " + unfinished in said and "Today's Daily: " + unfinished in said


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("2026-12-20", "Daily, 20 December 2026, replay."),
        ("yesterday", "Daily, 24 December 2026, replay."),
        ("20/12/2026", "A date is written year-month-day, like 2026-12-25"),
        ("2026-12-25", "Daily, 25 December 2026."),
        ("Ann", "Daily is for one player"),
    ],
)
def test_a_date_after_mode_daily_is_not_taken_for_a_player(typist, typed, answer):
    assert typist("--mode practice", "mode daily " + typed)[3].startswith(answer)


@pytest.mark.parametrize(("mode", "lines"), [("daily", every_line()), ("table", ["miss"] * 3)])
def test_a_game_and_its_result_name_the_player(typist, mode, lines):
    said = typist(f"--mode {mode} --player Ann", *lines)
    assert said[0] == "Playing as Ann." and "Result for Ann:" in said[-4:]


def test_a_record_from_an_export_can_be_reviewed(typist):
    said = typist("--mode practice", "retry P1:2:S1P000000-ABCDEFGHIJKLM:Ann", "stop")
    assert said[3].startswith("Retry: Practice, code 0 0 0 0 0 0.")


def test_a_line_past_the_limit_stops_play_and_the_game_is_kept(typist):
    lines = ["score ones", "x" * LONGEST_LINE, "new", "y" * (LONGEST_LINE + 1) + "yes"]
    status, _, error = typist.run("--text --mode practice", lines)
    assert status == 1 and "longer than 10,000 characters" in error
    assert typist.stored("practice").endswith("-A")


def test_no_more_of_such_a_line_is_read():
    stream = io.StringIO("x" * 10 * LONGEST_LINE)
    lines = PipedLines(stream)
    for _ in range(2):
        with pytest.raises(UserError):
            lines.read()
    assert stream.tell() == LONGEST_LINE + 1


def test_the_longest_game_of_table_is_logged_whole_with_its_players(typist):
    lines, moved = ["new 4 players, 8 cards, 6 throws"], 0
    for card in CARDS:
        far = "jack" if card in CARDS[-2:] else "seven"
        for _ in range(4):
            repeats = [far] * 40 * (not moved)
            throws = ["miss" + f", move miss to {far}" * (moved + n < 115) for n in range(4)]
            lines += ["miss", *throws, *repeats, card + " 3"]
            moved += 4
    assert typist("--mode table --players Ann,Bob,Cy,Di", *lines)[-1] == "Final score 24"
    players, record = unsign(*typist.logged())
    assert len(record) == 472 and [player.name for player in players] == ["Ann", "Bob", "Cy", "Di"]


def test_running_out_of_repeats_is_told(typist):
    said = typist("--mode table", "new 4 players, 8 cards, 6 throws", *["seven"] * 46)
    assert "On the Seven. No throws left in the game. No score on the Jack. Player 1 lost." in said


def test_crowded_saves_refuse_another_long_game_and_name_the_one_to_finish(typist):
    typist("--player Ann", "quit")
    with open_saves(typist.folder) as (nvm, file):
        games = {f"cards@{id}": "C" * 440 for id in range(3, 8)}
        Store(nvm, file, os.urandom).commit(games | {"table@2": "C" * 450})
    advice = "nearly filled the saves. First finish or discard Ann's long Table game"
    assert advice in typist.refused("--mode cards")
    said = typist("--mode daily", "mode table", *every_line())
    assert any(advice in line for line in said) and len(typist.logged()) == 1


def test_a_full_log_that_cannot_be_archived_is_warned_of(typist):
    with open_saves(typist.folder) as (nvm, file):
        store = Store(nvm, file, os.urandom)
        for _ in range(124):
            store.commit({}, (0, 0, "x" * MAX_RECORD))
    (typist.folder / "archive.sqlite").write_text("not an archive")
    assert "In 16 games like this the oldest may be erased" in typist("--mode practice")[0]
