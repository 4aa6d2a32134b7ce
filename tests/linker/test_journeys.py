"""The firmware's journeys as they stand, each with the linked firmware as its twin."""

import pytest

from tests.firmware import test_journeys as journeys

pytestmark = pytest.mark.usefixtures("twins")

_NOT_MIRRORED = (
    # It breaks an object that only the source has. test_walks.py breaks both.
    "test_an_unexpected_error_is_shown_and_reported_and_the_game_goes_on",
    # It is about pixels. test_walks.py presses at random too.
    "test_no_sequence_of_presses_breaks_it_or_leaves_stray_pixels",
)
globals().update(
    (name, test)
    for name, test in vars(journeys).items()
    if name.startswith("test_") and name not in _NOT_MIRRORED
)
