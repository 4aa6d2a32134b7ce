"""Plays through the page's bridge on CPython, and prints every request and its reply as JSON.

engine.spec.ts gives MicroPython the same requests, and expects the same replies.
"""

import json
import random
import sys
from pathlib import Path
from typing import Any

WEB = Path(__file__).parents[1]
FIXTURES = WEB / "tests/fixtures"
sys.path[:0] = [str(WEB / "python"), str(WEB.parents[1] / "shared")]

from bridge import Bridge  # noqa: E402


class Page:
    def __init__(self, seed: int, today: list[int], saves: str = "", player: int = 0) -> None:
        self.chance = random.Random(seed)
        self.today = today
        self.exchanges: list[tuple[str, Any]] = []
        self.saves = saves
        self._bridge = Bridge()
        self.ask("open", saves=saves, player=player)

    def ask(self, request: str, **given: Any) -> Any:
        """The answer, or None if it was refused."""
        entropy = list(self.chance.randbytes(8))
        after = given.pop("saves", "")
        sent = {"name": request, "given": given, "today": self.today, "random": entropy}
        text = json.dumps(sent, ensure_ascii=False) + "\n" + after
        reply, *saves = self._bridge.handle(text).split("\n")
        if saves:
            self.saves = "\n".join([*saves, *self.saves.split("\n")[len(saves) :]])
        told = [json.loads(reply)] + [json.loads(self.saves)] if saves else [json.loads(reply)]
        self.exchanges.append((text, told))
        return told[0].get("answer")

    def move(self, request: str, mode: str, **given: Any) -> Any:
        return self.ask(request, mode=mode, at=self.ask("game", mode=mode)["at"], **given)

    def turn(self, mode: str, helped: bool = False) -> Any:
        """Holds the commonest face, and mostly takes the line that pays most."""
        game, faces = self.ask("game", mode=mode), None
        board = game["board"]
        if mode == "pad":
            alike = [self.chance.randint(1, 6)] * 5  # often, for the jokers and the extras
            faces = self.chance.choice([alike, [self.chance.randint(1, 6) for _ in range(5)]])
            for face in faces:
                self.ask("enter_face", at=game["at"], face=face)
            board = self.ask("entry")
        for _ in range(0 if faces else 2):
            if helped:
                self.move("hint", mode)
            wanted = max(board["dice"], key=lambda face: (board["dice"].count(face), face))
            for die, face in enumerate(board["dice"]):
                if (face == wanted) != board["held"][die]:
                    self.move("hold", mode, die=die)
            self.move("roll", mode)
            if helped and self.chance.random() < 0.2:
                self.move("undo", mode)
            board = self.ask("game", mode=mode)["board"]
        lines = [it for it in board["sheet"]["upper"] + board["sheet"]["lower"] if it["offer"]]
        best = max(lines, key=lambda line: line["pays"] + 3 * self.chance.random())
        return self.move("score", mode, line=best["line"])

    def finish(self, mode: str, helped: bool = False) -> int:
        """Returns the game's serial."""
        while not self.ask("game", mode=mode)["ended"]:
            if serial := self.turn(mode, helped)["logged"]:
                return int(serial)
        return int(self.move("finish", mode)["logged"])


def correct(page: Page) -> None:
    """Enters the scorepad's first turn anew, after two more."""
    for _ in range(3):
        page.turn("pad")
    page.ask("begin_correction", at=page.ask("game", mode="pad")["at"], turn=0)
    page.turn("pad")


def meet_rivals(page: Page, ids: list[int]) -> None:
    for level in "bcsp":
        page.ask("seat_rival", level=level, more=True)
    page.ask("start_together", mode="party", rules="rollcall", ids=ids)
    serial = 0
    while not serial:
        game = page.ask("game", mode="party")
        if not game["rival"]:
            page.turn("party")
            continue
        page.ask("show_rivals_move", at=game["at"])
        serial = page.ask("make_rivals_move", at=page.ask("game", mode="party")["at"], hurry=True)[
            "logged"
        ]
    for request in ("result", "rivals_reasons", "review"):
        page.ask(request, serial=serial)
    page.ask("rivals")


def throw_cards(page: Page) -> int:
    """Plays the game of Cards in progress to its end, and returns its serial."""
    while True:
        game = page.ask("cards_game", mode="cards")
        at, lying, chance = {"mode": "cards", "at": game["at"]}, game["lying"], page.chance
        if lying["score"] > 4:
            made = page.ask("cards_take", **at)
        else:
            suited = page.ask("cards_reach", cards=len(game["cards"]))["forCard"][lying["card"]]
            strength = suited + chance.choice([0, 0, 1, 5 * bool(lying["score"])])
            made = page.ask(
                "cards_throw", **at, aim=30, strength=strength, flicked=chance.random() < 0.7
            )
        if made["logged"]:
            return int(made["logged"])


