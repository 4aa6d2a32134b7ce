"""Both modes as plain lines."""

import random
import subprocess
import sys

import pytest

from rollcall.cards.parsing import parse
from rollcall.play.session import Session
from rollcall_host import text
from tests.player import TODAY, FakeClock, Flash

WIN = ["jack 4", "take", "queen 3", "take", "king 2", "take", "ace 1", "take"]


@pytest.fixture
def flash():
    return Flash()


def talk(flash, mode, *lines, at_terminal=False):
    """Switch on, type these lines, and return all that was said."""
    said, waiting, entropy = [], list(lines), random.Random(1).randbytes

    def read():
        if not waiting:
            raise EOFError
        return waiting.pop(0)

    session = Session(flash.store(), entropy, FakeClock(TODAY))
    text.play(session, mode, text.Terminal(read, said.append, at_terminal))
    return "\n".join(said).splitlines()


def logged(flash):
    return [(entry.total, entry.record) for entry in flash.store().entries(0)]


def test_a_game_of_table_as_it_reads(flash):
    lines = "jack 2", "jack 5", "queen 3", "take", "miss", "miss", "ace", "king 6", "ace 1"
    assert talk(flash, "table", *lines, "miss, ace 1 off", "ace 4") == [
        "Table: 3 dice, 4 cards.",
        "Jack, 3 throws left. Total 0.",
        "Type help for the commands.",
        "On the Jack, 2.",
        "Jack, 2 throws left. Take 2, or throw on.",
        "On the Jack, 5.",
        "Jack, 1 throw left. Take 5, or throw on.",
        "On the Queen, 3. Jack scores 5. Head start 3.",
        "Queen, 3 throws left. Take 3, or throw on.",
        "Queen scores 3.",
        "King, 3 throws left.",
        "Miss.",
        "King, 2 throws left.",
        "Miss.",
        "King, 1 throw left.",
        "Give the face too, as in: ace 4.",
        "On the King, 6. King scores 6.",
        "Ace, 3 throws left.",
        "On the Ace, 1.",
        "Ace, 2 throws left. Take 1, or throw on.",
        "Miss. Knocked the 1 off the Ace.",
        "Ace, 1 throw left.",
        "On the Ace, 4. Ace scores 4.",
        "New best!",
        "Final score 18",
    ]
    assert [total for total, _ in logged(flash)] == [18] and not flash.store().get("table")


def test_the_command_line_plays_table(tmp_path):
    command = [sys.executable, "-m", "rollcall_host", "play", "--text", "--mode", "table"]
    result = subprocess.run(
        [*command, "--data-dir", tmp_path],
        input="miss\nqueen 6\nmiss\n",
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "Game lost")


@pytest.mark.parametrize(
    "line",
    ["JACK 4", "  jack   4 ", "jack4", "j 4", "Jack, 4.", "on the jack 4", "throw jack 4\r\n"],
)
def test_case_and_spaces_are_forgiven(flash, line):
    assert "On the Jack, 4." in talk(flash, "table", line)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("move jack 6 off", "Knocked the 6 off the Jack."),
        ("knock jack", "Knocked the 6 off the Jack."),
        ("jack off", "Knocked the 6 off the Jack."),
        ("moved 6 to miss", "Knocked the 6 off the Jack."),
        ("move jack 6 to 2", "Knocked the 6 on the Jack to a 2."),
        ("move miss to queen 3", "Knocked a 3 on to the Queen."),
        ("q 4", "On the Queen, 4. Jack scores 6. Head start 4."),
    ],
)
def test_moved_dice(flash, line, answer):
    assert answer in talk(flash, "table", "jack 6", "miss", line)


