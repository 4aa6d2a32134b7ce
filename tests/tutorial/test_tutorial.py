"""The tutorial, followed in a copy of the checkout. tests/board/test_tutorial.py installs it."""

import re
import shutil
import socket

import pytest

from rollcall.added import ADDED
from rollcall.sheet import LINES
from rollcall.store import Store
from rollcall_host.saves import open_saves
from tests.tutorial.following import (
    CHANGE_A_RULE,
    PAGE,
    PLAY_AS_TEXT,
    ROOT,
    SIMULATE,
    Checkout,
    as_python,
    blocks,
)

EXAMPLE = ROOT / "examples/pig"
FILES = sorted(path.relative_to(EXAMPLE).as_posix() for path in EXAMPLE.rglob("*.py"))
A_WHOLE_GAME = "roll\nroll\nroll\nhold\n" * 200


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    return Checkout(tmp_path_factory.mktemp("tutorial")).with_pig()


@pytest.fixture
def checkout(followed):
    """With no saves."""
    shutil.rmtree(followed.data, ignore_errors=True)
    return followed


def save(checkout, **values):
    with open_saves(checkout.data) as (nvm, file):
        Store(nvm, file, bytes).commit(values)


def test_no_game_is_added_by_default():
    assert not ADDED and not any((ROOT / name).exists() for name in FILES)


def test_the_page_lists_the_files_and_quotes_them():
    assert sorted(re.findall(r"^\| `(\S*pig\S*\.py)` \|", PAGE, re.MULTILINE)) == FILES
    source = "".join((EXAMPLE / name).read_text(encoding="utf-8") for name in FILES)
    assert blocks("python") and all(block in source for block in blocks("python"))


def test_it_passes_the_linters(checkout):
    checkout.python("-m", "ruff", "check", "shared", "firmware", "host_sim")
    checkout.python("-m", "ruff", "format", "--check", "shared", "firmware", "host_sim")
    checkout.python("-m", "mypy", *FILES)
    layers = "from importlinter.cli import lint_imports; raise SystemExit(lint_imports())"
    assert "0 broken" in checkout.python("-c", layers)


def test_text_play_goes_on_where_it_stopped(checkout):
    save(checkout, pig="5-r")
    said = checkout.run(PLAY_AS_TEXT, typed="r\nquit\n").splitlines()
    assert said[1:] == ["4. You +9.", "Game saved."]
    said = checkout.run("rollcall play --text", typed="hold\nhold\n").splitlines()
    assert said[1] == "You held 9. You 9, rival 0."
    assert said[-3].endswith("Your turn.") and said[-2:] == ["Roll the die.", "Game saved."]


def test_text_play_changes_to_it_and_back(checkout):
    typed = "mode\nmode pig\nrules\nmode practice\n"
    said = checkout.run("rollcall play --text --mode practice", typed=typed)
    order = "mode pig: Roll again", "Pig. Roll the die.", "100 points wins.", "Going on with"
    assert sorted(order, key=said.index) == list(order)


@pytest.mark.parametrize("flags", ["--rules yatzy", "--players Ann,Bob", "--rival casual"])
def test_flags_for_other_games_are_refused(checkout, flags):
    said = checkout.run(f"{PLAY_AS_TEXT} {flags}", fails=True)
    assert "Pig" in said and "Traceback" not in said


def test_the_other_commands_work_as_before_and_leave_it_out(checkout, tmp_path):
    typed = "".join(f"score {line}\n" for line in LINES)
    checkout.run("rollcall play --text --mode practice", typed=typed)
    before = checkout.run("rollcall scores")
    assert re.search(r"(You win!|Rival wins\.) You", checkout.run(PLAY_AS_TEXT, typed=A_WHOLE_GAME))
    assert "Pig: games 1, wins " in checkout.run(PLAY_AS_TEXT, typed="roll\nscores\n")
    assert "Practice" in before and checkout.run("rollcall scores") == before
    backup, page = tmp_path / "backup.json", tmp_path / "report.html"
    checkout.run("rollcall export --all", backup)
    checkout.run("rollcall report", page)
    for path, practice in ((backup, "S1P"), (page, "Practice")):
        text = path.read_text(encoding="utf-8")
        assert practice in text and not re.search(r"(?i)\bpig\b", text)


def test_the_simulator_opens_it_and_can_be_pulled(checkout, tmp_path):
    save(checkout, pig="5-r")
    with checkout.start(*as_python(SIMULATE), "--headless") as simulator:
        try:
            address = simulator.stdout.readline().split()[-1]
            with socket.create_connection(("127.0.0.1", int(address.split(":")[-1])), 30) as port:
                port.sendall(b"narrate\npress roll\n")
                with port.makefile(newline="") as lines:
                    assert [lines.readline() for _ in range(3)][2] == "say 4. You +9.\r\n"
            assert "Pulled 0 new games" in checkout.run(
                "rollcall pull --port", address, "--data-dir", tmp_path
            )
        finally:
            simulator.terminate()


@pytest.mark.pinned
def test_it_plays_on_every_build(checkout, pins):
    checkout.run_tests("in_the_simulator.py", *["--record"] * pins.recording)


def test_a_changed_rule_shows_in_play(tmp_path):
    checkout = Checkout(tmp_path).with_pig()
    checkout.edit(CHANGE_A_RULE)
    said = checkout.run(PLAY_AS_TEXT, typed="rules\n" + A_WHOLE_GAME)
    totals = re.findall(r"You (\d+), rival (\d+)", said)[-1]
    assert "50 points wins" in said and 50 <= max(map(int, totals)) < 56


def test_a_copy_under_another_key_is_a_second_game_and_needs_no_text_play(tmp_path):
    checkout = Checkout(tmp_path).with_pig()
    for name in FILES:
        path = checkout.root / name.replace("pig", "hog")
        path.parent.mkdir(exist_ok=True)
        path.write_text((EXAMPLE / name).read_text("utf-8").replace("pig", "hog"), "utf-8")
    listing = checkout.root / "shared/rollcall/added/__init__.py"
    listing.write_text(listing.read_text("utf-8").replace('"),)', '"), ("hog", "More"))'), "utf-8")
    save(checkout, pig="5-r", hog="5-rr", mode="hog")
    assert "You +9." in checkout.run("rollcall play --text")
    (checkout.root / "host_sim/rollcall_host/text/hog.py").unlink()
    assert "hog has no text play" in checkout.run("rollcall play --text --mode hog", fails=True)
    assert "Round 1" in checkout.run("rollcall play --text", typed="practice\n")
