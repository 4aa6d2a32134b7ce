"""A Pico whose nvm holds what another firmware left there."""

import random

import pytest

from tests.board.twins import ask, installed, switch_on

pytestmark = pytest.mark.board

BUILD = "pico-oled"
NVM, NVM_SIZE = 0xF_F000, 4096


def test_it_saves_from_the_first_start_and_can_be_updated():
    flash = bytearray(installed(BUILD))
    flash[NVM : NVM + NVM_SIZE] = random.Random(0).randbytes(NVM_SIZE)
    with switch_on(bytes(flash), BUILD) as pico:
        ask(pico, "press 5")
        ask(pico, "press roll")
        game = ask(pico, "game")
        assert "rolls_left=1" in game[0]
        after_the_cut = pico.flash()
    with switch_on(after_the_cut, BUILD) as pico:
        assert ask(pico, "game") == game
        assert ask(pico, "update") == ["ok"]
