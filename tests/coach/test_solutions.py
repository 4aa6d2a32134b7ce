"""Other rules are solved once, and kept in the cache folder."""

import json
import sys
from pathlib import Path

import numpy as np
import pytest

from rollcall.coach.value_table import POINT
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.variants import rules_named
from rollcall_host import coaching
from rollcall_host.cli import main
from rollcall_host.solver import perfect, solutions

# A header has the checksum of all the values, so it stands for a file of some megabytes.
HEADERS = json.loads((Path(__file__).parents[1] / "fixtures" / "solutions-1.json").read_text())
SOLVING = "Solving the Joker rules. This is done once, and takes some seconds.\n"


@pytest.fixture
def advise(capsys, monkeypatch, tmp_path):
    """Runs as a new process would, with an empty cache at first, and gives standard error."""
    values = np.frombuffer(solutions.values_of(rules_named("joker")), solutions.VALUE_TYPE)

    def solve(rules, progress):
        progress(1, 2)
        progress(2, 2)
        return values / POINT

    monkeypatch.setattr(perfect, "solve", solve)
    monkeypatch.setenv("ROLLCALL_CACHE_DIR", str(tmp_path / "cache"))

    def run():
        capsys.readouterr()
        with monkeypatch.context() as patch:
            patch.setattr(solutions, "_loaded", {})
            assert main(["advise", "--rules", "joker", "--json"]) == 0
            assert coaching.is_solved("joker")
        out, err = capsys.readouterr()
        assert out == '{"expected": 254.5877}\n'
        return err

    return run


@pytest.mark.parametrize("key", RULE_KEYS[1:])
def test_a_solution_is_what_this_version_has_always_kept(key):
    rules = rules_named(key)
    values = solutions.values_of(rules)
    assert solutions.path_of(rules).read_bytes() == bytes.fromhex(HEADERS[key]) + values


def test_the_rules_are_solved_once(advise):
    assert coaching.is_solved("rollcall") and not coaching.is_solved("joker")
    assert advise() == SOLVING
    assert coaching.is_solved("joker") and not coaching.is_solved("yatzy")
    assert advise() == ""


def test_a_terminal_gets_a_bar(advise, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    shown = advise()
    assert "\rSolving the Joker rules:   0%|" in shown and "\n" not in shown


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-4],
        lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:],
        lambda data: data.replace(b"joker", b"yatzy", 1),
    ],
)
def test_a_damaged_solution_is_made_again(advise, damage):
    advise()
    path = solutions.path_of(rules_named("joker"))
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert not coaching.is_solved("joker")
    said = advise()
    assert "damaged" in said and str(path) in said and said.endswith(SOLVING)
    assert path.read_bytes() == whole


def test_a_cache_that_cannot_be_written_still_gives_the_answer(advise, tmp_path):
    (tmp_path / "cache").write_text("a file")
    assert f"can't be kept in {tmp_path / 'cache'}" in advise()
    assert (tmp_path / "cache").read_text() == "a file"


def test_a_failed_write_leaves_no_part_of_a_solution(advise, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert "No space left on device" in advise()
    assert not list((tmp_path / "cache").iterdir())
