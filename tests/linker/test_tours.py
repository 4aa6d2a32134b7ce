"""The board tests' tours, which play whole games, with the linked firmware as their twin."""

import pytest

from tests.board import tours
from tests.cards.thrower import Thrower
from tests.player import LAYOUTS, Flash
from tests.together.family import saves_of

each_layout = pytest.mark.parametrize("build", LAYOUTS)
EVERYTHING_ON = {"speech": 1, "trainer": 1}


class Tourist(Thrower):
    """What a tour asks of tests/board/twins.py."""

    def come_to_rest(self):
        self.wait(1000)

    check_they_agree = come_to_rest  # a Twin checks at every pass

    def use_code(self, code="000000"):
        self.choose("Enter a code")
        for digit in code.rstrip("0"):
            self.tap(*[4] * int(digit), 3)
        self.tap(5)


@each_layout
def test_the_sheet_game_the_trainer_and_the_cards(build, twins):
    flash = Flash()
    flash.store().commit({}, (0, 50, "S1P000009-ABCDEFGHIJKLM"))
    player = Tourist(build, flash=flash, settings=EVERYTHING_ON)
    tours.sheet(player)
    tours.trainer(player)
    player.board.store.commit({name: str(value) for name, value in tours.CARDS_BEGUN.items()})
    player = Tourist(build, flash=flash)
    player.menu("Home")
    tours.cards(player)
    assert player.screen == "Home"
    assert twins.loaded >= {"reason", "wording", "review", "retry", "share", "outcome"}


@each_layout
def test_six_players(build, twins):
    player = Tourist(build, flash=saves_of(6), settings=EVERYTHING_ON | tours.TOGETHER_BEGUN)
    player.menu("Home")
    tours.together(player)
    assert player.screen == "Home"
    assert twins.loaded >= {"party", "pad", "ranking"}
