"""The reviews in the report, and `rollcall review` of a record."""

import html
import re
from unittest.mock import Mock

import pytest

from rollcall.coach.advice import whole
from rollcall.sheet.game import ROLL_MOVES
from rollcall.sheet.parsing import parse
from rollcall.words.coach import amount
from rollcall.words.coach_reasons import because
from rollcall_host import coaching
from rollcall_host.archive import open_archive, recent
from tests.archive.fakes import daily, practice, practices
from tests.archive.household import CARDS_FOR_TWO, Household, SharedHandheld
from tests.archive.test_report import page

RECORD = daily("2026-03-01")[2]


def costly(text):
    """Each costly choice, with its reason worked out apart from any review."""
    record = parse(text)
    review = coaching.review(record)
    choices = [review.choices[turn] for turn in review.to_retry]
    assert len(choices) > len(review.costliest)
    for choice in choices:
        choice.reason = coaching.reason(record.before(choice.turn).game, choice.move)
    return choices


def marks(choice, move, held, rolled, scored):
    holds = ROLL_MOVES.find(move)
    forms = [scored if holds < 0 else held if holds >> die & 1 else rolled for die in range(5)]
    return "".join(form.format(face) for form, face in zip(forms, choice.dice, strict=True))


def test_a_game_opens_to_its_figures_rounds_and_marked_moves(pc):
    pc.pull([daily("2026-03-01")])
    shown = html.unescape(page(pc)).partition("id=game-1>")[2].replace("−", "-")
    review = coaching.review(parse(RECORD))
    figures = [int(figure) for figure in re.findall(r"<dd>([-+\d]+)</div>", shown)]
    assert figures == [review.expected, review.luck, -review.lost, review.score, review.par]
    rounds = re.findall(r"<tr><td>\d+<td>[^<]+<td>([-+\d]+)<td>.*?</i><td>(\d*)<td>", shown)
    assert [int(luck) for luck, _ in rounds] == list(map(whole, review.luck_by_round))
    assert [int(lost or 0) for _, lost in rounds] == list(map(whole, review.lost_by_round))
    forms = "<b class=f{}></b>", "<i class=f{}></i>", "<u class=f{}></u>"
    for move, choice in zip(shown.split("<div class=mistake>")[1:], costly(RECORD), strict=True):
        made, _, best = move.partition("<b>Best</b>")
        assert marks(choice, choice.move, *forms) in made and f"cost {amount(choice.cost)}<" in made
        assert marks(choice, choice.best, *forms) in best and because(choice.reason) in best


def test_games_that_were_given_up_open_too(pc):
    pc.pull([daily("2026-03-01", rounds=0), daily("2026-03-02", rounds=4)])
    shown = page(pc)
    assert shown.count("Giving up cost") == shown.count(", given up</span>") == 2
    assert "costliest habits" not in shown


def test_the_page_says_which_games_it_leaves_out_and_how_to_get_them(pc):
    pc.pull(practices(0, 14))
    assert len(re.findall("id=game-", shown := page(pc))) == 14 and "latest 14 of" not in shown
    shown = page(pc, "--reviews", 3)
    assert re.findall(r"id=game-(\d+)", shown) == ["14", "13", "12"]
    assert "latest 3 of 14 games" in shown and "rollcall review N" in shown
    for bad in ("0", "-1", "some"):
        with pytest.raises(SystemExit):
            pc.run("report", "--reviews", bad)


@pytest.mark.parametrize("starts", [True, False])
def test_several_processes_give_the_same_reviews(pc, monkeypatch, starts):
    pc.pull(practices(0, 4))
    with open_archive(pc.folder) as db:
        alone = recent.recent(db, "me")
        monkeypatch.setattr(recent, "_A_PROCESS", 2)
        monkeypatch.setattr("os.cpu_count", lambda: 2)
        if starts:
            assert recent._in_parallel([game for game, _ in alone.games], "me", 2) == [
                lesson for _, lesson in alone.games
            ]
        else:
            monkeypatch.setattr(recent, "ProcessPoolExecutor", Mock(side_effect=OSError))
            assert recent.recent(db, "me") == alone


