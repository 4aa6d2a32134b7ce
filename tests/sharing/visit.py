"""One visit to the page, on either interpreter. test_in_the_browser.py puts a call after this."""

import json
import sys

sys.path.insert(0, "host_sim/web/python")

import exchange
import friends
from ordering import in_order
from page_store import PageStore
from rollcall.play import sheet, sheet_starting, together
from rollcall.play.players import Roster, wins_of
from rollcall.play.session import Session
from rollcall.play.sheet_standings import ledger_of, tally_under
from rollcall.play.today import Day
from rollcall.sharing import reading
from rollcall.sheet.parsing import parse


def entropy(size):
    return b"\xb2" * size


class Visit:
    def __init__(self, saved, today):
        self.today = tuple(today)
        self.session = Session(PageStore(saved, entropy), entropy, self)

    def now(self):
        return self.today, (12, 0, 0)

    def player(self, name):
        roster = Roster(self.session)
        found = [player for player in roster.players if player.called == name]
        return roster.play_as((found[0] if found else roster.add(name)).id).id

    def start(self):
        standing = sheet_starting.daily_standing(self.session, self.today)
        self.record = sheet_starting.start_daily(self.session, self.today, standing)
        return self.record.replay

    def roll(self):
        sheet.roll(self.session, self.record)

    def daily(self):
        if not self.session.saved("daily"):
            self.start()
        return self._finish(self.session.resume("daily", parse) or self.record)

    def practice(self, code, rules="rollcall"):
        return self._finish(sheet_starting.start_practice(self.session, code, rules))

    def party(self):
        record = together.start(self.session, "party", "rollcall", Roster(self.session).players)
        while not record.ended:
            together.score(self.session, record, record.game.choices()[0])

    def _finish(self, record):
        while not record.ended:
            sheet.score(self.session, record, record.game.choices()[-1])
        return record.text()

    def export(self, kind, name=""):
        return exchange.export(self.session, kind, name)

    def load(self, text, player=0):
        result = exchange.import_file(self.session, exchange.Incoming(text), player)
        return result.words() + result.problems

    def own(self, link):
        return friends.keep_as_own(self.session, reading.read(link)).words()

    def friend(self, link, name):
        return friends.keep_as_friends(self.session, reading.read(link), name)

    def rivals(self, link):
        record = reading.read(link)
        theirs = friends.friends_games(self.session, record)
        return [[game.name, game.record.text()] for game in theirs]

    def forget(self, text):
        friends.forget(self.session, text)

    def order(self, keys):
        return in_order(range(len(keys)), lambda at: keys[at])

    def figures(self):
        session = self.session
        ledger = ledger_of(session)
        tallies = {rules: tally_under(session, rules) for rules in ("joker", "yatzy")}
        tallies.update(ledger.tallies)
        found = {key: [it.games, it.points, it.best] for key, it in tallies.items() if it.games}
        found["streaks"] = [ledger.streak(self.today), ledger.best_streak]
        found["wins"] = wins_of(session, Roster(session).with_id(session.player))
        return found

    def todays_total(self):
        return Day(self.session, self.today).total


def visit(request):
    saved, today, steps = json.loads(request)
    page, answers = Visit(saved, today), []
    for step in steps:
        try:
            answers.append(getattr(page, step[0])(*step[1:]))
        except ValueError as error:
            answers.append("refused: " + str(error))
    print(json.dumps([page.session.store.text(), answers]))
