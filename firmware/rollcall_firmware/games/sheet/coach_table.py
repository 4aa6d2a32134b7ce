"""Opens the coach's table."""

from rollcall.coach.adviser import Adviser
from rollcall.coach.coach import Coach
from rollcall.coach.value_table import PATH


def open_adviser() -> Adviser:
    """Raises BadValueTable."""
    try:
        return Adviser(Coach(open(PATH, "rb")))
    except OSError:
        return Adviser(Coach(None))
