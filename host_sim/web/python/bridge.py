"""The page's one way in. It runs on MicroPython in a browser, and on CPython in the tests.

    request   {"name": "roll", "given": {...}, "today": [2026, 12, 25], "random": [8 bytes]}
    reply     {"answer": ...} or {"refused": SENTENCE}, with "player": the id of this tab's

If the saves changed, their text follows the reply on a second line: quoting it would be slow.
The first request is "open", with the saves' text and the player that the tab had, if any. It comes
again when another tab has saved.
"""

import json

from page import (
    choosing,
    coaching,
    history,
    people,
    playing,
    retrying,
    scorepad,
    sharing,
    standings,
    starting,
)
from page.visit import Visit, World
from rollcall.store.layout import Unreadable
from rollcall.words import sentence
from rollcall.words.upkeep import saving_problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from page.visit import Data

_OFFERED = (
    (standings, "home statistics month"),
    (
        people,
        "guide settings change_setting players add_player rename_player remove_player play_as",
    ),
    (choosing, "next_game choose_rules choose_player choose_as_in"),
    (starting, "start_daily correct_date practice_code start_practice start_together"),
    (playing, "game hold roll score undo finish"),
    (scorepad, "entry enter_face begin_correction"),
    (coaching, "hint work_on_review review"),
    (retrying, "begin_retry retry_hold try_move show_answer next_position"),
    (history, "result history"),
    (sharing, "share shared_game play_shared comparisons keep_as_own keep_as_friend"),
    (sharing, "friends_games forget_friends_game export_games"),
    (sharing, "begin_import work_on_import finish_import"),
)
REQUESTS = {name: getattr(module, name) for module, names in _OFFERED for name in names.split()}


class Bridge:
    def __init__(self) -> None:
        self._world = World()
        self._visit: "Visit | None" = None

    def handle(self, text: str) -> str:
        request = json.loads(text)
        self._world.date, self._world.random = tuple(request["today"]), bytes(request["random"])
        if request["name"] == "open":
            return json.dumps(self._open(**request["given"]))
        visit = self._visit
        assert visit, "the first request is open"
        try:
            reply: "Data" = {"answer": REQUESTS[request["name"]](visit, **request["given"])}
        except ValueError as refusal:
            reply = {"refused": sentence(refusal)}
        reply["player"] = visit.session.player
        if visit.session.set_aside:
            reply["notice"] = saving_problem(visit.session)
        changed, visit.store.changed = visit.store.changed, False
        return json.dumps(reply) + ("\n" + visit.store.text() if changed else "")

    def _open(self, saves: str, player: int = 0) -> "Data":
        """The answer is what is wrong with the saves, if anything. Play then starts from none."""
        before, fault = self._visit, ""
        player = before.session.player if before else player
        try:
            visit = Visit(self._world, saves, player)
        except Unreadable as error:
            visit, fault = Visit(self._world, ""), error.args[0]
        if before:
            visit.carry_on_from(before)
        self._visit = visit
        reply: "Data" = {"answer": fault, "player": visit.session.player}
        if saves and not fault and player not in (0, visit.session.player):
            now = visit.roster.players[0].called
            reply["notice"] = "This tab's player has been removed. It is now %s's." % now
        return reply


handle = Bridge().handle
