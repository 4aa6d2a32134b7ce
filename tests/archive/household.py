"""People who share a device. Its log is filled through the engine, as the firmware fills it."""

import io
import random
from contextlib import contextmanager
from types import SimpleNamespace

from rollcall import calendar
from rollcall.cards.options import Options
from rollcall.cards.parsing import parse as parse_cards
from rollcall.errors import ProtocolError
from rollcall.play import cards, sheet, sheet_starting, together
from rollcall.play.players import Roster
from rollcall.play.session import Session
from rollcall.store import Store
from rollcall.store.upkeep.blank import blank_image
from rollcall.together import PAD, PARTY, pad
from rollcall_firmware.errands import handing_back
from rollcall_firmware.errands import players as players_errand
from rollcall_firmware.kernel.scenes import HOME, Route
from rollcall_host.clock import HostClock
from rollcall_host.roster import find_player
from rollcall_host.saves import open_saves
from tests.archive.fakes import FakeHandheld

_ERRANDS = dict.fromkeys(("players", "name"), players_errand)
_ERRANDS |= dict.fromkeys(("figures", "figure"), handing_back)
CARDS_FOR_TWO = "C1T334mw2-2.0009.G.N."  # the first seat wins with 4


class Household:
    """The first name is the first player's. Each game returns its total, or one for each seat."""

    def __init__(self, *names, store=None, seed=0):
        self._chance = random.Random(seed)
        entropy = self._chance.randbytes
        self.store = store or Store(bytearray(b"\xff" * 4096), io.BytesIO(blank_image()), entropy)
        self.session = Session(self.store, entropy, HostClock((2026, 3, 1)))
        if names and names[0]:
            self.rename("me", names[0])
        for name in names[1:]:
            self.roster.add(name)

    @property
    def roster(self):
        return Roster(self.session)

    def rename(self, who, name):
        roster = self.roster
        roster.rename(find_player(roster, who), name)

    def remove(self, who):
        roster = self.roster
        roster.remove(find_player(roster, who))

    def daily(self, who, date="2026-03-01"):
        self._seat(who)
        day = calendar.parse(date)
        standing = sheet_starting.daily_standing(self.session, day)
        return self._finish(sheet_starting.start_daily(self.session, day, standing))

    def practice(self, who, rules="rollcall"):
        self._seat(who)
        return self._finish(sheet_starting.start_practice(self.session, rules=rules))

    def party(self, *who, rules="rollcall"):
        record = together.start(self.session, PARTY, rules, self._seat(*who))
        while not record.ended:
            sheet.roll(self.session, record)
            together.score(self.session, record, self._chance.choice(record.game.choices()))
        return [game.total for game in record.games]

    def against(self, *who, rivals="bs"):
        """The rivals play as carelessly as the people."""
        record = together.start(self.session, PARTY, "rollcall", self._seat(*who), rivals)
        while not record.ended:
            together.score(self.session, record, self._chance.choice(record.game.choices()))
        return [game.total for game in record.games]

    def pad(self, *who, rules="rollcall"):
        """Number lines are given as a count of 1, 2, ... by seat, and the rest as 2 2 5 5 5."""
        record = together.start(self.session, PAD, rules, self._seat(*who))
        while not record.ended:
            line = record.game.choices()[0]
            count, faces = pad.count_entry(record.seat + 1), pad.faces_entry((2, 2, 5, 5, 5))
            together.enter(self.session, record, count if line < 6 else faces, line)
        together.log(self.session, record)
        return [game.total for game in record.games]

    def cards(self, *who):
        cards.choose(self.session, "table", Options(CARDS_FOR_TWO[3:9]))
        cards.start(self.session, "table", self._seat(*who))
        cards.log(self.session, parse_cards(CARDS_FOR_TWO))

    def _seat(self, *who):
        roster = self.roster
        players = [find_player(roster, name) for name in who]
        roster.play_as(players[0].id)
        return players

    def _finish(self, record):
        while not record.ended:
            sheet.score(self.session, record, self._chance.choice(record.game.choices()))
        return record.game.total


@contextmanager
def household_in(folder, *names, seed=1):
    """On a PC's own saves. Two with one seed are one device."""
    with open_saves(folder) as (nvm, file):
        yield Household(*names, store=Store(nvm, file, random.Random(seed).randbytes))


class SharedHandheld(FakeHandheld):
    """A household's log on a port, with the firmware's own answers on players and figures."""

    def __init__(self, household, device="12e45678", knows_players=True):
        super().__init__(device=device or household.store.device)
        self.household, self.knows_players = household, knows_players

    def _answer(self, words):
        store = self.household.store
        self.play([(it.day, it.total, it.record) for it in store.entries(self.last)])
        errand = _ERRANDS.get(words[0])
        if not errand or not self.knows_players:
            return super()._answer(words)
        self.requests.append(" ".join(words))
        screen = SimpleNamespace(enter=lambda: None)
        app = SimpleNamespace(session=self.household.session, screen=screen, routes=[Route(HOME)])
        try:
            self.replies += [*errand.main(SimpleNamespace(app=app), words), "ok"]
        except ProtocolError as error:
            self.replies.append(f"error {error}")


def everything(household):
    """One game of each sort, for a household that has Ann and Bob."""
    household.daily("me")
    household.daily("Ann")
    household.practice("me", "yatzy")
    household.practice("Ann", "joker")
    household.party("Ann", "me", "Bob")
    household.pad("Bob", "Ann", rules="yatzy")
    household.cards("Ann", "me")
    return household


def seats(pc):
    """For each game of several, who sat in it."""
    found = {}
    for number, player in pc.sql("SELECT number, player FROM seats ORDER BY number, seat"):
        found.setdefault(number, []).append(player)
    return list(found.values())


def squeezed(text):
    return [" ".join(line.split()) for line in text.splitlines()]
