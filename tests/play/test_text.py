"""`rollcall play --text`, from its command line."""

import io
import re
import shutil
import sys
from pathlib import Path

import pytest

from rollcall.sheet import LINES, daily_table
from rollcall_host import coaching, text
from rollcall_host.cli import main
from rollcall_host.text import Terminal
from tests.games import bot_moves

MANUAL = Path(__file__).parents[2] / "docs/playing/text-play.md"


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    def play(*lines, mode="daily", date="2026-12-25", end=b"\n"):
        typed = b"".join((x if isinstance(x, bytes) else x.encode()) + end for x in lines)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        options = ["--data-dir", str(tmp_path), "--date", date] + ["--mode", mode] * bool(mode)
        assert main(["play", "--text", *filter(None, options)]) == 0
        said, play.warned = capsys.readouterr()
        return said.splitlines()

    return play


def typed(moves):
    for move in moves:
        if move.isupper():
            yield "score " + LINES[ord(move) - ord("A")]
        else:
            yield "hold " + " ".join(str(die + 1) for die in range(5) if int(move, 32) >> die & 1)
            yield "roll"


@pytest.mark.pinned
def test_a_whole_game_is_short_plain_lines_that_end_with_the_final_score(play, pins):
    said = play("help", "rules", "tips", "sheet", *typed(bot_moves(daily_table(2026, 12, 25))))
    assert said[-1] == "Final score 150"
    assert all(line.isascii() and line.isprintable() and len(line) <= 120 for line in said)
    pins.text(Path(__file__).with_name("transcript.txt"), "\n".join(said) + "\n")


