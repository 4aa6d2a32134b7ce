"""The data port, with hosts good and bad."""

import random
import re
from pathlib import Path

import pytest

from rollcall import protocol
from tests.player import Player, playing

MANUAL = Path(__file__).parents[2] / "docs/developing/protocol.md"


def with_games(count):
    player = playing("Daily", "pico-oled")
    for number in range(count):
        player.board.store.commit({}, (9856, number, f"S1P{number:06}-ABCDEFGHIJKLM"))
    return player


def test_the_manuals_transcript_is_what_happens():
    player = playing("Daily")
    player.finish()
    player.tap(1)
    player.choose("Practice")
    transcript = re.search(r"```console\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1].splitlines()
    requests = [line for line in transcript if line.startswith("> ")]
    assert transcript == [line for asked in requests for line in (asked, *player.ask(asked[2:]))]


def test_the_manual_has_every_request():
    names = {line.split()[1].rstrip(":") for line in Player().ask("help")[:-1]}
    requests = MANUAL.read_text().partition("## A transcript")[0]
    assert names == set(re.findall(r"^\| `(\w+)", requests, re.MULTILINE))


def test_a_dump_can_be_resumed_after_any_record():
    player = with_games(20)
    whole = player.ask("scores")
    assert [protocol.read_entry(line).serial for line in whole[:-1]] == list(range(1, 21))
    for after in range(21):
        assert player.ask(f"scores {after}") == whole[after:]


def test_game_gives_nothing_else_that_varies():
    player = playing("Daily")
    player.play("3")
    answer = player.ask("game")
    player.wait(5000)
    assert player.ask("game") == player.after_power_cut().ask("game") == answer
    assert Player().ask("game") == ["game mode=none", "ok"]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ("AT", "unknown request at"),
        ("hello there", "too many words"),
        ("scores -1", "whole number"),
        ("pulled 5", "the last game is 0"),
        ("date 2026-02-30", "no such date"),
        ("date 2026-02-03 25:00", "hours:minutes"),
        ("press 6", "press what?"),
        ("press", "press what?"),
        ("narrate loudly", "narrate on"),
        ("update", "no drive"),
        ("h\xe9llo", "ASCII"),
        ("x" * 5000, "at most 80"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_request_names_its_fault_and_the_next_is_answered(asked, cause):
    player = Player("pico-oled")
    (answer,) = player.ask(asked)
    assert answer.startswith("error ") and cause in answer
    assert player.ask("date") == ["date 2026-12-25 12:00:00", "ok"]


def test_the_game_plays_on_while_a_host_never_reads_and_the_dump_is_then_whole():
    player = with_games(100)
    player.port.reading = False
    player.port.to_board += b"scores\r\n" + b"hello\r\n" * 50
    player.play("3M")
    assert player.game.moves == "3M"
    assert len(player.app.port._output) < 300
    player.port.reading = True
    lines = player.ask("")
    assert (len(lines), lines.count("ok")) == (101 + 100, 51)


def test_a_press_is_served_in_the_middle_of_a_dump():
    player = with_games(100)
    player.port.to_board += b"scores\r\n"
    for _ in range(10):
        player.app.step()
    player.board.set_key(0, True)
    player.board.set_key(0, False)
    player.app.step()
    assert player.game.holds == 1
    assert 0 < player.port.to_host.count(b"\n") < 50


def test_a_host_that_vanishes_leaves_nothing_for_the_next():
    player = with_games(100)
    player.port.reading = False
    player.ask("narrate\r\nscores\r\nhel")
    player.port.connected = False
    player.wait(100)
    player.port.__init__()
    player.tap(1)
    assert player.ask("date") == ["date 2026-12-25 12:00:00", "ok"]


def test_unread_narration_does_not_fill_the_heap():
    player = playing("Daily", "pico-oled")
    player.ask("narrate")
    player.port.reading = False
    for _ in range(40):
        player.long(4)
    assert 1000 < len(player.app.port._output) < 1200


def test_narrate_and_press_play_the_game():
    player = playing("Daily")
    assert player.ask("narrate")[0].startswith("say Daily, 25 December 2026. Round 1. 6 3 4 2 1.")
    assert player.ask("press 1") == ["say 6 held.", "ok"]
    assert player.ask("press long 5") == ["say 6 3 1 4 4. 1 roll left.", "ok"]
    player.tap(2)
    assert player.ask("narrate off") == ["say 3 held.", "ok"]
    assert player.ask("press score") == ["ok"]


@pytest.mark.parametrize(
    ("start", "row"), [("Settings", "Erase all"), ("Daily", "Give up"), ("Practice", "New game")]
)
def test_only_a_real_button_can_confirm_a_loss(start, row):
    player = playing(start)
    if start == "Practice":  # which has nothing to lose until a move is made
        player.roll()
    player.choose(row) if start == "Settings" else player.menu(row)
    player.ask("press 4")
    before = bytes(player.flash.nvm)
    for request in ("press 5", "press long 5", "press roll"):
        player.ask(request)
        assert "handheld's own button" in player.said
    assert (player.screen, bytes(player.flash.nvm)) == ("Question", before)
    player.tap(5)
    assert bytes(player.flash.nvm) != before


def test_no_mix_of_requests_and_noise_breaks_it_or_loses_a_game():
    chance = random.Random(7)
    player = with_games(5)
    games = player.log()
    words = ["long", "roll", "score", "1+5", "off", "2026-12-31", "23:59", "0", "9" * 12, *"12345"]
    for _ in range(600):
        name = chance.choice(["hello", "game", "scores", "pulled", "date", "narrate", "help"])
        request = chance.choice(
            (
                " ".join([name, *chance.choices(words, k=chance.randint(0, 3))]),
                "press " + chance.choice(("", "", "long ")) + chance.choice("12344555"),
                chance.randbytes(20).decode("latin-1"),
            )
        )
        player.ask(request)
    assert player.ask("date")[-1] == "ok"
    assert player.log()[:5] == games
