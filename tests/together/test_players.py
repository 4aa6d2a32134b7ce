"""Several players on one handheld: their names, their own games, and today's ranking."""

import pytest

from rollcall.errors import BadRecord, IllegalMove
from rollcall.play.player import Player
from rollcall.play.players import Roster
from rollcall.play.players_logged import decode, encode, unsign
from tests.cards.thrower import Thrower
from tests.player import Flash
from tests.together.family import family, saves_of, session_on


def names(player):
    return [each.name for each in Roster(player.app.session).players]


def play_daily(player, name, first=""):
    player.choose("Daily")
    player.choose(next(row.label for row in player.app.screen.rows if name in row.label))
    player.play(first)
    player.finish()
    said = player.said_on_opening
    player.tap(1)
    return said


@pytest.mark.parametrize("name", ["", "Ann", "Mary Jane", "Zoë", "Александр", "=1+1", "~a", "a:b"])
def test_any_name_is_one_plain_word_in_a_record(name):
    word = encode(name)
    assert decode(word) == name and len(word) <= 25
    assert word.isascii() and not set(word) & set(" ,:=-")


@pytest.mark.parametrize(
    ("name", "shown"), [("Zoë", "Zoe"), ("Анна", "Player 2"), ("", "Player 2")]
)
def test_a_name_that_the_fonts_lack_is_shown_plainly(name, shown):
    assert Player(12, name).shown == shown


@pytest.mark.parametrize(
    ("name", "cause"),
    [("bob", "taken"), ("Me", "first player"), ("Player 3", "number"), ("4", "number")]
    + [("x" * 19, "first 18"), ("a,b", "comma"), (" a", "space"), ("a\tb", "control")],
)
def test_a_wrong_name_is_refused_and_changes_nothing(name, cause):
    flash = saves_of(2)
    before = bytes(flash.nvm)
    with pytest.raises(IllegalMove, match=cause):
        Roster(session_on(flash)).add(name)
    assert bytes(flash.nvm) == before


def test_six_is_the_most_and_a_first_player_who_never_played_takes_no_place():
    with pytest.raises(IllegalMove, match="6 players already"):
        Roster(session_on(saves_of(6))).add("Gus")
    roster = Roster(session_on(Flash()))
    assert [roster.add(name).number for name in "ABCDEF"] == [2, 3, 4, 5, 6, 7] and roster.full


@pytest.mark.parametrize(
    "text", ["P1:2:S1", "P1:2,3:S1:Ann", "P1:x:S1:", "P1:2:S1:~/w", "P1:2:S:a b"]
)
def test_a_wrong_signature_is_refused(text):
    with pytest.raises(BadRecord, match="players"):
        unsign(text)


def test_someone_who_plays_alone_meets_none_of_it():
    player = Thrower()
    assert "Player" not in player.text()
    player.choose("Daily")
    player.finish()
    assert player.log()[0].startswith("S1D") and not any("Player" in said for said in player.heard)
    assert {key.decode() for key, value in player.board.store.values.items() if value} == {
        "date",
        "mode",
        "ledger",
    }


@pytest.mark.parametrize("build", ["pico-oled", "picosystem", "pimoroni-display-2", "macropad"])
def test_a_name_takes_two_presses_a_letter_and_a_slip_can_be_erased(build):
    player = Thrower(build)
    player.choose("Settings")
    player.choose("Players")
    player.choose("Add player")
    player.tap(5)
    player.long(5)
    player.tap(3, 5, 1, 1)
    player.long(1)
    player.tap(1, 5)
    player.long(5)
    assert names(player) == ["", "Zoe"] and player.said == "Players. Player 2. Zoe."


def test_each_has_a_daily_that_counts_and_today_ranks_them():
    player = family(4)
    assert "Streak 1." in play_daily(player, "Bob")
    assert "Streak 1." in play_daily(player, "Ann", "A")
    assert "Streak 1." in play_daily(player, "Zoe")
    player.choose("Daily")
    assert "1 Bob 150 1 Zoe 150 3 Ann 147 Christopher Waiting" in player.text().replace("\x02", "")
    assert player.said == "Today. Player 4, 150. Zoe."
    heads = [record.partition("-")[0] for record in player.log()]
    assert heads == ["P1:2:S1D20261225", "S1D20261225", "P1:4:S1D20261225"]
    player.choose("1 Bob")
    assert player.said_on_opening == "Player 2. Final score 150. Daily played."


