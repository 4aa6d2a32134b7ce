"""The coach on real CircuitPython. Times are the emulator's, and so the same on every run."""

import runpy
from pathlib import Path

import pytest

from tests.board.harness import unavailable
from tests.board.scripts import printed_by

pytestmark = pytest.mark.board


@pytest.fixture(autouse=True)
def emulator():
    if reason := unavailable():
        pytest.skip(reason)


def test_a_board_and_a_pc_agree_bit_for_bit(capsys):
    golden = Path(__file__).with_name("golden.py")
    runpy.run_path(str(golden))
    expected = capsys.readouterr().out.splitlines()
    assert expected and printed_by(golden) == expected