def test_lines_stand_beside_perfect_play_under_roll_calls_rules_only(pc):
    home = Household()
    total = home.practice("me")
    home.practice("me", "yatzy")
    pc.pull(SharedHandheld(home))
    shown = page(pc)
    assert f"Total</th><td>{total}.0</td><td>254.0</td><td>−{254 - total}.0</td>" in shown
    assert shown.count('<table class="lines">') == 2 and shown.count("<th>Perfect</th>") == 1


def test_a_record_is_reviewed_as_its_archived_game_and_makes_no_archive(pc):
    said = pc.run("review", RECORD)
    assert not pc.folder.exists() and said.startswith("Record: Daily, 1 Mar 2026\n")
    pc.pull([daily("2026-03-01")])
    assert pc.run("review", "1") == said.replace("Record:", "Game 1:")
    for told, choice in zip(re.split(r"\nRound \d+, ", said)[1:], costly(RECORD), strict=True):
        assert marks(choice, choice.move, "[{}]", " {} ", " {} ") + "  You: " in told
        assert marks(choice, choice.best, "[{}]", " {} ", " {} ") + "  Best: " in told
        assert because(choice.reason) in " ".join(told.split())
    rounds = re.findall(r"^ +\d+  [A-Z][a-zC ]+ (\d+) +[-+\d]+ +\d+$", said, re.MULTILINE)
    assert sorted(map(int, rounds)) == sorted(parse(RECORD).game.sheet)


@pytest.mark.parametrize(
    "form", [" {} ", '"{}"', "'{}'\r\n", " “ {} ”.", "`{}`", "\u00a0{},", "{}."]
)
def test_a_record_may_be_pasted_untidily(pc, form):
    wrapped = RECORD[:20].replace("-", "–") + "\n  " + RECORD[20:]
    said = pc.run("review", RECORD)
    assert pc.run("review", form.format(RECORD)) == pc.run("review", form.format(wrapped)) == said


@pytest.mark.parametrize(
    "text, cause",
    [
        (RECORD[:-1], "stops before the game ends"),
        (RECORD + "A", "the game is over"),
        (RECORD.lower(), "with its capitals"),
        ("S1D20261325-A", "month"),
        ("S1D20261225", "not well formed"),
        ("S2D20261225-A", "needs a newer rollcall"),
        ("P1:1:S1P000001", "players are not well formed"),
        ("S1D20261225-\x1b[2J", "is not a move"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(pc, text, cause):
    said = pc.run("review", text, status=1)
    assert cause in said and "\x1b" not in said and not pc.folder.exists()


def test_every_kind_of_record(pc, other_pc):
    home = Household("Zoë", "Ann")
    home.practice("Ann", "yatzy")
    _, second = home.party("me", "Ann")
    home.pad("Ann", "me")
    home.cards("Ann", "me")
    other_pc.pull(SharedHandheld(home))
    records = other_pc.column("record")
    for number, record in enumerate(records, 1):
        archived = other_pc.run("review", number, "--player", "Ann").splitlines()
        pasted = pc.run("review", record, "--player", "ann").replace("Zoë", "me").splitlines()
        assert [line.split() for line in pasted[1:]] == [line.split() for line in archived[1:]]
    assert "The moves of Zoë" in pc.run("review", records[1])
    assert "played by Zoë, Ann. Choose" in pc.run("review", records[1], "--player", "Al", status=1)
    unsigned = pc.run("review", records[1].split(":")[2], "--player", "2")
    assert "The moves of Player 2" in unsigned and re.search(f"Score +{second}\n", unsigned)
    assert "Final score 4" in pc.run("review", f'"{CARDS_FOR_TWO}"')
    assert "assisted" in pc.run("review", practice(1, flags="a")[2]).splitlines()[0]
