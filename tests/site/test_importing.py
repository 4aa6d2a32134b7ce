"""The site imports a copy of its own saves, however damaged, and what a spreadsheet has touched."""

import json
import random

import pytest

from tests.site.tab import CHRISTMAS, PRACTICE, SAVES, Tab

HEAD = "player,id,date,mode,score,standing,record,format"
GAME = "pal,rc-12e4-1,%s,practice,66,counted,S1P042517-FHG1LngKEJsiIdMBDC2A,rollcall-1"
DAILY = "pal,rc-12e4-2,%s,daily,27,counted,S1D20260301-4GMp8AmpEs4I3H2sDafC3bLaFktJKfeB,rollcall-1"


@pytest.fixture(scope="module", params=[1, 2])
def saves(request):
    if request.param == 1:
        return SAVES
    tab = Tab(SAVES)
    tab("keep_as_own", text=CHRISTMAS)
    tab("keep_as_friend", text=PRACTICE, name="Sam")
    return tab.saves


def everything(tab):
    found = {"friends": tab("friends_games")}
    for player in tab("players")["players"]:
        tab("play_as", id=player["id"])
        games = json.loads(tab("export_games", kind="json")["text"])["games"]
        found[player["name"]] = tab("statistics"), sorted(games, key=lambda game: game["id"])
    return found


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-1],
        lambda text: "\0" * 40 + text[40:],
        lambda text: text.replace('"games"', '"ga'),
        lambda text: text.replace('"players"', '"playe\ufffds"'),
    ],
)
def test_a_damaged_copy_gives_every_player_their_games_and_figures(saves, damage):
    damaged, tab = damage(saves), Tab()
    assert damaged != saves
    tab.take_in(damaged)
    assert everything(tab) == everything(Tab(saves))
    assert all(not line.startswith("Added") or " 0 " in line for line in tab.take_in(damaged))


def test_a_changed_game_is_left_out_and_counted(saves):
    tab, changed = Tab(), saves.replace("9831, 98", "9831, 99").replace("9831 98", "9831 99")
    assert "Too damaged to read: 1 of the games." in tab.take_in(changed)
    assert len(tab.history()) == len(Tab(saves).history()) - 1


def test_a_copy_that_is_cut_short_says_so(saves):
    tab = Tab()
    assert any("cut short" in line for line in tab.take_in(saves[:-300]))
    assert 0 < len(tab.history()) < len(Tab(saves).history())
    assert "no ended game left" in tab.refusal("begin_import", text=SAVES[:150])


def test_a_copy_never_takes_the_place_of_someone_who_is_here(saves):
    tab = Tab()
    tab("rename_player", id=1, name="Bo")
    tab.take_in(saves)
    assert [each["name"] for each in tab("players")["players"]] == ["Bo", "Ann", "Zoë"]
    assert not tab.history()


def test_newer_saves_are_refused(saves):
    newer = saves.replace('"version": ', '"version": 1')
    assert Tab().refusal("begin_import", text=newer) == "These saves need a newer Roll Call."


def test_a_hole_anywhere_costs_only_the_games_in_it(saves):
    chance, whole = random.Random(5), {row["total"] for row in Tab(saves).history()}
    for _ in range(25):
        at, tab = chance.randrange(len(saves)), Tab()
        tab.take_in(saves[:at] + chance.choice(["", "\0" * 30, '"]']) + saves[at + 30 :])
        totals = [row["total"] for row in tab.history()]
        assert set(totals) <= whole and len(whole) - 3 <= len(set(totals)), at


@pytest.mark.parametrize("title", ["rollcall-2026-12-25,,,,,,,", ",,,,,,,rollcall-2026"])
def test_a_title_is_not_taken_for_a_format(title):
    assert Tab().take_in("\n".join([title, HEAD, GAME % "2026-03-02"])) == ["Added 1 game for pal."]


def test_a_later_format_is_still_refused():
    text = HEAD + "\n" + (GAME % "").replace("rollcall-1", "rollcall-2").replace("rc-", "")
    assert "needs a newer" in Tab().refusal("begin_import", text=text)


def test_no_game_is_filed_under_a_date_that_a_daily_shows_to_be_misread():
    tab, text = Tab(), "\n".join([HEAD, GAME % "2022-03-01", DAILY % "2022-02-28"])
    added, game, daily = tab.take_in(text, "me")
    assert added == "Added 0 games for you." and not tab.history()
    assert game.startswith("Row 2: refused: the file's dates") and daily.startswith("Row 3: ")


def test_a_spreadsheets_dates_are_read_as_on_a_pc():
    tab = Tab()
    tab.take_in("\n".join([HEAD, GAME % "02/03/26", DAILY % "01/03/26"]), "me")
    assert [row["detail"][:10] for row in tab.history()] == ["2 Mar 2026", "1 Mar 2026"]


def test_a_removed_player_comes_with_a_copy_but_stays_removed(saves):
    before, tab = Tab(saves), Tab()
    before("remove_player", id=2)
    assert "Added 1 game for Zoë." in tab.take_in(before.saves)
    assert [each["name"] for each in tab("players")["players"]] == ["Ann"]
