"""Who is one person, whose an import is, and putting either right."""

import pytest

from rollcall_host.saves import NVM_NAME
from tests.archive.household import seats
from tests.history.places import (
    december,
    handheld,
    on_pc,
    on_site,
    site_daily,
    take_in,
    text_daily,
    text_play,
    typing,
)
from tests.play.typist import every_line
from tests.site.tab import Tab


def pulled(pc, *homes):
    for home in homes:
        pc.pull(home.port)
    return pc.column("player")


def with_a_game(name, seed):
    home = handheld("", name, seed=seed)
    home.practice("2")
    return home


@pytest.mark.parametrize(
    "one, other",
    [("Zoë", "ZOE\u0308"), ("O'Neil", "o\u2019neil"), ("Ann", "\uff21nn"), ("Straße", "STRASSE")],
)
def test_one_name_on_two_of_my_devices_is_one_person(pc, one, other):
    assert pulled(pc, with_a_game(one, 1), with_a_game(other, 2)) == [one, one]


def test_a_placeholder_joins_nobody_until_both_are_named(pc):
    homes = with_a_game("", 1), with_a_game("", 2)
    assert pulled(pc, *homes) == ["Player 2", "Player 2 (2)"]
    for home in homes:
        home.rename("2", "Ann")
    assert pulled(pc, *homes) == ["Ann", "Ann"]


