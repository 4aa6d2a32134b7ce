"""The tutorial's game, installed on the emulated Pico."""

import pytest

from tests.tutorial.following import Checkout

pytestmark = pytest.mark.board


def test_pig_is_installed_and_played(tmp_path):
    Checkout(tmp_path).with_pig().run_tests("on_the_pico.py")
