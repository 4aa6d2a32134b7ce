"""Cards and Table, as the page asks for them."""

import json

import pytest

from host_sim.web.tests.on_cpython import referee, throw_cards
from rollcall.cards import hand
from rollcall.cards.options import DIGITS
from rollcall.cards.parsing import parse
from rollcall.play import MODES

from .tab import SAVES, Tab

DICE, THROWS, CARDS, WEIGHT, SURFACE, PLAYERS = range(6)
MISS = -1, 0


def at(tab, mode):
    return {"mode": mode, "at": tab("cards_game", mode=mode)["at"]}


def saved(tab, key):
    return json.loads(tab.saves)["values"].get(key)


def throw(tab, strength=20, flicked=True):
    return tab("cards_throw", **at(tab, "cards"), aim=30, strength=strength, flicked=flicked)


def enter(tab, *moves):
    """Each is a card and a face, or None to take the score."""
    for move in moves:
        if move:
            made = tab("table_enter", **at(tab, "table"), card=move[0], face=move[1])
        else:
            made = tab("cards_take", **at(tab, "table"))
    return made


def win_at_the_table(tab, face):
    tab("start_cards", mode="table")
    enter(tab, *[move for card in range(4) for move in ((card, face), None)])
    return tab("cards_finish", **at(tab, "table"))["logged"]


def test_the_page_is_given_the_engines_list_of_games():
    tab, keys = Tab(), [mode.key for mode in MODES]
    assert [mode["key"] for mode in tab("modes")] == keys
    assert list(tab("home")["games"]) == keys