def test_each_has_their_own_games_in_progress_and_power_on_goes_back_to_the_latest():
    player = family()
    records = {}
    for name, line in (("Bob", "ones"), ("Ann", "twos"), ("Chris", "chance")):
        player.tap(1)
        player.choose(name)
        player.choose("Practice")
        player.score(line)
        player.tap(1)
        records[name] = player.record.text()
        player.menu("Home")
    player = player.after_power_cut()
    assert player.said.startswith("Player 3. Practice") and "Christoph" in player.text()
    for name, text in records.items():
        player.menu("Home")
        player.tap(1)
        player.choose(name)
        player.choose("Practice")
        assert player.record.text() == text


def test_removing_asks_a_finger_keeps_logged_games_and_leaves_nothing_to_a_newcomer():
    player = family()
    play_daily(player, "Bob")
    for row in ("Settings", "Players", "Bob", "Remove"):
        player.choose(row)
    player.ask("press 4")
    player.ask("press 5")
    assert names(player) == ["Ann", "Bob", "Christopher"]
    player.tap(5)
    assert names(player) == ["Ann", "Christopher"] and player.app.session.called == "Ann"
    assert not [key for key, value in player.board.store.values.items() if value and b"@" in key]
    assert unsign(player.log()[0])[0][0].name == "Bob"
    assert player.ask("name new Bob")[1] == "player number=2 id=12 name=Bob playing=0"
    assert "Streak 1." in play_daily(player, "Bob")


def test_removing_the_one_who_is_playing_closes_their_game_and_keeps_a_pcs_changes():
    player = family(settings={"player": 2, "daily": "S1D20261225-A", "daily@2": "S1D20261225-BC"})
    player.menu("Settings")
    assert "Players" not in [row.label for row in player.app.screen.rows]  # a board has no room
    player.tap(1)
    for row in ("Home", "Settings", "Players", "Bob", "Remove"):
        player.choose(row)
    player.ask("name new Dan")
    player.choose("Yes")
    assert (player.screen, names(player)) == ("Home", ["Ann", "Christopher", "Dan"])
    assert player.app.session.saved("daily") == "S1D20261225-A"


def test_a_pc_can_list_name_and_add_players():
    player = Thrower()
    assert player.ask("players") == ["player number=1 id=1 name= playing=1", "ok"]
    player.ask("NAME 1 McKay")
    player.ask("name new Mary Jane")
    player.ask("name new " + encode("Zoë"))
    assert names(player) == ["McKay", "Mary Jane", "Zoë"] and "McKay" in player.text()
    for request in ("name", "name 5 Eve", "name new mckay", "name new ~!", "name new ~Wm/Dqw"):
        (answer,) = player.ask(request)
        assert answer.startswith("error ") and answer.isascii()


def test_cards_uses_the_same_names_and_tally():
    player = family()
    roster = Roster(player.app.session)
    roster.sit_out(roster.players[1], True)
    player.start("Table", "334pw3")
    assert "Ann" in player.text() and "Chr" in player.text() and "P2" in player.text()
    player.enter("Miss", "Miss", "Miss")
    assert "Player 3. Jack" in player.said
    player = Thrower(flash=player.flash)
    player.enter("Jack 4", "Take", "Miss", "Miss", "Miss", "Queen 3", "Take")
    player.enter("King 2", "Take", "Ace 6", "Take", "Done")
    assert "Christopher wins." in player.text() and "Player 3 wins." in player.said
    assert [player.app.session.get("wins", id) for id in (1, 2, 3)] == ["1 0", "", "1 1"]
    assert [each.name for each in unsign(player.log()[0])[0]] == ["Ann", "Christopher", ""]


def test_a_review_from_today_leads_back_to_it():
    player = family()
    player.choose("Daily")
    player.tap(4, 5)
    player.finish()
    player.tap(1)
    player.choose("Daily")
    today = player.text()
    player.tap(5, 4)
    assert "Par" in player.text()
    player.tap(1, 1)
    assert player.text() == today
