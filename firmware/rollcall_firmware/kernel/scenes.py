"""The table of scenes: the only place where code is named in a string, and how it is loaded.

Each of these modules has a main(). `rollcall install` links it, with all that it reaches, into a
file named after it.
"""

import sys

from rollcall.added import ADDED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Scenes. main() takes the app and a route's data, and opens the first screen.
HOME = "rollcall_firmware.scenes.home"
WHOSE = "rollcall_firmware.scenes.whose"
NEW_GAME = "rollcall_firmware.scenes.newgame"
CALENDAR = "rollcall_firmware.scenes.calendar"
SCORES = "rollcall_firmware.scenes.scores"
SETTINGS = "rollcall_firmware.scenes.settings"
HELP = "rollcall_firmware.scenes.help"
SETUP = "rollcall_firmware.scenes.setup"
SHEET_GAME = "rollcall_firmware.scenes.sheet"
GAME_MENU = "rollcall_firmware.scenes.menu"
VERDICT = "rollcall_firmware.scenes.verdict"
READER = "rollcall_firmware.scenes.reader"
WHY = "rollcall_firmware.scenes.why"
REVIEW = "rollcall_firmware.scenes.review"
FIGURES = "rollcall_firmware.scenes.figures"
RETRY = "rollcall_firmware.scenes.retry"
RETRY_MENU = "rollcall_firmware.scenes.retrymenu"
SHARE = "rollcall_firmware.scenes.share"
PARTY_GAME = "rollcall_firmware.scenes.party"
RIVALS = "rollcall_firmware.scenes.rivals"
WATCHING = "rollcall_firmware.scenes.watching"
RIVALS_WHY = "rollcall_firmware.scenes.rivalswhy"
PAD_GAME = "rollcall_firmware.scenes.pad"
PARTY_MENU = "rollcall_firmware.scenes.partymenu"
ALL_SHEETS = "rollcall_firmware.scenes.allsheets"
RANKING = "rollcall_firmware.scenes.ranking"
CARDS_GAME = "rollcall_firmware.scenes.cards"
TABLE_GAME = "rollcall_firmware.scenes.table"
CARDS_MENU = "rollcall_firmware.scenes.cardsmenu"
CARDS_OUTCOME = "rollcall_firmware.scenes.outcome"
PAGES = "rollcall_firmware.scenes.pages"
SELF_TEST = "rollcall_firmware.scenes.selftest"
SAVING = "rollcall_firmware.scenes.saving"
TROUBLE = "rollcall_firmware.scenes.trouble"
NOTICES = "rollcall_firmware.boards.pico.starting.notices"

# Errands. Each is loaded beside the scene for one job, and is gone when that is done.
LOG = "rollcall_firmware.errands.log"
CHECKPOINT = "rollcall_firmware.errands.checkpoint"
LOOKUP = "rollcall_firmware.errands.lookup"
ADVICE = "rollcall_firmware.errands.advice"
REASON = "rollcall_firmware.errands.reason"
RIVAL = "rollcall_firmware.errands.rival"
WORDING = "rollcall_firmware.errands.wording"
PLAYERS = "rollcall_firmware.errands.players"
SEATS = "rollcall_firmware.errands.seats"
HANDING_BACK = "rollcall_firmware.errands.handing_back"
REQUESTS = "rollcall_firmware.errands.requests"
STATE = "rollcall_firmware.errands.state"
SHEET_STATE = "rollcall_firmware.errands.sheet_state"
CARDS_STATE = "rollcall_firmware.errands.cards_state"
TOGETHER_STATE = "rollcall_firmware.errands.together_state"

# What a board loads once, before any scene.
POWER_ON = "rollcall_firmware.boards.pico.starting.assembly"
HALT = "rollcall_firmware.boards.pico.starting.halting"
# These stay for good, on a board that has a use for them.
LEGEND = "rollcall_firmware.kernel.legend"
SPEECH = "rollcall_firmware.kernel.sound.speech"

# By each mode's key: the scene that plays it, and the errand that tells of it on the data port.
PLAYED_IN = {
    "daily": SHEET_GAME,
    "practice": SHEET_GAME,
    "cards": CARDS_GAME,
    "table": TABLE_GAME,
    "party": PARTY_GAME,
    "pad": PAD_GAME,
}
if ADDED:  # whose scenes lie beside Home's, both in the source and when linked
    PLAYED_IN.update({key: HOME.replace("home", key) for key, _ in ADDED})
STATE_OF = {"sheet": SHEET_STATE, "cards": CARDS_STATE, "together": TOGETHER_STATE}
MENUS = (GAME_MENU, PARTY_MENU, CARDS_MENU)
# The art that is read before a scene's code, as a bit for each of Layout.read_ahead()'s sheets.
_DICE, _MARKS, _ICONS, _PRIZES, _TINY_DICE = 1, 2, 4, 8, 16
ART = {
    HOME: _DICE | _MARKS | _ICONS,
    SHEET_GAME: _DICE,
    PARTY_GAME: _DICE,
    WATCHING: _DICE,
    PAD_GAME: _DICE,
    RETRY: _DICE,
    READER: _DICE,
    VERDICT: _MARKS | _PRIZES,
    CALENDAR: _MARKS,
    RANKING: _PRIZES,
    WHY: _TINY_DICE,
    RIVALS_WHY: _TINY_DICE,
    FIGURES: _TINY_DICE,
}
# The dice's art stays loaded between scenes. These drop it, since they need the room.
WITHOUT_DICE = (SETUP, CARDS_GAME, SCORES, CALENDAR, VERDICT, RANKING)

LINKED: "list[str]" = []  # the linker lists its files here, all but the kernel's


class Route:
    """A scene, and plain data for its main(). Nothing else outlives a switch."""

    def __init__(self, scene: str, *data: object) -> None:
        self.scene = scene
        self.data = data

    def plus(self, more: object) -> "Route":
        return Route(self.scene, *(self.data + (more,)))


class Code:
    """One of the table's modules, with the linked files that came with it."""

    def __init__(self, name: str) -> None:
        self._files: "list[Any]" = []
        try:
            self.main: "Any" = __import__(name, None, None, ["main"]).main
        except StopIteration as loaded:  # which is how a linked file ends: see linker/writing.py
            # Its slot still points to it, and only pop() clears that.
            sys.modules[name] = loaded.args[0]
            self.main = loaded.args[0].main
        finally:
            for file in LINKED:
                if file in sys.modules:
                    self._files.append(sys.modules.pop(file))

    def unload(self) -> None:
        """Empty each file, and its classes. A board's collector takes any stale word on its stack
        for a pointer, and one to a single function or object would otherwise keep all the rest."""
        self.main = None
        while self._files:
            file = self._files.pop().__dict__
            for name in file.get("_classes", "").split():  # the linker adds this and __own__
                if file.get(name):
                    file[name].__own__.clear()
            file.clear()


def run(name: str, *data: object) -> "Any":
    """Load a module for one call of its main(), which must return nothing made of its code."""
    code = Code(name)
    try:
        return code.main(*data)
    finally:
        code.unload()