def test_a_throw_is_saved_with_its_answer_and_its_paths_end_where_a_replay_leaves_the_dice():
    knocks = 0
    for day in range(1, 11):
        tab = Tab(day=day)
        tab("start_cards", mode="cards")
        first, second = throw(tab)["flight"], throw(tab)["flight"]
        dice = parse(saved(tab, "cards")).game.last.dice
        assert [path[-1] for path in second["paths"]] == [
            [die.x // hand.MM, die.y // hand.MM, 0] for die in dice
        ]
        assert [die["face"] for die in second["landed"]["dice"]] == [die.face for die in dice]
        lay, thrown = second["paths"]
        assert (lay[0], thrown[0]) == (first["paths"][0][-1], [0, 0, hand.HAND_HEIGHT])
        assert not first["knocks"]
        if second["knocks"]:
            knocks += 1
            assert lay[second["knocks"][0] - 1] == lay[0] != lay[-1]
        assert tab.reloaded()("cards_game", mode="cards") == tab("cards_game", mode="cards")
    assert knocks


@pytest.mark.parametrize("flicked", [True, False])
def test_only_a_throw_that_is_not_flicked_is_scattered(flicked):
    tab = Tab()
    tab("start_cards", mode="cards")
    scattered = hand.scatter(parse(saved(tab, "cards")).seed, 0, 30, 20)
    assert scattered != (30, 20)
    throw(tab, flicked=flicked)
    made = (30, 20) if flicked else scattered
    assert saved(tab, "cards")[-2:] == "".join(DIGITS[it] for it in made)


def test_the_throw_that_loses_logs_the_game_at_once():
    tab = Tab()
    tab("start_cards", mode="cards")
    made = [throw(tab, strength=5) for _ in range(3)][-1]
    assert made["news"] == "Short. No score on the Jack."
    again = tab.reloaded()
    assert again("cards_game", mode="cards") is None
    assert again("cards_result", serial=made["logged"])["ending"] == "Game lost"
    assert again.history()[0]["detail"].endswith("3 dice, 4 cards · Game lost")


def test_a_move_from_a_stale_tab_or_against_the_rules_is_refused():
    tab = Tab()
    tab("start_cards", mode="cards")
    stale = at(tab, "cards")
    assert tab.refusal("cards_take", **stale) == "No score to take."
    assert tab.refusal("cards_finish", **stale) == "The game has not ended."
    assert "can't be entered" in tab.refusal("table_enter", **stale, card=0, face=6)
    assert "out of range" in tab.refusal("cards_throw", **stale, aim=99, strength=20, flicked=True)
    throw(tab)
    before = tab.saves
    assert "another tab" in tab.refusal("cards_throw", **stale, aim=30, strength=20, flicked=True)
    assert tab.saves == before


def test_the_entry_that_ends_a_table_game_can_be_corrected_until_it_is_done():
    tab = Tab()
    tab("start_cards", mode="table")
    assert enter(tab, MISS, MISS, MISS)["game"]["over"]
    tab = tab.reloaded()
    assert not tab.history()
    moved = tab("table_move", **at(tab, "table"), die=1, card=0, face=4)
    assert moved["news"] == "Knocked a 4 on to the Jack. Jack scores 4."
    assert tab("table_undo", **at(tab, "table"))["game"]["over"]
    tab("cards_finish", **at(tab, "table"))
    assert [row["title"] for row in tab.history()] == ["Table"]


def test_bests_are_kept_by_options_and_cheered_only_when_new():
    tab = Tab()
    first, second = win_at_the_table(tab, 5), win_at_the_table(tab, 2)
    results = [tab("cards_result", serial=serial) for serial in (first, second)]
    assert [(it["total"], it["standing"], it["cheered"]) for it in results] == [
        (20, ["New best!"], True),
        (8, ["Your best is 20.", "Streak 2."], False),
    ]
    tab("cards_choose", mode="table", option=WEIGHT, value="metal")
    win_at_the_table(tab, 1)
    bests = [{"options": "metal", "total": 4}, {"options": "3 dice, 4 cards", "total": 20}]
    assert tab.reloaded()("cards_statistics") == [
        {"title": "Table", "games": 3, "wins": 3, "streak": 3, "bests": bests}
    ]
    tab("cards_choose_as_in", serial=first)
    assert tab("cards_options", mode="table")["best"] == 20


def test_a_game_of_several_names_its_players_and_guests_and_counts_their_wins():
    tab = Tab(SAVES)
    tab("cards_choose", mode="table", option=PLAYERS, value="2")
    for id in (1, 2):
        tab("choose_player", id=id, chosen=False)
    assert tab.refusal("start_cards", mode="table") == "Choose at least one player."
    tab("choose_player", id=2, chosen=True)
    tab("start_cards", mode="table")
    names = [seat["name"] for seat in tab("cards_game", mode="table")["seats"]]
    assert names == ["Zoë", "Player 1"]
    enter(tab, (0, 3), None, MISS, MISS, MISS, (1, 3), None, (2, 3), None, (3, 3), None)
    serial = tab("cards_finish", **at(tab, "table"))["logged"]
    result = tab("cards_result", serial=serial)
    assert [seat["name"] for seat in result["seats"]] == names
    assert (result["ending"], result["movable"]) == ("Zoë wins.", False)
    assert tab.history(own=False)[0]["detail"].endswith("2 players · Zoë wins")
    tab("play_as", id=2)
    assert (tab.history()[0]["serial"], tab.history()[0]["total"]) == (serial, 12)


def test_a_backup_carries_ended_games_bests_and_games_in_progress():
    tab = Tab()
    for mode, play in (("cards", throw_cards), ("table", referee)):
        tab.ask("start_cards", mode=mode)
        play(tab)
    win_at_the_table(tab, 6)
    tab("start_cards", mode="cards")
    throw(tab)
    other = Tab(day=26)
    other.take_in(tab.backup())
    assert len(other.history()) == 3
    assert other.history() == tab.history()
    assert other("cards_game", mode="cards") == tab("cards_game", mode="cards")
    figures = [
        [(it["games"], it["wins"], it["bests"]) for it in each("cards_statistics")]
        for each in (tab, other)
    ]
    assert figures[0] == figures[1]
    assert other("cards_result", serial=other.history()[0]["serial"])["total"] == 24


def test_a_game_can_be_given_away_with_its_best():
    tab = Tab(SAVES)
    serial = win_at_the_table(tab, 6)
    tab("move_game", serial=serial, to="Zoë")
    assert tab("cards_statistics") == []
    assert tab("cards_result", serial=serial)["player"] == "Zoë"
    tab("play_as", id=2)
    assert tab("cards_statistics")[0]["bests"] == [{"options": "3 dice, 4 cards", "total": 24}]


def test_each_game_refuses_the_others_pages():
    tab = Tab(SAVES)
    serial = win_at_the_table(tab, 6)
    for request in ("review", "begin_retry", "choose_as_in"):
        assert tab.refusal(request, serial=serial) == "A game of Table has no sheet."
    assert tab.refusal("cards_result", serial=11) == "That is not a game of Cards or Table."


def test_a_first_player_who_has_played_only_table_is_ticked_without_a_name():
    tab = Tab()
    win_at_the_table(tab, 3)
    ids = tab.add("Ann", "Ben")
    assert tab("next_game", mode="party")["ids"] == [1, *ids]