@pytest.mark.parametrize(
    ("mode", "line", "cause"),
    [
        ("table", "jack 7", "A face is 1 to 6"),
        ("table", "king 0", "A face is 1 to 6"),
        ("table", "jack -1", "A face is 1 to 6"),
        ("table", "jack", "Give the face too"),
        ("table", "jack " + "9" * 5000, "A throw is a card and a face"),
        ("table", "jack ²", "A throw is a card and a face"),
        ("table", "ten 3", "The Ten is not in this game"),
        ("table", "joker 3", "There is no command 'joker 3'"),
        ("table", "miss, miss", "one throw a line"),
        ("table", "miss, king 2 off", "No die fits that; there is the miss"),
        ("table", "move jack off", "No die is lying"),
        ("table", "take", "No score to take"),
        ("table", "undo", "Nothing to undo"),
        ("table", "players 9", "Players can be 1, 2, 3 or 4"),
        ("table", "new glass", "'glass' is not an option"),
        ("cards", "throw 99", "Strength is 0 to 45"),
        ("cards", "throw 31 left", "Aim 0 to 30 steps"),
        ("cards", "jack 4", "Name a card or a strength"),
        ("cards", "undo", "can't be undone"),
    ],
)
def test_a_wrong_line_names_its_fault_and_changes_nothing(flash, mode, line, cause):
    said = talk(flash, mode, line)
    assert cause in said[3] and said[4:] == ["Game saved."]
    assert flash.store().get(mode).endswith("-")


def test_a_game_goes_on_after_quitting_and_undo_reaches_back_across_that(flash):
    assert talk(flash, "table", *WIN[:3], "quit")[-1] == "Game saved."
    said = talk(flash, "table", "undo", "undo", *WIN[1:])
    assert said[:3] == [
        "Going on with the game in progress.",
        "Table: 3 dice, 4 cards.",
        "Queen, 2 throws left. Take 3, or throw on. On the Queen, 3. Total 4.",
    ]
    assert said[-1] == "Final score 10"


@pytest.mark.parametrize("ending", [[""], ["quit"], []])
def test_at_a_terminal_the_last_entry_can_be_corrected(flash, ending):
    said = talk(
        flash,
        "table",
        "miss",
        "miss",
        "miss",
        "undo",
        "jack 4",
        *WIN[2:],
        *ending,
        at_terminal=True,
    )
    assert said[-1] == "Final score 10" and len(logged(flash)) == 1


def test_options_are_kept_and_each_set_has_its_best(flash):
    talk(flash, "table", *WIN)
    assert talk(flash, "table", "new felt, 1 die", "jack 1", *WIN[1:])[-2:] == [
        "New best! Streak 2.",
        "Final score 7",
    ]
    assert talk(flash, "table", "miss", "miss", "miss")[-2:] == ["Your best is 7.", "Game lost"]
    assert talk(flash, "table", "bests")[3:6] == [
        "Games 3, wins 2, streak 0.",
        "Best 7: 1 die, felt.",
        "Best 10: 3 dice, 4 cards.",
    ]


def test_a_new_game_asks_first(flash):
    assert "Nothing has changed." in talk(flash, "table", "jack 4", "players 2", "no")
    assert flash.store().get("table") == "C1T334pw1-5"
    talk(flash, "table", "players 2", "yes")
    assert flash.store().get("table") == "C1T334pw2-"


def test_several_players_hear_whose_turn_it_is_and_who_won(flash):
    said = talk(flash, "table", "new 2 players", "miss", "miss", "miss", *WIN)
    assert "Player 2. Jack, 3 throws left." in said
    assert said[-4:] == [
        "Player 1: Jack lost.",
        "Player 2: Jack 4. Queen 3. King 2. Ace 1. Total 10.",
        "Player 2 wins. New best!",
        "Final score 10",
    ]


def test_cards_is_played_to_the_end_and_its_record_replays(flash):
    said = talk(flash, "cards", "help", "rules", "options", "throw 21 1 left", *["throw"] * 30)
    ((total, record),) = logged(flash)
    assert said[-1] == (f"Final score {total}" if total else "Game lost")
    assert parse(record).game.total == total and parse(record).game.over


def test_a_save_that_cannot_be_read_is_kept_aside(flash):
    flash.store().commit({"cards": "C2whatever-"})
    assert any("set aside" in line for line in talk(flash, "cards"))
    assert flash.store().get("xcards") == "C2whatever-"
