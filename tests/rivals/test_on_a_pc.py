"""Rivals in text play, the archive and the report, and `advise --need`."""

import json

import pytest

from rollcall_host.cli import main
from tests.archive.household import seats
from tests.coach.games import all_but
from tests.history.places import backup_of, handheld, on_handheld, on_pc, on_site, take_in
from tests.play.typist import Typist, every_line
from tests.site.tab import Tab


@pytest.fixture
def typist(tmp_path, monkeypatch, capsys):
    return Typist(tmp_path / "mine", monkeypatch, capsys)


def test_a_whole_game_ends_with_a_line_for_each_seat(typist, pc):
    said = typist("--rival strong --rival Beginner", "why", "chance", "why", *every_line())
    assert said[0] == "Pass and play: Player 1, Strong, Beginner."
    assert "No rival has moved yet." in said and "Beginner's last turn:" in said
    assert any(line.startswith("Beginner needs ") for line in said)
    assert "Your match: the Beginner rival." in said
    finals = sorted(line.partition(": final score ")[0] for line in said[-3:])
    assert finals == ["Beginner", "Player 1", "Strong"]
    assert "Against Strong: wins 0 of 1." in typist("", "rivals")
    assert "Position 1 of" in " ".join(typist("", "retry"))
    assert "against Strong " in pc.run("scores")
    assert "Wins against rivals: Beginner 0 of 1, Strong 0 of 1" in pc.out
    assert "Your moves" in pc.run("review") and seats(pc) == [["me", None, None]]


def test_the_same_flags_go_on_with_the_game_and_others_never_discard_it(typist):
    typist("--players Ann,Bob --rival casual", "chance")
    assert "Bob's turn." in typist("--players Ann,Bob --rival casual")[-3]
    assert "that would discard the Pass and play game" in typist.refused("--rival perfect")
    assert "that would discard" in typist.refused("--players Ann,Bob")
    said = typist("--mode party", "chance", "undo", "sheet casual", "new", "yes")
    assert "Casual's sheet:" in said and said.count("Pass and play: Ann, Bob, Casual.") == 2
    assert any(line.startswith("Undone: Bob, ") for line in said)


def test_a_rival_can_be_asked_for_in_any_game(typist):
    said = typist(
        "--mode practice", "rival expert", "rival casual", "new against strong and perfect"
    )
    assert "the levels are beginner, casual, strong, perfect." in " ".join(said)
    assert "Pass and play: Player 1, Casual." in said
    assert "Pass and play: Player 1, Strong, Perfect." in said


def test_each_person_reviews_their_own_moves_after_the_game(typist):
    lines = *every_line(seats=2), "review Bob", "retry Ann", "stop", "why", ""
    said = " ".join(typist("--players Ann,Bob --rival perfect", *lines, at_terminal=True))
    assert "type: retry Bob" in said and "Retry over." in said and "Perfect's last turn:" in said


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("--rival strong --rules yatzy", "only by Roll Call's own rules, not by Yatzy"),
        ("--rival strong --mode daily", "can't play Daily"),
        ("--rival strong " * 6, "6 seats, and with the rivals that is 7"),
    ],
)
def test_what_cannot_be_played_is_refused_before_the_game(typist, flags, cause):
    assert cause in typist.refused(flags)


def test_the_ladder_travels_and_a_rival_is_never_taken_for_a_person(pc, tmp_path):
    home, away = handheld("Tom", "Strong", seed=1), handheld("Tom", seed=2)
    for _ in range(3):
        home.against("Tom", rivals="ss")
        home.against("Strong", "Tom", rivals="bs")
    pc.pull(home.port)
    pc.pull(away.port)
    tab = Tab()
    tab.take_in(backup_of(pc))
    true = on_handheld(home, "Tom")
    assert true["rivals"][::2] == [3, 0, 6, 0] and 0 < sum(true["rivals"][1::2]) < 9
    assert true == on_pc(pc, "me") == on_handheld(away, "Tom") == on_site(tab, "Tom")
    assert on_pc(pc, "Strong")["rivals"][::2] == [3, 0, 3, 0]
    assert [it["called"] for it in tab("everyone")] == ["Tom", "Strong"]
    assert "Strong 2" in pc.run("scores")
    assert "Added 0 games" in take_in(pc, tab.backup())
    pc.run("report", tmp_path / "report.html")
    assert '<th scope="row">Beginner</th>' in (tmp_path / "report.html").read_text()


def advise(capsys, arguments, line="chance"):
    filled = ",".join(f"{name}={paid}" for name, paid in all_but(line).items())
    status = main(["advise", *arguments.split(), *["--filled", filled] * bool(line)])
    return status, "".join(capsys.readouterr())


def test_advise_gives_the_move_with_the_best_chance(capsys):
    found = json.loads(advise(capsys, "5 5 6 6 6 --rolls-left 1 --need 30 --json")[1])
    assert (found["chance"], found["best"]) == (1 / 36, {"hold": "666"})
    assert (
        "Best: hold 6 6 6. Its chance of 30 more is 3%."
        in advise(capsys, "55666 --rolls-left 1 --need 30")[1]
    )
    assert "No move can bring 31 more." in advise(capsys, "5 5 6 6 6 --need 31")[1]


def test_advise_takes_a_need_only_with_dice_in_the_last_round(capsys):
    assert "13 lines are open" in advise(capsys, "5 5 6 6 6 --need 30", "")[1]
    assert "can't be -1" in advise(capsys, "5 5 6 6 6 --need -1")[1]
    assert "needs the 5 dice" in advise(capsys, "--need 30")[1]
