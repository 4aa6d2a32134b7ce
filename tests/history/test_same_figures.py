"""Places that hold the same games show the same figures, in whatever order the games came."""

import random

import pytest

from rollcall import calendar
from rollcall.play import sheet, sheet_starting
from rollcall.play.sheet_starting import PASSED, daily_standing
from tests.history.places import (
    backup_of,
    december,
    handheld,
    on_handheld,
    on_pc,
    on_site,
    take_in,
)
from tests.site.tab import Tab

NAMES = ("Tom", "Ann")


def play_something(home, chance, day, mistakes):
    who, date = chance.choice(NAMES), december(day)
    what = chance.choices(
        ["daily", "give up", "practice", "party", "against", "cards", "mistake"],
        [9, 1, 2, 1, 1, 1, mistakes],
    )[0]
    if what == "mistake":
        home.daily(who, december(day + chance.randint(1, 3)))
        if daily_standing(home.session, calendar.parse(date)) == PASSED:
            sheet_starting.forget_later_dates(home.session, calendar.parse(date), None)
    elif what == "give up":
        home._seat(who)
        standing = daily_standing(home.session, calendar.parse(date))
        sheet.give_up(
            home.session, sheet_starting.start_daily(home.session, calendar.parse(date), standing)
        )
    elif what == "daily":
        home.daily(who, date)
    elif what == "practice":
        home.practice(who, chance.choice(["rollcall", "joker", "yatzy"]))
    else:
        getattr(home, what)(*chance.sample(NAMES, chance.choice([2, 2 - (what == "cards")])))


@pytest.mark.parametrize("seed", range(6))
def test_a_handheld_alone_agrees_with_the_engine_before_it_is_told_anything(pc, seed):
    chance, home = random.Random(seed), handheld(*NAMES, seed=seed)
    for day in sorted(chance.choices(range(14, 26), k=30)):
        play_something(home, chance, day, mistakes=0)
    before = [on_handheld(home, name) for name in NAMES]
    assert "Brought" not in pc.pull(home.port)
    assert before == [on_pc(pc, "me"), on_pc(pc, "Ann")]


@pytest.mark.parametrize("seed", range(8))
def test_any_games_in_any_order(new_pc, set_today, seed):
    chance = random.Random(seed)
    homes = [handheld(*NAMES, seed=100 * seed + at) for at in range(3)]
    pc, other = new_pc("one"), new_pc("other")
    for day in sorted(chance.choices(range(14, 23), k=36)):
        set_today(december(day))
        play_something(chance.choice(homes), chance, day, mistakes=1)
        if chance.random() < 0.15:
            pc.pull(chance.choice(homes).port)
    set_today(december(25))
    backups = []
    for at, home in enumerate(chance.sample(homes, 3)):
        alone = new_pc(f"alone {at}")
        home.port.requests.clear()
        alone.pull(home.port)
        backups.append(backup_of(alone))
    for home in homes * 2:
        pc.pull(home.port)
    tab = Tab()
    for text in backups:
        take_in(other, text)
    for text in reversed(backups):
        tab.take_in(text)
    for name, label in zip(NAMES, ("me", "Ann"), strict=True):
        true = on_pc(pc, label)
        assert true["daily"][0] > 2
        assert on_pc(other, label) == on_site(tab, name) == true
        assert [on_handheld(home, name) for home in homes] == [true] * 3
