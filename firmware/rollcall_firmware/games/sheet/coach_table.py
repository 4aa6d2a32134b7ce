"""Opens the coach's table."""

from rollcall.coach.adviser import Adviser
from rollcall.coach.coach import Coach
from rollcall.coach.value_table import PATH
from rollcall.coach.workspace import Workspace


def open_adviser(space: "Workspace | None" = None) -> Adviser:
    """Raises BadValueTable."""
    try:
        return Adviser(Coach(open(PATH, "rb"), space))
    except OSError:
        return Adviser(Coach(None))
