"""The page's one way in. It runs on MicroPython in a browser, and on CPython in the tests.

    request   {"name": "roll", "given": {...}, "today": [2026, 12, 25], "random": [8 bytes]}
    reply     {"answer": ...} or {"refused": SENTENCE}, with "player": the id of the tab's player

If the saves changed, their first line follows the reply as it is, since quoting it would be slow.
Their second line has the history, and follows only if the page lacks its latest text.
The first request is "open", with the player that the tab had, if any, and the saves' text on the
lines after it. It comes again when another tab has saved.
"""

import json

from page import (
    choosing,
    coaching,
    history,
    people,
    playing,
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
    from typing import Any

    from page.visit import Data

_OFFERED = (
    (standings, "modes home put_off_backup"),
    (people, "rule_sets settings change_setting players add_player rename_player play_as"),
    (people, "remove_player bring_back everyone join_players"),
    (choosing, "next_game choose_rules choose_player choose_as_in"),
    (starting, "start_daily correct_date practice_code start_practice start_together"),
    (playing, "game hold roll score undo finish"),
    (scorepad, "entry enter_face begin_correction"),
    (coaching, "hint work_on_review verdict review"),
    (history, "result history move_game"),
    (sharing, "share shared_game play_shared comparisons"),
    (sharing, "friends_games forget_friends_game"),
)
# The page fetches these modules, and what only they import, when it first needs one.
# Each has the requests that it answers. One with none is here because it is imported by name.
LATER = {
    "page.statistics": "statistics month begin_trend work_on_trend",
    "page.habits": "begin_habits work_on_habits",
    "page.training": "trained_move show_better explain_last_move",
    "page.retrying": "begin_retry retry_one retry_hold try_move show_answer next_position",
    "page.rivals": "rivals seat_rival start_against rivals_reasons "
    "show_rivals_move make_rivals_move",
    "page.guide": "guide",
    "page.exchanging": "export_games back_up begin_import work_on_import finish_import",
    "page.pulling": "begin_pull step_pull",
    "page.friends": "keep_as_own keep_as_friend",
    "first_format": "",
    "rollcall.cards.parsing": "",
    "page.cards.showing": "cards_game cards_reach",
    "page.cards.moves": "cards_throw cards_take cards_finish table_enter table_move table_undo",
    "page.cards.options": "cards_options cards_choose cards_choose_as_in start_cards",
    "page.cards.ended": "cards_result cards_statistics",
}
REQUESTS = {name: getattr(module, name) for module, names in _OFFERED for name in names.split()}


def _answering(name: str) -> "Any":
    for module, names in LATER.items():
        if name in names.split():
            return getattr(__import__(module, None, None, [name]), name)
    return REQUESTS[name]


class Bridge:
    def __init__(self) -> None:
        self._world = World()
        self._visit: "Visit | None" = None
        self._has_history = False  # whether the page has been sent this visit's

    def handle(self, text: str) -> str:
        line, _, saves = text.partition("\n")
        request = json.loads(line)
        self._world.date, self._world.random = tuple(request["today"]), bytes(request["random"])
        if request["name"] == "open":
            return self._with_saves(self._open(saves, **request["given"]))
        visit = self._visit
        assert visit, "the first request is open"
        try:
            reply: "Data" = {"answer": _answering(request["name"])(visit, **request["given"])}
        except ValueError as refusal:
            reply = {"refused": sentence(refusal)}
        reply["player"] = visit.session.player
        if visit.session.set_aside:
            reply["notice"] = saving_problem(visit.session)
        return self._with_saves(reply)

    def _with_saves(self, reply: "Data") -> str:
        assert self._visit
        store, lines = self._visit.store, [json.dumps(reply)]
        if store.changed or store.shelf.changed:
            lines.append(store.head())
            if store.shelf.changed or not self._has_history:
                lines.append(store.tail())
            store.changed, store.shelf.changed, self._has_history = False, False, True
        store.shelf.rest()
        return "\n".join(lines)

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
        self._visit, self._has_history = visit, False
        reply: "Data" = {"answer": fault, "player": visit.session.player}
        if saves and not fault and player not in (0, visit.session.player):
            now = visit.roster.players[0].called
            reply["notice"] = "This tab's player has been removed. It is now %s's." % now
        return reply


handle = Bridge().handle