def referee(page: Page) -> int:
    """The same for Table, with dice that are moved and entries that are undone."""

    def press(request: str, **given: Any) -> Any:
        return page.ask(
            request, mode="table", at=page.ask("cards_game", mode="table")["at"], **given
        )

    while not (game := page.ask("cards_game", mode="table"))["over"]:
        card, chance = game["lying"]["card"], page.chance
        press("table_enter", card=chance.choice([card, card, card, -1]), face=chance.randint(1, 6))
        if chance.random() < 0.3:
            press("table_move", die=0, card=card, face=chance.randint(1, 6))
        if chance.random() < 0.3:
            press(chance.choice(["table_undo", "cards_take"]))
    return int(press("cards_finish")["logged"])


def play_cards(page: Page) -> None:
    """Each set of options follows on from the last, so that every weight and surface is thrown."""
    for mode, play, sets in (
        ("cards", throw_cards, ({}, {1: "6", 2: "8", 3: "metal", 4: "felt"}, {4: "tile", 5: "4"})),
        ("cards", throw_cards, ({0: "1", 3: "plastic", 5: "1"},)),
        ("table", referee, ({}, {1: "4", 5: "2"})),
    ):
        for options in sets:
            for option, value in options.items():
                page.ask("cards_choose", mode=mode, option=option, value=value)
            page.ask("cards_options", mode=mode)
            page.ask("start_cards", mode=mode)
            page.ask("cards_result", serial=play(page))
        page.ask("start_cards", mode=mode)


def try_again(page: Page, serial: int) -> None:
    now = page.ask("begin_retry", serial=serial)

    def press(request: str, **given: Any) -> Any:
        return page.ask(request, serial=serial, progress=now["progress"], **given) or now

    while now and now["position"]:
        now = press("retry_hold", die=0)
        now = press("try_move", line=None)
        if page.chance.random() < 0.3:
            now = press("show_answer")
        now = press("next_position")


def look_back(page: Page, serial: int) -> None:
    page.ask("review", serial=serial)
    page.ask("verdict", serial=serial, percent=100)
    try_again(page, serial)
    link = page.ask("share", serial=serial, site="https://example.org/dice/")[-1]
    for text in (link, link[:-3], link.replace("x", "x1", 1)):
        page.ask("shared_game", text=text)
    page.ask("keep_as_friend", text=link, name="Zoë \U0001f3b2")
    page.ask("comparisons", serial=serial, text="")


def evening(page: Page) -> None:
    for day in (20, 21, 23):
        page.today = [2026, 12, day]
        page.ask("start_daily")
        page.move("hint", "daily")
        serial = page.finish("daily")
        page.ask("result", serial=serial)
    look_back(page, serial)
    ids = [1, page.ask("add_player", name="Zoë"), page.ask("add_player", name="太郎")]
    for rules in ("rollcall", "joker", "yatzy"):
        page.ask("start_practice", code="", rules=rules)
        look_back(page, page.finish("practice", helped=rules == "rollcall"))
        for mode, seats in (("party", ids[1:]), ("pad", ids[:2])):
            page.ask("start_together", mode=mode, rules=rules, ids=seats)
            page.turn(mode)
            page.move("undo", mode)
            if mode == "pad":
                correct(page)
            page.ask("result", serial=page.finish(mode))
            page.ask("next_game", mode=mode)
        page.ask("play_as", id=page.chance.choice(ids))
    page.ask("play_as", id=1)
    meet_rivals(page, ids[:1])
    play_cards(page)
    page.ask("start_practice", code="", rules="rollcall")
    page.turn("practice")
    exports = [page.ask("export_games", kind=kind)["text"] for kind in ("json", "csv")]
    exports += [page.ask("back_up")["text"], page.saves[:-200]]
    exports += [path.read_text("utf-8") for path in sorted(FIXTURES.glob("*"))]
    exports += [(WEB.parents[1] / "tests/fixtures/export-v1-players.csv").read_text("utf-8")]
    page.ask("move_game", serial=serial, to="Zoe\u0308")
    page.ask("remove_player", id=ids[1])
    page.ask("bring_back", label="Zoë")
    page.ask("join_players", label="Zoë \U0001f3b2", id=1)
    for saves in (page.saves, "", (FIXTURES / "saves-v1.json").read_text("utf-8")):
        page.ask("open", saves=saves)
        for text in exports:
            unsure = page.ask("begin_import", text=text)["question"]
            while page.ask("work_on_import") < 100:
                pass
            assert page.ask("finish_import", to="me" * bool(unsure))
        for request in ("home", "statistics", "players", "guide", "friends_games"):
            page.ask(request)
        page.ask("cards_statistics")
        page.ask("month", back=0)
        page.ask("begin_trend")
        while None in page.ask("work_on_trend"):
            pass
        page.ask("history", most=50)


if __name__ == "__main__":
    visitor = Page(16, [2026, 12, 20])
    evening(visitor)
    json.dump(visitor.exchanges, sys.stdout)
