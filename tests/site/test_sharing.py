"""Shared games on the site."""

from rollcall.sharing.link import link
from rollcall.sheet.parsing import parse
from tests.site.tab import CHRISTMAS, Tab

# Both were given up, and the first one's record is the start of the second's.
EARLY, LATE = link(parse("S1D20261224g-0sM")), link(parse("S1D20261224g-0sMsuL"))


def test_forgetting_a_friends_game_spares_one_that_went_on_from_it():
    tab = Tab()
    tab("keep_as_friend", text=EARLY, name="Ann")
    tab("keep_as_friend", text=LATE, name="Ben")
    assert tab("shared_game", text=EARLY)["friend"] == "Ann"
    tab("forget_friends_game", text=EARLY)
    assert [game["name"] for game in tab("friends_games")] == ["Ben"]


def test_a_game_is_not_ones_own_for_beginning_alike():
    tab = Tab()
    tab("keep_as_own", text=LATE)
    assert [tab("shared_game", text=text)["own"] for text in (EARLY, LATE)] == [False, True]


def test_a_repeat_is_shared_as_one():
    tab = Tab()
    tab("start_daily")
    tab.finish("daily")
    tab("keep_as_own", text=CHRISTMAS)
    rows = sorted(tab.history(), key=lambda row: row["total"])
    counted, repeat = [tab("share", serial=row["serial"], site="") for row in rows]
    assert counted[0] == "Roll Call Daily, 25 Dec 2026"
    assert repeat[0] == "Roll Call Daily, 25 Dec 2026 (repeat)"