@pytest.mark.parametrize("pulled_before", [False, True])
@pytest.mark.parametrize("same_device", [False, True])
def test_a_removed_players_name_joins_nobody(pc, pulled_before, same_device):
    first = with_a_game("Ann", 1)
    if pulled_before:
        pc.pull(first.port)
    first.remove("Ann")
    second = first if same_device else handheld("", seed=2)
    second.roster.add("Ann")
    second.practice("Ann")
    assert pulled(pc, first, second) == ["Ann (2)", "Ann"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_seat_in_a_friends_file_is_not_my_player(pc, other_pc, order):
    theirs, mine = handheld("", "Bob", seed=1), with_a_game("Bob", 2)
    theirs.party("me", "Bob")
    other_pc.pull(theirs.port)
    other_pc.run("export", "fay.csv", "--as", "Fay")
    steps = [lambda: pc.pull(mine.port), lambda: pc.run("import", "fay.csv")][::order]
    assert "Bob and Bob (2) are kept as two people" in [step() for step in steps][1]
    assert seats(pc) == [["Fay", "Bob (2)"]] and "wins" not in on_pc(pc, "Bob")
    pc.run("players", "join", "Bob (2)", "Bob")
    assert on_pc(pc, "Bob")["wins"][0] == 1
    assert "two people" in pc.run("players", "join", "Fay", "Bob", status=1)


def test_a_file_signed_with_a_name_that_is_here_is_asked_about(pc, other_pc):
    pc.pull(with_a_game("Bob", 1).port)
    text_daily(other_pc, 25)
    other_pc.run("export", "bob.csv", "--as", "bob")
    assert "--as NAME" in pc.run("import", "bob.csv", status=1)
    with typing("", at_terminal=True):
        assert "--as NAME" in pc.run("import", "bob.csv", status=1)
    assert pc.column("player") == ["Bob"]
    with typing("Bob Two", at_terminal=True):
        said = pc.run("import", "bob.csv")
    assert "Whose are they? Type one of me, Bob" in said and "Added 1 game for Bob Two." in said
    assert "for Bob Two; the archive already had 1" in pc.run("import", "bob.csv")


def test_renaming_and_repairing_change_nobodys_history(pc):
    for day in (23, 24):
        text_daily(pc, day, "--player Ann")
    (pc.folder / NVM_NAME).write_bytes((pc.folder / NVM_NAME).read_bytes()[:4000])
    pc.run("repair")
    pc.run("players", "rename", "Ann", "Anna")
    assert "Streak 3." in text_daily(pc, 25, "--player Anna")
    assert "Streak 1." in text_daily(pc, 25, "--player Ann")
    assert pc.column("player") == ["Anna"] * 3 + ["Ann"]


def test_a_game_can_be_moved_and_play_follows(pc):
    for day in (23, 24, 25):
        text_daily(pc, day)
    assert "Moved 2 games from me to Ann." in pc.run("players", "move", "2-3", "--to", "Ann")
    assert "Daily streak: 0 days. Longest: 1 day." in text_play(pc, "--mode practice", "streak")
    assert "Daily streak: 2 days." in text_play(pc, "--player Ann --mode practice", "streak")
    for words in (["9"], ["1", "2"], ["1", "--from", "Ann"]):
        pc.run("players", "move", *words, "--to", "Bo", status=1)
    assert pc.column("player") == ["me", "Ann", "Ann"]


def test_removing_a_player_can_be_undone_with_their_unfinished_game(pc):
    text_daily(pc, 24, "--player Ann")
    text_play(pc, "--player Ann --mode daily", *every_line()[:4])
    pc.run("players", "remove", "Ann", "--yes")
    assert "Ann" not in pc.run("players") and "Ann" in pc.run("players", "restore", "Bo", status=1)
    assert "Ann is back." in pc.run("players", "restore", "ann")
    assert "Streak 2." in text_play(pc, "--player Ann", *every_line()[4:])


def test_joining_two_players_of_this_pc_leaves_one(pc):
    text_daily(pc, 23, "--player Ann"), text_daily(pc, 24, "--player Annie")
    text_play(pc, "--player Annie --mode daily", *every_line()[:4])
    pc.run("players", "join", "Annie", "Ann")
    assert "Annie" not in pc.run("players")
    assert "Streak 3." in text_play(pc, "--player Ann", *every_line()[4:])


def test_the_site_moves_joins_and_brings_back():
    tab = Tab()
    ann, annie = tab.add("Ann", "Annie")
    for day, name in ((23, "Player 1"), (24, "Annie")):
        tab = site_daily(tab, day, name)
    tab("play_as", id=1)
    assert tab("move_game", serial=1, to="ann") == "That game is now Ann's."
    assert not tab.history() and on_site(tab, "Player 1") == {"streaks": (0, 0)}
    tab = tab.reloaded(25)
    tab("play_as", id=annie)
    tab("start_daily")
    tab.turn("daily")
    tab("join_players", label="Annie", id=ann)
    assert tab("home")["player"] == "Ann" and on_site(tab, "Ann")["streaks"] == (2, 2)
    tab("remove_player", id=ann)
    tab = tab.reloaded()
    assert tab("players")["removed"] == ["Ann"]
    assert tab("bring_back", label="Ann") == ["Ann is back."]
    tab("play_as", id=tab("players")["players"][1]["id"])
    assert tab("game", mode="daily")["board"]["round"] == 2
    assert "Streak 3." in tab("result", serial=tab.finish("daily"))["standing"]


def test_the_site_asks_whose_a_file_is_and_can_be_told_again(pc):
    text_daily(pc, 25)
    tab, text = Tab(), pc.run("export")
    assert "does not say whose" in tab("begin_import", text=text)["question"]
    assert "does not say whose" in tab.refusal("finish_import", to="")
    assert tab.take_in(text, "me") == ["Added 1 game for you."] and not tab("home")["open"]
    assert tab("finish_import", to="Ann")[1] == "Moved 1 game to Ann from another name."
    assert tab("home")["open"] and on_site(tab, "Ann")["streaks"] == (1, 1)
    assert not tab("begin_import", text=text)["question"]


def test_of_two_attempts_the_site_counts_the_lower_and_says_so(pc):
    text_daily(pc, 25)
    tab = site_daily(Tab(), 25)
    tab.take_in(pc.run("export"), "me")
    rows = sorted(tab.history(), key=lambda row: row["total"])
    assert ["Another attempt counts" in row["detail"] for row in rows] == [False, True]
    assert tab("home")["total"] == rows[0]["total"] == tab("statistics")["tallies"][0]["best"]
    assert tab("month", back=0)["days"][24]["game"]["serial"] == rows[0]["serial"]


def test_a_mistaken_date_travels_in_an_export(pc, other_pc):
    text_daily(pc, 24)
    text_daily(pc, 23, first=("wrong date", "yes"))
    text_daily(pc, 25)
    pc.run("export", "mine.csv")
    other_pc.run("import", "mine.csv", "--as", "me")
    assert on_pc(other_pc, "me") == on_pc(pc, "me") and on_pc(pc, "me")["streaks"] == (1, 1)


def test_an_older_handhelds_log_shows_its_mistaken_date(pc):
    home = handheld("", seed=1)
    home.daily("me", december(24))
    home.store.commit({"ledger": ""})  # as the last release forgot it, with no mark
    home.daily("me", december(23)), home.daily("me", december(25))
    home.port.knows_players = False
    pc.pull(home.port)
    assert on_pc(pc, "me")["streaks"] == (1, 1)


def test_a_file_of_more_devices_than_anyone_has_is_refused_at_once(pc):
    rows = [f"rc-{device:x}-1,,66,S1P042517-FHG1LngKEJsiIdMBDC2A" for device in range(1001)]
    said = take_in(pc, "\n".join(["id,date,score,record", *rows]), "--as", "me", status=1)
    assert "over 1,000 devices" in said and not pc.folder.exists()
