"""The coach's first stage: it reads its table, into the kernel's buffer."""

from rollcall.coach import stages
from rollcall.coach.value_table import BadValueTable, ValueTable
from rollcall.coach.workspace import Workspace
from rollcall_firmware.games.sheet.coach_table import open_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall_firmware.games.sheet.thinker import Thought
    from rollcall_firmware.kernel.app import App


def main(app: "App", thought: "Thought", found: "stages.Found") -> "Iterator[None]":
    space = Workspace(app.board.buffer)
    try:
        yield from stages.read(ValueTable(open_table(), space), space, thought.game, found)
    except BadValueTable as error:
        thought.trouble = str(error)
        yield
