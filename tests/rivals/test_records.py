"""Games with rivals as they are written, taken back and counted."""

from pathlib import Path

import pytest

from rollcall.errors import BadRecord, IllegalMove
from rollcall.history.records import replayed
from rollcall.play import together
from rollcall.play.players import Players
from rollcall.sheet.parsing import parse as parse_solo
from rollcall.together import PARTY
from rollcall.together.parsing import parse, play
from rollcall.together.rivals import climb
from rollcall.together.turns import alone, rivals_turns
from rollcall.words.together import needs
from tests.archive.household import Household
from tests.rivals.table import played

FIXTURE = Path(__file__).parents[1] / "fixtures/records-rivals-v2.txt"


def test_the_stored_records_open_whole():
    for line in FIXTURE.read_text().splitlines():
        logged, *totals = line.split()
        record, results = replayed(logged)
        assert [str(total) for total, _ in results] == totals
        assert f":{record.text()}:" in logged


@pytest.mark.parametrize(
    "text, cause",
    [
        ("T2PS2042517-", "not well formed"),
        ("T1PS2042517s-", "not well formed"),
        ("T2PS3042517sx-", "not well formed"),
        ("T2PS2042517ss-", "someone to play against"),
        ("T2PY2042517s-", "only by Roll Call's rules"),
    ],
)
def test_a_record_with_unsound_rivals_is_refused(text, cause):
    with pytest.raises(BadRecord, match=cause):
        parse(text)


def test_a_rivals_seat_is_never_a_players():
    with pytest.raises(BadRecord, match="a rival's seat"):
        replayed(f"P1:1,2:{played('s', 26).text()}:Ann,Strong")


def test_one_seat_can_be_reviewed_but_never_counts_as_a_solo_game():
    record = played("s", 26)
    text = alone(record, 1).text()
    assert parse_solo(text, True).game.sheet == record.games[1].sheet
    with pytest.raises(BadRecord, match="names no table"):
        replayed(text)


def test_undo_goes_back_past_the_rivals_to_a_persons_move():
    home = Household("Ann")
    for turns in (4, 5, 6):
        record = played("bp", turns)
        turn = together.undo(home.session, record)
        assert (turn.seat, turn.round, record.text()) == (0, 1, played("bp", 3).text())
    play(record, "0")
    assert together.undo(home.session, record) is None and record.turns == 3
    with pytest.raises(IllegalMove, match="nothing to undo"):
        together.undo(home.session, played("bp", 0))


def test_no_two_seats_have_one_name():
    home = Household("strong")
    together.start(home.session, PARTY, "rollcall", home.roster.players, "ssb")
    seated = Players(home.session).seated(PARTY, 4)
    assert [it.called for it in seated] == ["strong", "Strong 2", "Strong 3", "Beginner"]
    assert [it.spoken for it in seated[:2]] == ["Player 1", "Strong 2"]
    assert [it.brief(4) for it in seated[1:3]] == ["Str2", "Str3"]


def test_a_level_is_beaten_if_none_of_it_scored_more():
    ladder = [0] * 8
    climb(ladder, "bbsp", [200, 250, 150, 210, 200, 300], 0)
    assert ladder == [1, 0, 0, 0, 1, 1, 1, 0]


def test_only_the_last_turn_is_told_what_it_needs():
    assert [played("bs", turns).need for turns in (0, 36, 37, 39)] == [None] * 4
    record = played("pb", 38)
    ahead = record.games[1].total - record.games[2].total
    assert ahead > 0 and needs(record) == f"Needs {ahead + 1} to win"
    assert needs(played("bp", 38)) == "Needs nothing to win"


def test_the_turns_to_explain_are_those_of_the_latest_round():
    seats = [[turn.seat for turn in rivals_turns(played("bs", turns))] for turns in range(6)]
    assert seats == [[], [], [1], [1, 2], [1, 2], [1]]
    first, last = rivals_turns(played("ps", 39))
    assert first.need == 0 and last.need == played("ps", 38).need
    assert last.solo.game.moves[last.turns[0] - 1].isupper()