def test_the_manuals_example_is_what_happens(play):
    example = re.search(r"```console\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1].splitlines()
    said = play(*[line[2:] for line in example if line.startswith("> ")])
    assert said == [line for line in example if line[0] not in "$>"]


@pytest.mark.parametrize(
    ("command", "line"),
    [
        ("score 3 of a kind", "Three of a kind"),
        ("  SCORE   Full House ", "Full house"),
        ("score four_kind", "Four of a kind"),
        ("Score small-run", "Small run"),
        ("s 6s", "Sixes"),
        ("score 4", "Fours"),
        ("score fours", "Fours"),
        ("score six", "Sixes"),
        ("score la", "Large run"),
        ("score Yahtzee", "Roll Call"),
        ("score rollcall\r", "Roll Call"),
        ("\ufeffscore ch", "Chance"),
    ],
)
def test_lines_are_named_as_people_name_them(play, command, line):
    assert any(re.fullmatch(rf"Scored \d+ in {line}\.", said) for said in play(command))


def test_hold_holds_exactly_those_positions(play):
    said = play("hold 1 3", "HOLD 2,5", "hold45", "hold none")
    assert said[-5:-1] == ["Held: 6 4.", "Held: 3 1.", "Held: 2 1.", "Nothing held."]


@pytest.mark.parametrize(
    ("command", "help"),
    [
        ("dance", "no command 'dance'"),
        (b"\xff\xfe\x00", "no command"),
        ("hold 6", "1 to 5"),
        ("hold 0 1", "1 to 5"),
        ("hold 4 4", "hold faces 4 4"),
        ("hold fives", "None of the dice shows a 5"),
        ("hold faces 4 4", "Only 1 of the dice shows a 4"),
        ("hold faces", "or by face"),
        ("hold faces 7", "or by face"),
        ("hold sixes 1", "or by face"),
        ("hold four", "or by face"),
        ("roll 1 2", "first hold"),
        ("score", "ame a line"),
        ("score pairs", "no line called 'pairs'"),
        ("score f", "could be"),
        ("score four", "could be Fours or Four of a kind"),
        ("score three", "could be Threes or Three of a kind"),
        ("score five", "could be Fives or Roll Call"),
        ("score l", "could be Large run"),
        ("undo", "No undo in a Daily"),
        ("hint", "No hints in a Daily"),
        ("new", "can't be restarted"),
        ("trainer", "trainer on"),
    ],
)
def test_a_wrong_command_gets_one_helpful_line_and_costs_nothing(play, command, help):
    *_, before, answer, after, _ = play("hold 2", "dice", command, "dice")
    assert help in answer
    assert before == after


def test_a_game_goes_on_where_it_stopped_and_each_mode_keeps_its_own(play):
    position = play("hold 1", "roll", "hold 1 4", "dice", "quit")[-2]
    play("score chance", mode="practice")
    assert position in play()
    assert position in play(mode=None)


def test_the_first_attempt_at_a_daily_is_the_one_that_counts(play):
    assert "Nothing has changed." in play("give up", "no")
    assert play("give up", "yes")[-2:] == ["Given up, so not counted.", "Final score 0"]
    assert play()[:3] == [
        "You have played the Daily of 25 December 2026.",
        "You scored 0. Given up, so not counted.",
        "Daily, 25 December 2026, replay.",
    ]


def test_a_person_gets_the_result_of_a_played_daily_and_is_asked_about_a_replay(play, monkeypatch):
    play(*typed(bot_moves(daily_table(2026, 12, 25))))
    monkeypatch.setattr(text, "Terminal", lambda read, say, _: Terminal(read, say, True))
    said = play("score ones", "review")
    assert said[1] == "You scored 150." and said[-1].startswith("Type replay")
    assert any(line.startswith("Score 150. Expected") for line in said)
    assert "Daily, 25 December 2026, replay." in play("replay")


@pytest.mark.parametrize("moves", [[], ["hold 1"], ["roll", "score chance"]])
def test_a_replay_does_not_hide_the_next_daily(play, moves):
    play(*typed("ABCDEFGHIJKLM"))
    assert (play(*moves)[-1] == "Game saved.") == bool(moves)
    said = play(*typed("ABCDEFGHIJKLM"), mode=None, date="2026-12-26")
    assert "Daily, 26 December 2026." in said and said[-2].endswith("Streak 2.")
    again = play("mode daily 2026-12-25", "total", mode="practice", date="2026-12-26")
    assert any(line.startswith("Round 2.") for line in again) == ("roll" in moves)


def test_typing_what_the_hints_say_scores_par(play):
    said = play("new 042517", "hint", mode="practice")
    while not said[-1].startswith("Final score"):
        command = said[-2].removeprefix("For the best move, type: ")
        said = play(command, *["roll"] * command.startswith("hold"), "hint", mode="practice")
    score = said[-1].split()[-1]
    assert said[-5].endswith(f"Lost 0. Par {score}.")
    assert said[-3].startswith("Perfect play. Choices cost nothing.")
    assert said[-2] == "Assisted, so not counted."
    assert said[-5] in play("review")


def test_the_trainer_and_undo(play):
    said = play("new 042517", "dice", "trainer on", "score ones", "undo", mode="practice")
    assert any(re.fullmatch(r"That cost [\d.]+ Best: .*", line) for line in said)
    assert said[-2] == "Undone. Round 1. 5 5 5 3 3. 2 rolls left. Nothing held. Total 0."


def test_without_the_coachs_table_a_game_still_ends(play, monkeypatch, tmp_path):
    monkeypatch.setattr(coaching, "TABLE_PATH", tmp_path / "missing")
    said = play("hint", *typed("ABCDEFGHIJKLM"), mode="practice")
    assert sum(line.startswith("No coach.") for line in said) == 2
    assert said[-2].startswith("Your best is") and said[-1].startswith("Final score")


def test_a_date_set_by_mistake_can_be_forgotten_even_after_quitting(play):
    play("give up", "yes", date="2036-12-25")
    assert "Daily, 25 December 2026, replay." in play("quit")
    said = play("wrong date", "yes", "wrong date")
    assert "Daily, 25 December 2026." in said
    assert "No later Daily keeps this game from counting." in said


def test_a_copy_of_the_archive_alone_has_the_game_just_played(play, tmp_path, capsys):
    total = play(*typed("ABCDEFGHIJKLM"), mode="practice")[-1].split()[-1]
    (tmp_path / "backup").mkdir()
    shutil.copy(tmp_path / "archive.sqlite", tmp_path / "backup")
    assert main(["scores", "--data-dir", str(tmp_path / "backup")]) == 0
    assert re.search(rf"(?i)practice.* {total}\b", capsys.readouterr().out)


def test_a_damaged_archive_does_not_spoil_a_game(play, tmp_path):
    (tmp_path / "archive.sqlite").write_bytes(b"not an archive")
    assert play("give up", "yes")[-1] == "Final score 0"
    assert "were not archived" in play.warned


def test_damaged_saves_are_named_once_with_the_way_out(play, tmp_path):
    play("give up", "yes")
    assert play.warned == ""
    (tmp_path / "journal.dat").write_bytes(bytes(4096))
    play("score chance", mode="practice")
    assert play.warned.count("rollcall repair") == 1


def test_a_name_that_fits_only_one_open_line_fills_it(play):
    said = play("score four of a kind", "score four", "score four")
    assert "Scored 0 in Fours." in said and said[-2] == "Fours already holds 0."


@pytest.mark.parametrize(
    ("commands", "held"),
    [
        (["hold fives"], "5 5 5"),
        (["hold 3s and Fives"], "5 5 5 3 3"),
        (["hold faces 3, 5"], "5 3"),
        (["hold 5", "hold faces 3 5 5"], "5 5 3"),
    ],
)
def test_hold_takes_faces_too(play, commands, held):
    assert play("new 042517", *commands, mode="practice")[-2] == f"Held: {held}."


@pytest.mark.parametrize("end", [b"\r", b"\r\n"])
def test_piped_lines_may_end_as_on_any_system(play, end):
    assert play("hold 1", "roll", end=end)[-3:-1] == ["Held: 6.", "6 3 1 4 4. 1 roll left."]
