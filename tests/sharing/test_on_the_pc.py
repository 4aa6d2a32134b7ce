"""Sharing from text play and `scores`, and a link given to `import` and `review`."""

import io
import sys

import pytest

from rollcall.sharing import reading
from rollcall.sharing.link import link
from rollcall.sheet.parsing import parse
from tests.archive.fakes import daily, practice
from tests.play.typist import every_line

SITE = "https://example.org/Roll-Call/"
MINE, THEIRS = daily("2026-03-01"), daily("2026-03-01", 1)


def link_of(game):
    return link(parse(game[2]), SITE)


def test_text_play_shares_where_a_game_ends(typist, monkeypatch):
    monkeypatch.setenv("ROLLCALL_SITE", SITE)
    said = typist("--mode practice", "new 042517", *every_line())
    shared = said[said.index("To share:") + 1 :][:4]
    assert shared[0] == "Roll Call Practice 042517" and shared[3].startswith(SITE + "#R1-")
    assert reading.read("\n".join(said)).text() == typist.logged()[0]
    assert said[-1] == "Final score 38"
    assert typist("--mode practice", "share")[-5:-1] == shared
    typist("--mode daily", *every_line())
    for name in ("practice", "2", "042517"):
        assert typist("--mode practice", f"share {name}")[-5:-1] == shared
    assert typist("--mode practice", "share")[-5] == "Roll Call Daily, 25 Dec 2026"
    said = typist("--mode practice", "new 000001", *every_line(), at_terminal=True)
    assert said.count("Roll Call Practice 000001") == 1


def test_text_play_reviews_a_link_unless_that_would_spoil_the_daily(typist):
    assert f"Score {MINE[1]}." in " ".join(typist("", f"review <{link_of(MINE)}>"))
    assert "cut short" in typist("", f"review {link_of(MINE)[:-3]}")[-2]
    assert "yet to finish" in typist("", f"review {link_of(daily('2026-12-25'))}")[-2]


@pytest.mark.parametrize("site", ["example.org", "https://", f"{SITE}#", "https://a b", SITE * 9])
def test_a_bad_site_is_refused_before_a_game_is_played(typist, pc, monkeypatch, site):
    pc.pull([MINE])
    monkeypatch.setenv("ROLLCALL_SITE", site)
    assert "ROLLCALL_SITE" in typist.refused("")
    assert "ROLLCALL_SITE" in pc.run("scores", "--share", status=1)


@pytest.mark.parametrize("way", ["argument", "words", "file", "input", "dash"])
def test_a_friends_share_is_kept_once_and_compared(pc, other_pc, monkeypatch, tmp_path, way):
    monkeypatch.setenv("ROLLCALL_SITE", SITE)
    other_pc.pull([THEIRS])
    text = other_pc.run("scores", "--share")
    pc.pull([MINE])
    (tmp_path / "message.txt").write_text(text, encoding="utf-16")
    ways = {"argument": [text], "words": text.split(), "file": ["message.txt"], "dash": ["-"]}
    for told in ("Added 1 game for Ann.", "Added 0 games for Ann; the archive already had 1."):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        said = pc.run("import", *ways.get(way, []), "--as", "Ann")
        assert told in said and f"You {MINE[1]}, Ann {THEIRS[1]}: " in said and "Round 13:" in said
    assert pc.column("player") == ["me", "Ann"]
    assert f"Daily: 1 game, best {MINE[1]}" in pc.run("scores")


def test_no_dice_are_shown_to_someone_who_has_not_played_them(pc):
    said = pc.run("import", link_of(THEIRS))
    assert f"score {THEIRS[1]}, verified" in said and "for Friend" in said and "Round" not in said
    assert "Moved 1 game to Ann" in pc.run("import", link_of(THEIRS), "--as", "Ann")
    assert "Added 0 games for Ann" in pc.run("import", link_of(THEIRS))
    assert f"You {MINE[1]}, Ann {THEIRS[1]}" in pc.run("import", link_of(MINE), "--as", "me")


def test_ones_own_second_attempt_is_a_repeat(pc):
    pc.pull([MINE])
    pc.run("import", link_of(THEIRS), "--as", "me")
    assert pc.column("standing") == ["counted", "repeat"]


@pytest.mark.parametrize("order", [(0, 1), (1, 0), (2, 1, 0)])
def test_a_game_that_comes_by_link_and_by_cable_counts_once(pc, order):
    game = practice(7)
    steps = (
        lambda: pc.run("import", link_of(game), "--as", "me"),
        lambda: pc.pull([game]),
        lambda: pc.run("import", link_of(game), "--as", "Ann"),
    )
    for step in order * 2:
        steps[step]()
    assert (pc.column("player"), pc.column("serial")) == (["me"], [1])
    assert "Practice: 1 game" in pc.run("scores")


def test_a_linked_game_travels_in_an_export(pc, other_pc):
    pc.run("import", link_of(MINE), "--as", "me")
    pc.run("export", "mine.csv")
    other_pc.pull([MINE])
    assert "Added 0 games for me" in other_pc.run("import", "mine.csv", "--as", "me")
    assert other_pc.column("standing") == ["counted"]


@pytest.mark.parametrize("command", ["import", "review"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (link_of(MINE)[:-9], "cut short"),
        (link_of(MINE).replace(f"x{MINE[1]}x", "x999x"), "altered"),
        (SITE + "#R2-abc", "newer"),
        (SITE, "not a Roll Call link"),
    ],
)
def test_a_bad_link_is_named_and_nothing_is_made(pc, command, text, cause):
    assert cause in pc.run(command, text, status=1)
    assert not pc.archive.exists()


def test_a_link_is_reviewed_as_its_record_is(pc):
    assert pc.run("review", f"Look: {link_of(MINE)}.") == pc.run("review", MINE[2])
    assert not pc.archive.exists()
