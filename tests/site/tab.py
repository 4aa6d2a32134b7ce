"""A browser's tab on CPython: it asks the page's bridge, as the site's TypeScript does."""

import json

from host_sim.web.tests.on_cpython import WEB, Page

# Ann has ten Dailies and a streak of 4 to 24 December. Zoë is the second player.
SAVES = (WEB / "tests/fixtures/saves-v1.json").read_text("utf-8")
CHRISTMAS = "R1-S1D20261225-1oMaaEeeIccG33FjjCccDhpAknH77LcdB66KccJx130x602cfcfe"
CHRISTMAS_EVE = "R1-S1D20261224-0sMsuLstGaaF69E45DiiI6hB85AppCktHiiJaeKx261x5baafc79"
PRACTICE = "R1-S1P042517-7fHiqM8cI6fGchJosFosEddB66D6eC33A22KooLx156xb0d060e4"


class Tab(Page):
    """Any refusal that a test does not expect fails it."""

    def __init__(self, saves="", day=25, player=0):
        super().__init__(day, [2026, 12, day], saves, player)

    @property
    def reply(self):
        return self.exchanges[-1][1][0]

    def __call__(self, request, **given):
        answer = self.ask(request, **given)
        assert "refused" not in self.reply, self.reply
        return answer

    def refusal(self, request, **given):
        self.ask(request, **given)
        return self.reply["refused"]

    def reloaded(self, day=None):
        return Tab(self.saves, day or self.today[2], self.reply["player"])

    def at(self, mode):
        return {"mode": mode, "at": self("game", mode=mode)["at"]}

    def add(self, *names):
        return [self("add_player", name=name) for name in names]

    def enter(self, faces):
        for face in faces:
            self("enter_face", at=self.at("pad")["at"], face=int(face))

    def take_in(self, text, to=""):
        self("begin_import", text=text)
        while self("work_on_import") < 100:
            pass
        return self("finish_import", to=to)

    def history(self, own=True):
        return self("history", most=50, own=own)["games"]

    def logged(self):
        return [game["record"] for game in json.loads(self.backup())["games"]]

    def backup(self):
        return self("back_up")["text"]


def lines(sheet):
    return {line["name"]: line for line in sheet["upper"] + sheet["lower"]}
