"""The link, the text around it, and the comparison."""

import re
import textwrap
import zlib
from pathlib import Path
from urllib.parse import quote

import pytest

from rollcall.play.session import Verdict
from rollcall.sharing import comparing, reading
from rollcall.sharing.link import link
from rollcall.sharing.text import share
from rollcall.sheet.parsing import parse
from rollcall_host import coaching

FIXTURE = Path(__file__).parents[1] / "fixtures/links-v1.txt"
PINNED = [line.split() for line in FIXTURE.read_text().splitlines()[1:]]
SITE = "https://example.org/R2-D2/"
GAME = "S1D20261225-1oDaaEeeIccF33BjjCccAhpGknH77McdL66JccK"
LINK = link(parse(GAME), SITE)
PAYLOAD = LINK.partition("#")[2]


def fault(text):
    with pytest.raises(reading.BadLink) as raised:
        reading.read(text)
    return raised.value.kind


def sealed(body):
    return f"{body}{zlib.crc32(body.encode()):08x}"


@pytest.mark.parametrize(("payload", "record", "total"), PINNED)
def test_format_1_is_written_and_read_as_it_was(payload, record, total):
    assert link(parse(record)) == payload == sealed(f"R1-{record}x{total}x")
    assert reading.read(payload).text() == record
    assert re.fullmatch("[A-Za-z0-9]+(-[A-Za-z0-9]+)+", payload) and len(payload) <= 73


def test_a_game_in_progress_has_no_link():
    with pytest.raises(ValueError, match="ended"):
        link(parse("S1P042517-7E"))


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        PAYLOAD,
        f"#{PAYLOAD}",
        f"<{LINK}>",
        f"“{LINK}”.",
        f"Beat this: {LINK}. See you at six, R2-D2!",
        f"[{LINK[:50]}…]({LINK})",
        f"[{LINK}]({LINK})",
        f"`{LINK}`\r\n",
        LINK.replace("-", "\\-"),
        LINK.replace("-", "\u2011"),
        LINK.replace("-", "%2D"),
        "\n> ".join(textwrap.wrap(LINK, 17)),
        "\u200b".join(LINK),
        f"https://example.com/out?to={quote(LINK, safe='')}&from=chat",
        quote(quote(LINK, safe=""), safe=""),
        "100% luck \U0001f3b2\n" + "\n".join(share(parse(GAME), SITE, None, Verdict(0, False, 3))),
    ],
)
def test_it_is_read_however_it_was_passed_on(text):
    assert reading.read(text).text() == GAME


def test_every_cut_is_told_as_one():
    for size in range(len(SITE) + 1, len(LINK)):
        assert fault(LINK[:size]) == reading.CUT, size
    assert fault(LINK[:-20] + " see you") == fault(PAYLOAD[9:]) == reading.CUT
    assert fault("\n".join(share(parse(GAME), SITE)[:-1])) == reading.CUT


def test_no_changed_dropped_or_doubled_character_gets_through():
    for at, letter in enumerate(PAYLOAD[:-1]):
        for other in {"", letter * 2, "1", "2", "A", "a", "x", letter.swapcase()} - {letter}:
            changed = PAYLOAD[:at] + other + PAYLOAD[at + 1 :]
            if PAYLOAD not in changed:
                assert fault(f"{SITE}#{changed}") in (reading.ALTERED, reading.CUT, reading.NEWER)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (LINK.replace("x150x", "x350x"), reading.ALTERED),
        (LINK.replace("1oD", "2oD"), reading.ALTERED),
        (LINK.lower(), reading.ALTERED),
        (LINK.replace("#R1", "#R2"), reading.ALTERED),
        (sealed(f"R1-{GAME}x350x"), reading.ALTERED),
        (sealed("R1-S1P042517-7Ex20x"), reading.ALTERED),
        (sealed("R1-S1P042517-AAx0x"), reading.ALTERED),
        (f"{SITE}#R2-anything", reading.NEWER),
        (sealed("R1-S2P042517-Ax0x"), reading.NEWER),
        ("", reading.NOT_A_LINK),
        (SITE, reading.NOT_A_LINK),
        (GAME, reading.NOT_A_LINK),
        (f"{LINK}\n{PINNED[-1][0]}", reading.SEVERAL),
        (LINK + " " * reading.LONGEST, reading.TOO_LONG),
    ],
)
def test_each_fault_has_its_own_message(text, kind):
    assert fault(text) == kind


def test_practice_is_shared_with_its_code_and_a_square_for_each_round():
    record = parse("S1P042517a-ABCDEFGHIJKLM")
    review = coaching.review(record)
    title, score, squares, graded, last = share(record, SITE, review, Verdict(38, True, 5, 200))
    assert (title, score) == ("Roll Call Practice 042517 (assisted)", "Score 38")
    assert len(squares) == 13 and squares[0] == "\U0001f7e5"  # a zero in Ones for 5 5 5 3 3
    assert graded.startswith(f"Beginner play. Choices cost {review.lost}. ")
    assert last == link(record, SITE)
    yatzy = share(parse("Y1P042517-ABCDEFGHIJKLMNO"))
    assert yatzy[0] == "Roll Call Practice 042517, Yatzy rules"


@pytest.mark.parametrize(
    ("verdict", "told"),
    [
        (Verdict(150, True, 1), ["Score 150"]),
        (Verdict(150, True, 1, 120), ["Score 150, my best"]),
        (Verdict(300, False, 1200, 210), ["Score 150, my average 210", "Streak: 1,200 days"]),
    ],
)
def test_a_game_that_counts_is_shared_beside_the_players_others(verdict, told):
    assert share(parse(GAME), SITE, verdict=verdict)[1:-1] == told


def test_rounds_add_up_to_the_totals_with_bonus_and_extras():
    mine = parse("S1D20270525r-ddCotFiiB2mEqrAkkDmnLhhG77MkkIeeHsuJccK")
    comparison = comparing.Comparison(mine, parse("S1D20270525g-M"))
    assert sum(round.mine.gained for round in comparison.rounds) == 319
    assert sum(round.mine.bonus + round.mine.extra for round in comparison.rounds) == (
        mine.game.bonus + mine.game.extras
    )
    assert comparison.rounds[-1].lead == comparison.margin == 319 - comparison.theirs.game.total
    told = comparing.words(comparison, "Ann")
    assert "Ann had given up" in told[1]
    assert told[-2:] == ["Your game was a replay.", "Ann's game was given up."]


def test_a_comparison_in_words():
    games = parse("S1P042517-FHG1LngKEJsiIdMBDC2A"), parse("S1P042517-ABCDEFGHIJKLM")
    told = comparing.words(comparing.Comparison(*games), "Ann")
    assert told[1] == "Round 2: you 0 in Four of a kind; Ann 4 in Twos. Ann leads by 4."
    assert told[13:] == [
        "You 66, Ann 38: you win by 28.",
        "Round 5 made the most difference: 35 to you.",
    ]
    same = comparing.Comparison(games[0], games[0])
    assert comparing.outcome(same, "Ann") == ["You 66, Ann 66: a tie."]


@pytest.mark.parametrize("other", ["S1P042518-ABCDEFGHIJKLM", "J1P042517-ABCDEFGHIJKLM"])
def test_other_dice_or_rules_are_not_compared(other):
    with pytest.raises(ValueError, match="same dice"):
        comparing.Comparison(parse("S1P042517-ABCDEFGHIJKLM"), parse(other))
